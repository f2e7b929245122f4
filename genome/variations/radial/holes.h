// Variations that open a hole in the plane.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Hole : Variation {
    static constexpr const char* name = "hole";
    static constexpr About about{"Opens a hole that widens with the angle.", "Fractorium"};
    static constexpr Parameter parameters[] = {{"a", 1, real(0.3, 2)},
                                               {"inside", 0, whole(0, 1), rounded(0, 1)}};

    template <class Real, class Random>
    FLAMBEAU_INLINE static Real gap_at(const Input<Real, Random>& in) {
        return pow(max(inv_pi<Real> * in.angle() + 1, Real(0)), in.constants[0]);
    }

    FLAMBEAU_FORMULA {
        const Real gap = gap_at(in);
        const Real inner = in.weight * gap / (in.radius() + gap);
        const Real radius = in.constants[1] == 0 ? in.weight * in.radius() + gap : inner;
        return radius / nonzero(in.radius()) * in.point();
    }
};

struct HoleInJwildfire : Hole {
    static constexpr const char* name = "hole";
    static constexpr About about{"As `hole`, but the gap is added to the squared radius.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_apophysis | in_jwildfire;

    FLAMBEAU_FORMULA {
        const Real gap = gap_at(in);
        const Real size = in.radius_squared() + gap;
        const Real inner = gap / size;
        return in.weight * (in.constants[1] == 0 ? sqrt(size) : inner) / nonzero(in.radius()) * in.point();
    }
};

struct Hole2 : Variation {
    static constexpr const char* name = "hole2";
    static constexpr About about{"Opens a spiral hole, whose rim ripples in one of ten ways.",
                                 "Michael Faber, Brad Stefanov and Rick Sidwell"};
    static constexpr Parameter parameters[] = {{"a", 1, real(0, 2)},
                                               {"b", 2, whole(1, 8)},
                                               {"c", 1, real(0.3, 1.5)},
                                               {"d", 1, real(0.5, 1)},
                                               {"inside", 0, whole(0, 1), rounded(0, 1)},
                                               {"shape", 0, whole(0, 9), rounded(0, 9)}};

    FLAMBEAU_FORMULA {
        const auto [power, lobes, size, winding, inside, shape] = take<6>(in).all;
        const Real angle = winding * in.angle();
        const Real hole = size * any_pow(angle * inv_pi<Real> + 1, power);
        const SinCos<Real> turn = sincos(angle);
        const SinCos<Real> half_lobe = sincos(lobes * angle / 2);
        const Real wave = 2 * half_lobe.sin * half_lobe.cos;
        const Real ripple =
            only(shape == 2, wave) + only(shape == 3, turn.sin) +
            only(shape == 4, square(angle) + 1 - 2 * hole) + only(shape == 5, abs(turn.sin / turn.cos)) +
            only(shape == 6, in.radius_squared() * wave) + only(shape == 7, abs(half_lobe.sin)) +
            only(shape == 8, sincos_near(pi<Real> * wave).sin) +
            only(shape == 9, (wave + 1) / 2 - square(wave));
        const Real radius = shape == 0 ? in.radius() + hole : sqrt(in.radius_squared() + ripple + hole);
        return in.weight * (inside != 0 ? 1 / radius : radius) * Vec2<Real>{turn.cos, turn.sin};
    }

private:
    template <class Real>
    FLAMBEAU_INLINE static Real only(bool condition, Real x) {
        return condition ? x : Real(0);
    }
};

struct Inkdrop : Variation {
    static constexpr const char* name = "inkdrop";
    static constexpr About about{
        "Pushes the plane aside from a round drop and keeps its areas, as in paper marbling.", "Jess"};
    static constexpr Parameter parameters[] = {
        {"r", 0.5, real(0.1, 1), at_least(0)}, {"x", 0, real(-1, 1)}, {"y", 0, real(-1, 1)}};

    FLAMBEAU_FORMULA {
        const auto [radius, x, y] = take<3>(in).all;
        const Vec2<Real> centre{x, y};
        const Vec2<Real> p = in.point() - centre;
        return in.weight * (centre + sqrt(1 + square(radius) / nonzero(dot(p, p))) * p);
    }
};

}  // namespace flambeau::variations
