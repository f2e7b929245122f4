// Variations that keep a box or a ball.
#pragma once

#include "genome/variations/crops/crop.h"
#include "genome/variations/shared/space.h"

namespace flambeau::variations {

struct Crop3D : Variation {
    static constexpr const char* name = "crop3D";
    static constexpr About about{
        "Keeps a box, and hides the other points or sends them to its faces. It takes the place of the sum.",
        "Xyrus02"};
    static constexpr Parameter parameters[] = {{"left", -1, real(-1.5, -0.3)},
                                               {"right", 1, real(0.3, 1.5)},
                                               {"top", -1, real(-1.5, -0.3)},
                                               {"bottom", 1, real(0.3, 1.5)},
                                               {"floor", -1, real(-1.5, -0.3)},
                                               {"ceiling", 1, real(0.3, 1.5)},
                                               {"scatter_area", 0, real(0, 0.5), between(-1, 1)},
                                               {"zero", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 3;
    static constexpr u32 uses = uses_z | uses_sum | uses_hiding;
    static constexpr bool is_scalar = true;

    FLAMBEAU_SOLID_FORMULA {
        bool is_outside = false;
        const auto confined = [&](Real value, const Real* ends) FLAMBEAU_INLINE_LAMBDA {
            const Real low = min(ends[0], ends[1]);
            const Real high = max(ends[0], ends[1]);
            is_outside = is_outside || value < low || value > high;
            return crops::confine(value, low, high, in.constants[6] * in.random());
        };
        const Vec3<Real> p{confined(in.x, in.constants), confined(in.y, in.constants + 2),
                           confined(in.z, in.constants + 4)};
        in.state.is_hidden = is_outside && in.constants[7] != 0;
        in.state.sum = {};
        return choose(in.state.is_hidden, Vec3<Real>{}, in.weight * p);
    }
};

struct Spherecrop : Variation {
    static constexpr const char* name = "spherecrop";
    static constexpr About about{"Keeps a ball, and hides the other points or sends them to its surface.",
                                 "Xyrus02"};
    static constexpr Parameter parameters[] = {{"radius", 1, real(0.5, 1.5)},
                                               {"x", 0, real(-0.5, 0.5)},
                                               {"y", 0, real(-0.5, 0.5)},
                                               {"z", 0, real(-0.5, 0.5)},
                                               {"scatter_area", 0, real(-0.5, 0.5), between(-1, 1)},
                                               {"zero", 1, whole(0, 1), rounded()}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_z | uses_sum | uses_hiding;
    static constexpr bool is_scalar = true;

    FLAMBEAU_SOLID_FORMULA {
        const auto [radius, x, y, z, scatter, zero] = take<6>(in).all;
        const Vec3<Real> centre{x, y, z};
        const Vec3<Real> p = in.point3() - centre;
        const Real distance = length(p);
        const Real rim = radius + scatter / 2 * in.random();
        in.state.is_hidden = zero == 1 && distance > radius;
        if (in.state.is_hidden) return in.state.sum = {};
        return centre + in.weight * (distance > radius ? rim / distance : 1) * p;
    }
};

}  // namespace flambeau::variations
