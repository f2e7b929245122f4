// Curves whose inside and outside are spread or masked in a choice of ways.
#pragma once

#include "genome/variations/shared/drawing.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace curves {

/// How the points on one side of a curve are kept off it.
template <class Real>
struct Spread {
    Real mode;
    Vec2<Real> amount;
    Real outward;  ///< 1 outside the curve, and -1 inside.

    /// Reads one side's spread from six constants: the outer side's mode, amount and ratio of x to y, and
    /// then the inner side's.
    FLAMBEAU_INLINE static Spread of_side(const Real* constants, bool outer) {
        const auto [outer_mode, outer_amount, outer_ratio, inner_mode, inner_amount, inner_ratio] =
            take_from<6>(constants).all;
        const Vec2<Real> shape{outer ? outer_ratio : inner_ratio, 1};
        return {outer ? outer_mode : inner_mode, (outer ? outer_amount : inner_amount) * shape,
                outer ? Real(1) : Real(-1)};
    }

    FLAMBEAU_INLINE Vec2<Real> times(Vec2<Real> v) const { return {amount.x * v.x, amount.y * v.y}; }

    FLAMBEAU_INLINE Real in_mode(Real wanted, Real value) const { return mode == wanted ? value : 0; }

    /// Modes 1 to 4 move `on_curve` according to the point or its `reach`. Any other leaves it.
    FLAMBEAU_INLINE Vec2<Real> operator()(Vec2<Real> on_curve, Vec2<Real> point, Real reach) const {
        const Vec2<Real> folded{side(on_curve.x) * abs(point.x), side(on_curve.y) * abs(point.y)};
        const Real by_curve = in_mode(1, reach - 1) - in_mode(2, 1) + in_mode(4, 1);
        const Real by_point = in_mode(2, 1) + in_mode(3, outward);
        return (1 + in_mode(4, reach / 2 - 1)) * on_curve + times(by_curve * on_curve + by_point * folded);
    }
};

}  // namespace curves

