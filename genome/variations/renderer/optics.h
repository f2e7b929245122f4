// Steps that the renderer adds after the final xforms. No file can name them.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// The 3D camera, with the constants that render/program/staging.cpp gives it.
struct Project : Variation {
    static constexpr const char* name = "project";
    static constexpr About about{"Projects space through the 3D camera, with its depth of field.",
                                 "Flambeau"};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_z;

    FLAMBEAU_FORMULA {
        const auto row = [&](int first) FLAMBEAU_INLINE_LAMBDA {
            const auto [x, y, z, offset] = take_from<4>(in.constants + first).all;
            return dot(in.point3(), {x, y, z}) + offset;
        };
        const auto [eye, perspective, focus, blur, one_sided, even, per_x, per_y] =
            take_from<8>(in.constants + 12).all;
        const Vec2<Real> seen{row(0), row(4)};
        const Real depth = row(8);
        const Real distance = eye - perspective * depth;
        const Real defocus = one_sided != 0 ? max(focus - depth, Real(0)) : focus - depth;
        const Real spread = blur * defocus * (even + per_x * square(seen.x) + per_y * square(seen.y));
        const Vec2<Real> direction = in.random_direction();
        const Vec2<Real> flat = 1 / distance * (seen + spread * in.random() * direction);
        // Outside any picture, but not so far that it would be reseeded.
        constexpr auto far = Real(1e9);
        const bool shows = both(abs(flat.x) + abs(flat.y) < far, either(one_sided == 0, distance > 0));
        return choose(shows, flat, {far, far});
    }
};

/// Moves the point by about one bin. The weight is a bin's side, and the constant the jitter's radius.
struct Jitter : Variation {
    static constexpr const char* name = "jitter";
    static constexpr About about{"Moves the point by about one bin.", "JWildfire"};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        const Real bins = exp(in.constants[0] * sqrt(abs(log(1 - in.random())))) - 1;
        return in.point() + in.weight * bins * in.random_direction();
    }
};

}  // namespace flambeau::variations
