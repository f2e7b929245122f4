// Relatives of flam3's spherical, swirl and flower.
#pragma once

#include "genome/variations/functions.h"

namespace flambeau::variations {

/// Inversion, and then each axis mixed into the other.
struct Spherical2 : Variation {
    static constexpr const char* name = "spherical2";
    static constexpr Parameter parameters[] = {{"re", 1, real(0.5, 1.5)}, {"im", 0, real(-0.5, 0.5)}};

    FLAMBEAU_FORMULA {
        const auto [re, im] = take<2>(in).all;
        return in.weight / max(in.radius_squared(), Real(1e-20)) *
               (re * in.point() + im * swapped(in.point()));
    }
};

/// A swirl about any centre. `radius` scales the square of the distance from it.
struct Swirl2 : Variation {
    static constexpr const char* name = "swirl2";
    static constexpr Parameter parameters[] = {{"twistamount", 0.5, real(-1, 1)},
                                               {"radius", 1, real(0.3, 2)},
                                               {"centerx", 0, real(-1, 1)},
                                               {"centery", 0, real(-1, 1)}};
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [twist, radius, x, y] = take<4>(setup).all;
        return Values{pi<double> * twist, sqrt(radius), x, y};
    }

    FLAMBEAU_FORMULA {
        const auto [twist, scale, x, y] = take<4>(in).all;
        const Vec2<Real> centre{x, y};
        const Vec2<Real> p = scale * (in.point() - centre);
        return in.weight * (centre + rotated(p, twist * dot(p, p)));
    }
};

/// Maps the unit circle to a rose curve, and scales what lies within and beyond it separately.
struct Rose : Variation {
    static constexpr const char* name = "rose";
    static constexpr Parameter parameters[] = {
        {"numer", 2, whole(2, 7)},        {"denom", 1, whole(1, 3)},      {"inner_scale", 1, real(0.5, 2)},
        {"outer_scale", 1, real(0.5, 2)}, {"angle_in", 0, real(-1, 1)},   {"shear_x", 0, real(-0.3, 0.3)},
        {"shear_y", 0, real(-0.3, 0.3)},  {"turn_x", 0, real(-0.3, 0.3)}, {"turn_y", 0, real(-0.3, 0.3)},
        {"strength", 1, real(0.2, 1)}};

    static auto prepare(const Setup& setup) {
        const auto [numerator, denominator, inner, outer, offset, shear_x, shear_y, turn_x, turn_y,
                    strength] = take<10>(setup).all;
        return Values{numerator / denominator,
                      inner,
                      outer,
                      pi<double> * offset,
                      shear_x,
                      shear_y,
                      sin(turn_x),
                      sin(turn_y),
                      strength};
    }

    FLAMBEAU_FORMULA {
        const auto [frequency, inner, outer, offset, shear_x, shear_y, lean_x, lean_y, strength] =
            take<9>(in).all;
        const Real angle = in.bearing() + offset;
        const Real petal = lerp(Real(1), sin(frequency * angle), strength);
        const Real beyond = in.radius() - 1;
        const SinCos<Real> turn = sincos(angle);
        return in.weight * (1 + beyond * (beyond < 0 ? inner : outer)) *
               Vec2<Real>{(petal + shear_x) * (turn.cos + lean_x), (petal + shear_y) * (turn.sin + lean_y)};
    }
};

/// A flower, tilted by a multiple of the point's angle about the y axis.
struct Flower3D : Variation {
    static constexpr const char* name = "flower3D";
    static constexpr Parameter parameters[] = {
        {"holes", 0, real(0, 2)}, {"petals", 4, whole(2, 7)}, {"zpetals", 4, whole(1, 6)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto [holes, petals, z_petals] = take<3>(in).all;
        const Real angle = in.angle();
        const Vec2<Real> p = from_polar(in.weight * (in.random() - holes) * cos(petals * angle), angle);
        const SinCos<Real> tilt = sincos(z_petals * atan2(in.z, in.x));
        // Only rounding takes a point off the plane z = 0, and the card's sine of a whole turn has none.
        constexpr Real rounding = sizeof(Real) == sizeof(float) ? Real(2e-6) : 0;
        return with_z(tilt.cos * p, (tilt.sin + rounding) * p.y);
    }
};

}  // namespace flambeau::variations
