#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// The 3D camera of a solid. It does not blur, and it leaves the point's depth in z for the plotter, which
/// also needs the point's paint. Its constants are the first of `Project`'s.
struct ProjectSolid : Variation {
    static constexpr const char* name = "project_solid";
    static constexpr About about{"Projects space through the 3D camera, and keeps the depth.", "Flambeau"};
    static constexpr u32 uses = uses_z | uses_paint;

    FLAMBEAU_SOLID_FORMULA {
        const auto row = [&](int first) FLAMBEAU_INLINE_LAMBDA {
            const auto [x, y, z, offset] = take_from<4>(in.constants + first).all;
            return dot(in.point3(), {x, y, z}) + offset;
        };
        const auto [eye, perspective] = take_from<2>(in.constants + 12).all;
        const Real depth = row(8);
        return with_z(1 / (eye - perspective * depth) * Vec2<Real>{row(0), row(4)}, depth);
    }
};

}  // namespace flambeau::variations
