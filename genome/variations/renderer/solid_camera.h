#pragma once

#include "genome/variations/renderer/optics.h"

namespace flambeau::variations {

/// The 3D camera of a solid. It does not blur, and it leaves the point's depth in z for the plotter, which
/// also needs the point's paint. Its constants are a `Sighting`'s.
struct ProjectSolid : Variation {
    static constexpr const char* name = "project_solid";
    static constexpr About about{"Projects space through the 3D camera, and keeps the depth.", "Flambeau"};
    static constexpr u32 uses = uses_z | uses_paint;

    FLAMBEAU_SOLID_FORMULA {
        const auto sighting = Sighting<Real>::of(in.constants, in.point3());
        return with_z(1 / sighting.distance * sighting.seen.xy(), sighting.seen.z);
    }
};

}  // namespace flambeau::variations
