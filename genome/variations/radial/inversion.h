// Inversion in a curve other than a circle.
#pragma once

#include "genome/variations/shared/measured_color.h"
#include "genome/variations/shared/rose_turns.h"

namespace flambeau::variations {

struct Inversion : Variation {
    static constexpr const char* name = "inversion";
    static constexpr About about{
        "Turns the plane inside out about a circle, conic, polygon, rose or supershape.", "CozyG"};
    static constexpr Parameter parameters[] = {{"scale", 1, real(0.5, 1.5)},
                                               {"rotation", 0, real(-1, 1)},
                                               {"shape", 0, whole(0, 6), truncated()},
                                               {"imode", 0, whole(0, 2), truncated()},
                                               {"hide_uninverted", 0, whole(0, 1)},
                                               {"a", 1, real(3, 6)},
                                               {"b", 1, real(1, 3)},
                                               {"c", 0, real(1, 3)},
                                               {"d", 0, real(1, 3)},
                                               {"e", 0, real(0.5, 2)},
                                               {"f", 0, real(0.5, 2)},
                                               {"ring_mode", 0, whole(0, 2), truncated()},
                                               {"ring_scale", 1, real(0.4, 1)},
                                               {"pnorm_point", 2, real(1, 3)},
                                               {"pnorm_shape", 2, real(1, 3)},
                                               {"pnorm_pmod", 1, real(0.7, 1.5)},
                                               {"pnorm_smod", 1, real(0.7, 1.5)},
                                               {"draw_shape", 0, real(0, 0.1)},
                                               {"shape_thickness", 0, real(0, 5)},
                                               {"passthrough", 0, real(0, 0.2)},
                                               {"guides_enabled", 1, whole(0, 1)},
                                               {"color_measure", 0, whole(0, 4), truncated()},
                                               {"color_gradient", 1, whole(1, 2), truncated()},
                                               {"color_low_threshold", 0, real(0, 0.5)},
                                               {"color_high_threshold", 1, real(1, 3)}};
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_color | uses_sum | uses_hiding;
    static constexpr bool is_scalar = true;

    static constexpr int rose = 4, most_turns = 256;

    static auto prepare(const Setup& setup) {
        const auto [scale, rotation, shape, side, hides, a, b, c, d, e, f, ring_mode, ring_scale, point_norm,
                    shape_norm, point_power, shape_power, outline, thickness, passthrough, guides, measure,
                    gradient, low, high] = take<25>(setup).all;
        const double ring = ring_scale * scale;
        const double mirrored = scale / ring_scale;
        return Values{scale,
                      pi<double> * rotation,
                      shape,
                      a,
                      b,
                      c,
                      d,
                      e,
                      f,
                      shape == rose ? rose_turns(a, b, c) : 1.0,
                      side,
                      hides,
                      ring_scale == 1 ? 0 : ring_mode,
                      ring_scale <= scale ? ring : mirrored,
                      ring_scale <= scale ? mirrored : ring,
                      point_norm,
                      2 / (point_norm * point_power),
                      shape_norm,
                      2 / (shape_norm * shape_power),
                      outline,
                      thickness / 100,
                      passthrough,
                      measure,
                      gradient,
                      low,
                      high};
    }

    /// The curve's distance from the origin, which a rose makes negative at some angles.
    template <class Real>
    FLAMBEAU_INLINE static Real radius_at(Real angle, const Real* constants) {
        const auto [scale, rotation, shape, a, b, c, d, e, f] = take_from<9>(constants).all;
        const Real t = angle - rotation;
        if (shape == 3) {
            const Real half_side = pi<Real> / floor(a);
            return scale * cos(half_side) / cos(fmod(abs(t), 2 * half_side) - half_side);
        }
        const Real rate = shape == rose ? a / b : Real(1);
        const SinCos<Real> turn = sincos((shape == 6 ? c / 4 : rate) * t);
        const Real x = abs(b * turn.cos);
        const Real y = abs(a * turn.sin);
        switch (to_int(shape)) {
            case 1: return scale * a * b / sqrt(x * x + y * y);
            case 2: return scale * abs(a * b) / sqrt(x * x - y * y);
            case rose: return scale * (turn.cos + c);
            case 5: return scale * a * b / pow(pow(x, c) + pow(y, c), 1 / c);
            case 6: return scale * pow(pow(abs(turn.cos / a), e) + pow(abs(turn.sin / b), f), -1 / d);
            default: return scale;
        }
    }

    template <class Real>
    FLAMBEAU_INLINE static Real norm_power(Vec2<Real> p, Real norm, Real power) {
        if (norm == 2 && power == 1) return dot(p, p);
        return pow(pow(abs(p.x), norm) + pow(abs(p.y), norm), power);
    }

    /// A `side` of 1 inverts only the outside of the curve, and 2 only the inside.
    template <class Real>
    FLAMBEAU_INLINE static bool is_inverted(Real radius, Real curve, const Real* constants) {
        const auto [side, hides, ring_mode, ring_low, ring_high] = take_from<5>(constants + 10).all;
        if ((side == 1 && !(radius > curve)) || (side == 2 && !(radius < curve))) return false;
        if (ring_mode == 1) return radius >= ring_low && radius <= ring_high;
        return ring_mode != 2 || radius <= ring_low || radius >= ring_high;
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static void set_color(const Input<Real, Random>& in, Vec2<Real> sum, Vec2<Real> edge) {
        const auto [measure, gradient, low, high] = take_from<4>(in.constants + 22).all;
        if (!(measure >= 1 && measure <= 4)) return;
        const Vec2<Real> span =
            choose(measure == 2, in.point(), sum) - choose(measure == 3, in.point(), edge);
        const Real in_circle = abs(in.weight) * square(in.constants[0]) / in.radius();
        in.state.color =
            measured_color(measure == 4 ? length(sum) / in_circle : length(span), low, high, gradient == 2);
    }

    FLAMBEAU_FORMULA {
        const auto [turns, side, hides, ring_mode, ring_low, ring_high, point_norm, point_power, shape_norm,
                    shape_power, outline, thickness, passthrough] = take_from<13>(in.constants + 9).all;
        const bool is_outline = in.random() < outline;
        const Real chance = in.random();
        if (!is_outline && chance < passthrough) return in.point();

        // Of a rose's branches along the point's line, the farthest counts. One that closes in half a turn
        // has none in JWildfire.
        const bool is_rose = !is_outline && in.constants[2] == rose;
        const Real angle = is_outline ? two_pi<Real> * turns * chance : in.angle();
        Real curve = Real(-1e-4);
        Vec2<Real> edge{};
        for (int i = 0; i < (is_rose ? min(to_int(turns), int{most_turns}) : 1); ++i) {
            const Real branch = angle + Real(i) * pi<Real>;
            const Real radius = radius_at(branch, in.constants);
            if (is_rose && !(abs(radius) > curve)) continue;
            curve = is_rose ? abs(radius) : radius;
            edge = from_polar(radius, branch);
        }
        if (is_outline)
            return edge + thickness * (Vec2<Real>{in.random(), in.random()} - Vec2<Real>{0.5, 0.5});

        const bool inverts = is_inverted(in.radius(), curve, in.constants);
        in.state.is_hidden = !inverts && hides == 1;
        if (!inverts) return in.point();
        const Real above =
            shape_norm == 2 && shape_power == 1 ? square(curve) : norm_power(edge, shape_norm, shape_power);
        const Vec2<Real> result =
            in.weight * above / norm_power(in.point(), point_norm, point_power) * in.point();
        set_color(in, in.state.sum.xy() + result, edge);
        return result;
    }
};

}  // namespace flambeau::variations