struct Rhodonea : Variation {
    static constexpr const char* name = "rhodonea";
    static constexpr About about{
        "Draws the rose r = cos(k t). Modes 5 and 6 make it a mask, which passes one side and hides the "
        "other.",
        "CozyG"};
    static constexpr Parameter parameters[] = {{"outer_mode", 1, whole(0, 5), truncated()},
                                               {"outer_spread", 0, real(0, 0.5)},
                                               {"outer_spread_ratio", 1, real(0.5, 1.5)},
                                               {"inner_mode", 1, whole(0, 6), truncated()},
                                               {"inner_spread", 0, real(0, 0.5)},
                                               {"inner_spread_ratio", 1, real(0.5, 1.5)},
                                               {"spread_split", 1, real(0.5, 1.5)},
                                               {"radial_offset", 0, real(-0.5, 0.5)},
                                               {"fill", 0, real(0, 0.2)},
                                               {"cycle_offset", 0, real(0, 1)},
                                               {"metacycle_expansion", 0, real(-0.3, 0.3)},
                                               {"knumer", 3, whole(1, 9)},
                                               {"kdenom", 4, whole(1, 6)},
                                               {"cycles", 0, whole(0, 6)},
                                               {"metacycles", 1, whole(1, 3)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_hiding;

    /// The turns after which the rose repeats. Only a plain one, not offset or spread, retraces odd petals.
    static double period_of(double numerator, double denominator, bool is_plain) {
        const double k = numerator / denominator;
        if (fraction(k) == 0) return is_plain && is_odd(k) ? 0.5 : 1;
        if (fraction(numerator) != 0 || fraction(denominator) != 0) return 16;
        Vec2<double> euclid{abs(numerator), abs(denominator)};
        for (int i = 0; i < 80 && euclid.y > 0; ++i) euclid = {euclid.y, fmod(euclid.x, euclid.y)};
        const double turns = denominator / euclid.x;
        return is_odd(numerator / euclid.x) && is_odd(turns) ? turns / 2 : turns;
    }

    static auto prepare(const Setup& setup) {
        const auto [outer_mode, outer, outer_ratio, inner_mode, inner, inner_ratio, split, offset, fill,
                    phase, growth, numerator, denominator, cycles, repeats] = take<15>(setup).all;
        const double period =
            period_of(numerator, denominator, offset == 0 && inner == 0 && outer == 0 && fill == 0);
        const double turns = cycles == 0 ? period * repeats : cycles;
        const double k = numerator / denominator;
        return Values{outer_mode, outer, outer_ratio, inner_mode, inner, inner_ratio, split,
                      offset,     fill,  phase,       growth,     k,     turns,       period};
    }

    FLAMBEAU_FORMULA {
        const auto [split, offset, fill, phase, growth, k, turns, period] =
            take_from<8>(in.constants + 6).all;
        const Real angle = in.angle();
        const Real t = turns * (angle + two_pi<Real> * phase);
        const Real radius = cos(k * t) + offset + fill * (in.random() - Real(0.5));
        const Real weight = in.weight + growth * floor(turns / period * (angle / two_pi<Real> + Real(0.5)));

        const Real reach = split * in.radius();
        const auto spread = curves::Spread<Real>::of_side(in.constants, abs(reach) > abs(radius));
        const Real passing_mode = spread.outward > 0 ? 5 : 6;
        const bool hides = spread.mode == 11 - passing_mode;
        in.state.is_hidden = either(in.state.is_hidden, hides);
        const Vec2<Real> drawn = weight * spread(from_polar(radius, t), in.point(), reach);
        return choose(spread.mode == passing_mode, in.point(), choose(hides, Vec2<Real>{}, drawn));
    }
};

struct ButterflyFay : Variation {
    static constexpr const char* name = "butterfly_fay";
    static constexpr About about{"Draws Temple Fay's butterfly curve.", "CozyG"};
    static constexpr Parameter parameters[] = {{"outer_mode", 1, whole(0, 5), truncated()},
                                               {"outer_spread", 0, real(0, 0.5)},
                                               {"outer_spread_ratio", 1, real(0.5, 1.5)},
                                               {"inner_mode", 1, whole(0, 5), truncated()},
                                               {"inner_spread", 0, real(0, 0.5)},
                                               {"inner_spread_ratio", 1, real(0.5, 1.5)},
                                               {"unified_inner_outer", 1, whole(0, 1)},
                                               {"spread_split", 1, real(0.5, 1.5)},
                                               {"cycles", 0, whole(0, 12)},
                                               {"offset", 0, real(-0.5, 0.5)},
                                               {"fill", 0, real(0, 0.2)}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [is_unified, split, cycles, offset, fill] = take_from<5>(in.constants + 6).all;
        const Real t = (cycles == 0 ? square(pi<Real>) : cycles) * in.angle();
        const SinCos<Real> turn = sincos(t);
        const Real drift = abs(sin(t / 12));
        const Real wings = exp(turn.cos) - 2 * cos(4 * t) - drift * square(square(drift));
        const Real radius = (wings + offset) / 2 + fill * (in.random() - Real(0.5));
        const Vec2<Real> on_curve = radius * Vec2<Real>{turn.sin, -turn.cos};

        const Real reach = split * in.radius();
        const auto spread =
            curves::Spread<Real>::of_side(in.constants, either(is_unified != 0, abs(reach) > abs(radius)));
        return in.weight * choose(spread.mode == 5, on_curve + spread.times(in.point()),
                                  spread(on_curve, in.point(), reach));
    }
};

struct MaurerRose : Variation {
    static constexpr const char* name = "maurer_rose";
    static constexpr About about{
        "Draws chords between evenly spaced points of a rose. It may show those points and the rose too.",
        "CozyG"};
    static constexpr Parameter parameters[] = {{"kn", 2, whole(2, 7)},
                                               {"kd", 1, whole(1, 5)},
                                               {"c", 0, real(0, 0.5)},
                                               {"line_count", 360, whole(60, 360)},
                                               {"line_offset_degrees", 71, whole(20, 100)},
                                               {"show_lines", 1, real(0.5, 1)},
                                               {"show_points", 0, real(0, 0.3)},
                                               {"show_curve", 0.05, real(0, 0.3)},
                                               {"line_thickness", 0.5, real(0, 1)},
                                               {"point_thickness", 3, real(1, 4)},
                                               {"curve_thickness", 1, real(0, 2)}};
    static constexpr int draws = 4;

    static auto prepare(const Setup& setup) {
        const auto [numerator, denominator, offset, count, step, lines, dots, curve, line_width, dot_width,
                    curve_width] = take<11>(setup).all;
        const double total = lines + dots + curve;
        return Values{numerator / denominator,
                      offset,
                      count / two_pi<double>,
                      step * degree<double>,
                      lines / total,
                      dots / total,
                      line_width,
                      dot_width,
                      curve_width};
    }

    FLAMBEAU_FORMULA {
        const auto [k, offset, chords_per_radian, step, lines, dots, line_width, dot_width, curve_width] =
            take<9>(in).all;
        const Real place = chords_per_radian * in.angle();
        const Real choice = in.random() - lines;
        const bool is_line = choice < 0;
        const bool is_dot = both(choice >= 0, choice < dots);
        const Real vertex = floor(place) + (choice < dots / 2 ? Real(0) : Real(1));
        const Real start = step * (choice < dots ? vertex : place);
        const Real end = start + (is_line ? step : Real(0));
        const curves::Segment<Real> chord{from_polar(cos(k * start) + offset, start),
                                          from_polar(cos(k * end) + offset, end)};
        const Real nib = is_line ? line_width : curve_width;
        return curves::stroke(in, chord, is_dot, is_dot ? dot_width : nib);
    }
};

}  // namespace flambeau::variations
