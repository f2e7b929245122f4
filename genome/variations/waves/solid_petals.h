// Forms of `petal` that give depth.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Petal3D : Variation {
    static constexpr const char* name = "petal3D";
    static constexpr About about{
        "Applies `petal` with a phase for each of its waves, and a like product of waves for z.",
        "Raykoid666 and Brad Stefanov"};
    static constexpr Parameter parameters[] = {{"mode", 1, whole(0, 4), truncated(0, 4)},
                                               {"x1", 0, real(-0.5, 0.5)},
                                               {"x2", 0, real(-0.5, 0.5)},
                                               {"x3", 0, real(-0.5, 0.5)},
                                               {"x4", 0, real(-0.5, 0.5)},
                                               {"x5", 0, real(-0.5, 0.5)},
                                               {"x6", 0, real(-0.5, 0.5)},
                                               {"y1", 0, real(-0.5, 0.5)},
                                               {"y2", 0, real(-0.5, 0.5)},
                                               {"y3", 0, real(-0.5, 0.5)},
                                               {"y4", 0, real(-0.5, 0.5)},
                                               {"y5", 0, real(-0.5, 0.5)},
                                               {"y6", 0, real(-0.5, 0.5)},
                                               {"z1", 0, real(-0.5, 0.5)},
                                               {"z2", 0, real(-0.5, 0.5)},
                                               {"z3", 0, real(-0.5, 0.5)},
                                               {"z4", 0, real(-0.5, 0.5)},
                                               {"z5", 0, real(-0.5, 0.5)},
                                               {"z6", 0, real(-0.5, 0.5)},
                                               {"warp", 1, real(0.5, 1.5)}};
    static constexpr bool is_scalar = true;

    /// Returns the product of three cosines of each value, with six phases in turn.
    template <class Real>
    FLAMBEAU_INLINE static Real waves(Real first, Real second, const Real* phases) {
        Real result = 1;
        for (int i = 0; i < 6; ++i) result *= cos((i % 2 == 0 ? first : second) + phases[i]);
        return result;
    }

    FLAMBEAU_SOLID_FORMULA {
        const Real mode = in.constants[0];
        const Real gain = cos(in.constants[19] * in.x);
        const Real other = mode == 1 || mode == 4 ? in.x : in.y;
        const Vec2<Real> pair = choose(mode < 3, Vec2<Real>{in.z, other}, {other, in.z});
        return in.weight *
               Vec3<Real>{gain * waves(in.x, in.y, in.constants + 1),
                          gain * waves(in.x - half_pi<Real>, in.y, in.constants + 7),
                          mode == 0 ? in.z : gain * waves(pair.x - half_pi<Real>, pair.y, in.constants + 13)};
    }
};

struct Petal3DApo : Variation {
    static constexpr const char* name = "petal3D_apo";
    static constexpr About about{"Applies `petal`, and curves the petals in z.", "Larry Berlin"};
    static constexpr Parameter parameters[] = {{"width", 1, real(0.5, 2)},
                                               {"Zshape", 0.25, real(-1, 1)},
                                               {"scale1", 0.25, real(-1.5, 1.5)},
                                               {"scale2", 0.25, real(-1, 1)},
                                               {"style", 0, real(-1, 1)}};
    static constexpr bool is_scalar = true;

    FLAMBEAU_SOLID_FORMULA {
        const auto [width, height, along, across, style] = take<5>(in).all;
        const SinCos<Real> turn = sincos(in.x);
        const Real wave = cos(in.y);
        const Real gain = in.weight * turn.cos * wave * square(wave);
        const Vec2<Real> p{gain * turn.cos * square(turn.cos), gain * width * turn.sin * square(turn.sin)};
        const Real spine = (max(abs(along) - 1, Real(0)) * in.x - sin(pi<Real> * along * in.x)) / 2;
        const Real cupped = spine + sin(abs(pi<Real> * across * in.y));
        const Real tilted = spine + across * p.y / 2;
        return with_z(
            p, in.weight * height * lerp(cupped, side(style) * tilted, min(2 * square(style), Real(1))));
    }
};

}  // namespace flambeau::variations
