// Variations for Glynn fractals whose thresholds or inner shapes can be chosen.
#pragma once

#include "genome/variations/julia/glynn.h"

namespace flambeau::variations {

struct Glynnia3 : Variation {
    static constexpr const char* name = "glynnia3";
    static constexpr About about{
        "Makes `glynnia2` with two scales, and mirrors what is within a chosen radius or below a chosen y.",
        "CozyG"};
    static constexpr Parameter parameters[] = {{"rscale", 1, real(1, 2)},
                                               {"dscale", 1, real(0.5, 2)},
                                               {"rthresh", 0, real(0, 1.5)},
                                               {"ythresh", 0, real(-1, 1)}};
    static constexpr int draws = 1;
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const auto [radius_scale, scale, least_radius, least_y] = take<4>(in).all;
        const Real radius = radius_scale * in.radius();
        // This is radius + x, in a form that does not cancel near the negative x axis.
        const Real run = (radius_scale - 1) * in.radius() +
                         (in.x < 0 ? square(in.y) / (in.radius() - in.x) : in.radius() + in.x);
        const Real way = radius > least_radius && in.y > least_y ? 1 : -1;
        const bool is_inverse = in.random() < Real(0.5);
        const Real x = scale * (is_inverse ? run : sqrt(run));
        const Real divisor = is_inverse ? sqrt(radius * (square(in.y) + square(x))) : sqrt2<Real> * x;
        if (divisor == 0) return {0, 0};
        return in.weight / divisor *
               (is_inverse ? Vec2<Real>{way * x, in.y} : Vec2<Real>{way * square(x), -in.y});
    }
};

namespace glynn {

// Each gives a point of its curve, from two uniform numbers.
struct Spirograph {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> at(const Real* constants, Real along, Real across) {
        const auto [fixed, rolling, pen, duration, mode, width, scale] = take_from<7>(constants).all;
        const Real arm = fixed + rolling;
        const Real time = duration * along;
        const Real aside = width * (across - Real(0.5));
        return scale * (from_polar(arm, time) - from_polar(pen, arm / rolling * time)) +
               Vec2<Real>{aside, aside};
    }
};

struct Supershape {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> at(const Real* constants, Real along, Real /*across*/) {
        const auto [lobes, root, cosine_power, sine_power, scale] = take_from<5>(constants).all;
        const SinCos<Real> turn = sincos(half_pi<Real> * lobes * along);
        const Real sum = pow(abs(turn.cos), cosine_power) + pow(abs(turn.sin), sine_power);
        return from_polar(scale * pow(sum, -1 / root), two_pi<Real> * along);
    }
};

}  // namespace glynn

/// `GlynnSim1` with the curve of `Shape` in place of its ring. A negative `radius1` brings back the ring for
/// the points inside the circle. The constants after `shared_constants` are the shape's parameters.
template <class Shape, int Count>
struct GlynnOutline : Variation {
    static constexpr int draws = 3;
    static constexpr bool is_scalar = true;

    static constexpr int shared_constants = 7;
    static constexpr Parameter small_radius{"radius1", 0.5, real(0.1, 0.6)};
    static constexpr Parameter hole{"thickness", 1, real(0, 1)};
    static constexpr Parameter place{"phi1", 0, real(-180, 180)};
    static constexpr Parameter size{"scale", 0.71, real(0.25, 1)};

    static auto prepare(const Setup& setup) {
        const auto [radius, reach, inner, degrees] = take<4>(setup).all;
        const auto [power, contrast] = take_from<2>(setup.constants + 4 + Count).all;
        const Vec2<double> center = from_polar(radius, degrees * degree<double>);
        Values<double, shared_constants + Count> constants{
            {abs(radius), contrast, abs(power), reach, inner, center.x, center.y}};
        for (int i = 0; i < Count; ++i) constants.all[shared_constants + i] = setup.constants[4 + i];
        return constants;
    }

    FLAMBEAU_FORMULA {
        const auto [reach, inner, x, y] = take_from<4>(in.constants + 3).all;
        const Vec2<Real> center{x, y};
        const Vec2<Real> p = glynn::random_inversion(in, in.point());
        const bool is_inside = in.radius() < in.constants[0];
        if (!is_inside && !(dot(p - center, p - center) < square(reach))) return in.weight * p;
        const Real along = in.random();
        const Real across = in.random();
        const Vec2<Real> offset = is_inside && reach < 0
                                      ? from_polar(lerp(inner, Real(1), across), two_pi<Real> * along)
                                      : Shape::at(in.constants + shared_constants, along, across);
        return in.weight * (center + reach * offset);
    }
};

/// `mode` has no effect.
struct Glynnspiro : GlynnOutline<glynn::Spirograph, 7> {
    static constexpr const char* name = "glynnspiro";
    static constexpr About about{
        "Sends the inside of a circle to a small spirograph on it, and inverts the rest at random.",
        "JWildfire"};
    static constexpr Parameter parameters[] = {glynn::radius,
                                               small_radius,
                                               hole,
                                               place,
                                               {"a", 1, real(0.5, 1)},
                                               {"b", -0.3, real(-0.6, -0.2)},
                                               {"c", 0.4, real(0.1, 0.6)},
                                               {"time", 1000, real(20, 200)},
                                               {"mode", 0, whole(0, 4), truncated(0, 4)},
                                               {"width", 0, real(0, 0.05)},
                                               size,
                                               glynn::falloff,
                                               glynn::contrast};
};

struct GlynnSShape : GlynnOutline<glynn::Supershape, 5> {
    static constexpr const char* name = "glynnSShape";
    static constexpr About about{
        "Sends the inside of a circle to a small supershape on it, and inverts the rest at random.",
        "JWildfire"};
    static constexpr Parameter parameters[] = {glynn::radius,
                                               small_radius,
                                               hole,
                                               place,
                                               {"m", 5, whole(3, 12)},
                                               {"n1", 1.7, real(0.5, 2.5)},
                                               {"n2", 1.7, real(0.5, 2.5)},
                                               {"n3", 1.7, real(0.5, 2.5)},
                                               size,
                                               glynn::falloff,
                                               glynn::contrast};
};

}  // namespace flambeau::variations
