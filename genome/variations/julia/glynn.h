// Variations for Glynn fractals. They treat the inside of a circle apart, and invert the rest at random.
#pragma once

#include "genome/variations/shared/branches.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace glynn {

/// The conjugate of the point's square root, or the root's inverse, and on the left if `is_mirrored`.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> folded_root(const Input<Real, Random>& in, bool is_mirrored) {
    const Vec2<Real> root = in.weight * roots::principal(in.point());
    const Vec2<Real> placed{is_mirrored ? -root.x : root.x, root.y};
    return choose(in.random() < Real(0.5), Vec2<Real>{placed.x, -placed.y},
                  1 / nonzero(in.radius()) * placed);
}

/// The point, or by a chance that falls with distance `subject` scaled as inversion would scale the point.
/// The constants open with the circle's radius, the chance on it and the power by which that falls. It takes
/// one draw.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> random_inversion(const Input<Real, Random>& in, Vec2<Real> subject) {
    const auto [radius, contrast, power] = take<3>(in).all;
    const Real scale = square(radius) / nonzero(in.radius_squared());
    return choose(in.random() < contrast * pow(scale, power / 2), scale * subject, in.point());
}

/// `inner` for a point within `reach` of the origin, and otherwise the point or its inverse. It takes one
/// draw.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> with_inside(const Input<Real, Random>& in, Real reach, Vec2<Real> inner) {
    return in.weight * choose(in.radius() < reach, inner, random_inversion(in, in.point()));
}

inline constexpr Parameter radius{"radius", 1, real(0.5, 1.5)};
inline constexpr Parameter contrast{"contrast", 0.5, real(0.2, 0.8), between(0, 1)};
inline constexpr Parameter falloff{"pow", 1.5, real(0.5, 2.5)};
inline constexpr Parameter thickness{"thickness", 0.1, real(0.02, 0.3)};

}  // namespace glynn

struct Glynnia : Variation {
    static constexpr const char* name = "glynnia";
    static constexpr About about{
        "Takes the square root or its inverse at random, and mirrors the inside of the unit circle.",
        "Michael Faber"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA { return glynn::folded_root(in, in.radius_squared() <= 1); }
};

struct Glynnia2 : Variation {
    static constexpr const char* name = "glynnia2";
    static constexpr About about{
        "Takes the square root or its inverse at random, and mirrors the half with negative y.",
        "guagapunyaimel"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA { return glynn::folded_root(in, in.y <= 0); }
};

/// The inside becomes a small ring on the circle, as does whatever would land in that ring.
struct GlynnSim1 : Variation {
    static constexpr const char* name = "GlynnSim1";
    static constexpr About about{
        "Sends the inside of a circle to a small ring on it, and inverts the rest at random.", "eralex61"};
    static constexpr Parameter parameters[] = {glynn::radius,
                                               {"contrast", 1.5, real(0.2, 0.8)},
                                               {"pow", 0.5, real(0.3, 1), between(0, 1)},
                                               {"radius1", 0.1, real(0.05, 0.4)},
                                               {"phi1", 0, real(0, 360)},
                                               {"thickness", 0.1, real(0, 1), between(0, 1)}};
    static constexpr int draws = 3;

    static auto prepare(const Setup& setup) {
        const auto [radius, contrast, power, ring_radius, degrees, hole] = take<6>(setup).all;
        const Vec2<double> center = from_polar(radius, degrees * degree<double>);
        return Values{radius, contrast, abs(power), ring_radius, hole, center.x, center.y};
    }

    FLAMBEAU_FORMULA {
        const Real radius = in.constants[0];
        const auto [ring_radius, hole, x, y] = take_from<4>(in.constants + 3).all;
        const Vec2<Real> center{x, y};
        const Real distance = ring_radius * lerp(hole, Real(1), in.random());
        const Vec2<Real> on_ring = center + distance * in.random_direction();
        const Vec2<Real> p = glynn::random_inversion(in, in.point());
        const bool is_caught =
            either(in.radius() < radius, dot(p - center, p - center) < square(ring_radius));
        return in.weight * choose(is_caught, on_ring, p);
    }
};

struct GlynnSim1InJwildfire : GlynnSim1 {
    static constexpr const char* name = "GlynnSim1";
    static constexpr About about{"As `GlynnSim1`, but it limits the contrast and not the power.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
    static constexpr Parameter parameters[] = {glynn::radius,
                                               glynn::contrast,
                                               glynn::falloff,
                                               {"radius1", 0.1, real(0.05, 0.4)},
                                               {"phi1", 110, real(0, 360)},
                                               {"thickness", 0.1, real(0, 1), between(0, 1)}};
};

struct GlynnSim2 : Variation {
    static constexpr const char* name = "GlynnSim2";
    static constexpr About about{
        "Sends the inside of a circle to an arc along it, and inverts the rest at random.", "eralex61"};
    static constexpr Parameter parameters[] = {{"radius", 1, real(0.5, 1.5), at_least(0)},
                                               glynn::contrast,
                                               glynn::falloff,
                                               {"thickness", 0.1, real(0.02, 0.3), between(0, 1)},
                                               {"Phi1", 0, real(0, 150)},
                                               {"Phi2", 360, real(180, 360)}};
    static constexpr int draws = 3;
    static constexpr Setting jwildfire_defaults[] = {{"Phi1", 110}, {"Phi2", 150}};

    static auto prepare(const Setup& setup) {
        const auto [radius, contrast, power, thickness, start, end] = take<6>(setup).all;
        const double outer = radius + thickness;
        return Values{radius,
                      contrast,
                      abs(power),
                      outer,
                      square(radius) / nonzero(outer),
                      start * degree<double>,
                      end * degree<double>};
    }

    FLAMBEAU_FORMULA {
        const Real radius = in.constants[0];
        const auto [outer, inner, start, end] = take_from<4>(in.constants + 3).all;
        const Real distance = lerp(outer, inner, in.random());
        return glynn::with_inside(in, radius, from_polar(distance, lerp(start, end, in.random())));
    }
};

/// The inside becomes two circles that are each other's inverse. The second thickness has no effect.
struct GlynnSim3 : Variation {
    static constexpr const char* name = "GlynnSim3";
    static constexpr About about{
        "Sends the inside of a circle to two circles, and inverts the rest at random.", "eralex61"};
    static constexpr Parameter parameters[] = {glynn::radius,
                                               glynn::contrast,
                                               glynn::falloff,
                                               glynn::thickness,
                                               {"thickness2", 0.1, real(0.1, 0.1)}};
    static constexpr int draws = 3;

    static auto prepare(const Setup& setup) {
        const auto [radius, contrast, power, thickness] = take<4>(setup).all;
        const double outer = radius + thickness;
        const double inner = square(radius) / nonzero(outer);
        return Values{radius, contrast, power, outer, inner, outer / nonzero(outer + inner)};
    }

    FLAMBEAU_FORMULA {
        const auto [outer, inner, outer_share] = take_from<3>(in.constants + 3).all;
        const Real distance = in.random() < outer_share ? outer : inner;
        return glynn::with_inside(in, outer, distance * in.random_direction());
    }
};

struct GlynnSim3InJwildfire : GlynnSim3 {
    static constexpr const char* name = "GlynnSim3";
    static constexpr About about{"As `GlynnSim3`, but it ignores the power's sign.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;

    static auto prepare(const Setup& setup) {
        auto constants = GlynnSim3::prepare(setup);
        constants.all[2] = abs(constants.all[2]);
        return constants;
    }
};

struct GlynnSim4 : Variation {
    static constexpr const char* name = "GlynnSim4";
    static constexpr About about{"Sends the inside of a circle to one point, and inverts the rest at random.",
                                 "Fractorium"};
    static constexpr Parameter parameters[] = {
        glynn::radius, glynn::contrast, glynn::falloff, {"X", 0, real(-1, 1)}, {"Y", 0, real(-1, 1)}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [x, y] = take_from<2>(in.constants + 3).all;
        return glynn::with_inside(in, in.constants[0], {x, y});
    }
};

struct GlynnSim5 : Variation {
    static constexpr const char* name = "GlynnSim5";
    static constexpr About about{
        "Sends the inside of a circle to the origin, and a random share of the rest to the diagonal.",
        "Fractorium"};
    static constexpr Parameter parameters[] = {glynn::radius, glynn::contrast, glynn::falloff,
                                               glynn::thickness};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Real reach = in.constants[0] + in.constants[3];
        const Vec2<Real> outer = glynn::random_inversion(in, {1, 1});
        return in.weight * choose(in.radius() < reach, Vec2<Real>{0, 0}, outer);
    }
};

}  // namespace flambeau::variations
