// Maurer's rose, generalised: chords between evenly spaced points of a curve, each drawn as a line, an arc, a
// wave or a spline. The builder works out every chord, and the point's angle picks one.
#pragma once

#include "genome/variations/curves/maurer_curves.h"
#include "genome/variations/shared/measured_color.h"
#include "genome/variations/shared/paint.h"
#include "genome/variations/shared/shape_table.h"

namespace flambeau::variations {

namespace maurer {

/// How a chord's four terms make its path, for t from 0 to 1.
enum class Path : u8 {
    cubic,    ///< They are the coefficients of 1, t, t^2 and t^3.
    wave,     ///< They are those of 1, t, and the cosine and sine of `rate` * (t - 1/2).
    circle,   ///< A wave, along which distance is measured straight from the start.
    ellipse,  ///< A wave, along which distance is measured parallel to the chord.
    sequin,   ///< Séquin's blend of two arcs. The first term's x and y are their angles to the chord.
    none,     ///< The curve has no tangents to give, so the point stays where it is.
};

struct Chord {
    Vec2<float> from, to;
    Vec3<float> terms[4];
    float rate;
    float turns;     ///< The turns that the curve makes as the point's angle makes one.
    float curve[6];  ///< The curve's parameters a to f, which a meta mode varies.
    float slant, arc, speed, start, variant;
};

/// What filters and colours can go by. The numbers are those of the parameters.
enum Measure : u8 {
    by_length = 1,
    by_slant,
    by_arc,
    by_variant,
    by_z,
    by_height,
    by_along,
    by_off_middle,
    by_off_end,
    by_speed,
    by_start
};

/// A range of a measure. Where `is_relative`, its ends are shares of the chord's length.
template <class Real>
struct Band {
    Real measure, low, high, is_relative;
};

inline constexpr int most_filters = 4;

// The constants are those that the formula names, the colour's band, and a band, mode and operator a filter.
inline constexpr int color_band = 18, first_filter = color_band + 4, filter_size = 6;

/// A point of a chord's path, and how far along the chord it counts as being.
template <class Real>
struct Place {
    Vec3<Real> point;
    Real along;
};

template <class Real>
FLAMBEAU_INLINE Place<Real> place_on(const Chord& chord, Path path, bool is_upright, Real t) {
    using shape_table::as;
    const Vec2<Real> from = as<Real>(chord.from);
    const Vec2<Real> span = as<Real>(chord.to) - from;
    const Real size = length(span);
    if (path == Path::sequin) {
        const Real bend =
            lerp(Real(chord.terms[0].x), Real(chord.terms[0].y), square(sin(half_pi<Real> * t)));
        return {with_z(from + rotated(sin(t * bend) / sin(bend) * span, (t - 1) * bend), Real(0)), t * size};
    }
    const Vec2<Real> basis = path == Path::cubic ? Vec2<Real>{t * t, t * t * t}
                                                 : from_polar(Real(1), Real(chord.rate) * (t - Real(0.5)));
    const Vec3<Real> p = as<Real>(chord.terms[0]) + t * as<Real>(chord.terms[1]) +
                         basis.x * as<Real>(chord.terms[2]) + basis.y * as<Real>(chord.terms[3]);
    if (path == Path::circle) return {p, length(p.xy() - from)};
    if (path == Path::ellipse) return {p, is_upright ? dot(p.xy() - from, span) / size : -size / 2 * basis.x};
    return {p, t * size};
}

/// Returns a measure of a place, and makes the band's ends absolute.
template <class Real>
FLAMBEAU_INLINE Real measured(Band<Real>& band, const Chord& chord, const Place<Real>& place) {
    const auto size = Real(length(chord.to - chord.from));
    band.low *= band.is_relative != 0 ? size : Real(1);
    band.high *= band.is_relative != 0 ? size : Real(1);
    switch (to_int(band.measure)) {
        case by_slant: return Real(chord.slant);
        case by_arc: return Real(chord.arc);
        case by_variant: return Real(chord.variant);
        case by_z: return place.point.z + size / 2;
        case by_height: return 2 * abs(place.point.z);
        case by_along: return place.along;
        case by_off_middle: return abs(place.along - size / 2);
        case by_off_end: return min(place.along, size - place.along);
        case by_speed: return Real(chord.speed);
        case by_start: return Real(chord.start);
        default: return size;
    }
}

/// An operator is a truth table, with a bit for each pair of the verdict so far and the filter's own.
template <class Real>
FLAMBEAU_INLINE bool passes(const Real* constants, int filters, const Chord& chord,
                            const Place<Real>& place) {
    int verdict = 1;
    for (int i = 0; i < filters && i < most_filters; ++i) {
        const Real* const filter = constants + first_filter + filter_size * i;
        Band<Real> band{filter[0], filter[1], filter[2], filter[3]};
        const Real value = measured(band, chord, place);
        const bool own = (value >= band.low && value <= band.high) != (filter[4] != 0);
        verdict = to_int(filter[5]) >> (2 * verdict + int{own}) & 1;
    }
    return verdict != 0;
}

/// Submodes 1 to 12 stroke the path, fill from it to the chord, or fill to the curve. Within each four, it is
/// mirrored in the chord never, always, at random, or on every other chord. 13 and 14 fill from the chord to
/// the curve and to its transpose.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> styled(Vec2<Real> p, const Chord& chord, Vec2<Real> on_curve, int submode, Real t,
                                  bool is_heads, bool is_odd_chord, Real depth) {
    const Vec2<Real> from = shape_table::as<Real>(chord.from);
    const Vec2<Real> span = shape_table::as<Real>(chord.to) - from;
    const Vec2<Real> on_chord = from + t * span;
    if (submode == 13 || submode == 14)
        return lerp(on_chord, choose(submode == 13, on_curve, swapped(on_curve)), depth);
    if (submode < 2 || submode > 12) return p;
    const int mirroring = (submode - 1) % 4;
    if (mirroring == 1 || (mirroring == 2 && is_heads) || (mirroring == 3 && is_odd_chord))
        p = Real(2) * (from + dot(p - from, span) / dot(span, span) * span) - p;
    return submode <= 4 ? p : lerp(p, choose(submode <= 8, on_chord, on_curve), depth);
}

template <class Real, class Random>
FLAMBEAU_INLINE void set_color(const Input<Real, Random>& in, int gradient, const Chord& chord,
                               const Place<Real>& place) {
    if (gradient < 1 || gradient > 5) return;
    const Real* const given = in.constants + table_constants + color_band;
    Band<Real> band{given[0], given[1], given[2], given[3]};
    const Real value = measured(band, chord, place);
    const Real share = measured_color(value, band.low, band.high, gradient == 2);
    if (gradient <= 2) in.state.color = share;
    const Real rising = 255 * share;
    const Real falling = 255 - rising;
    const Vec3<Real> from_red =
        choose(gradient == 3, Vec3<Real>{rising, falling, 0}, Vec3<Real>{rising, 0, falling});
    set_rgb(in, choose(gradient == 5, Vec3<Real>{0, falling, rising}, from_red), gradient > 2);
}

}  // namespace maurer

#define FLAMBEAU_MAURER_FILTER(n)                              \
    {"filter" #n "_operator", 0, whole(0, 4), truncated()},    \
        {"filter" #n "_mode", 1, whole(0, 4), truncated()},    \
        {"filter" #n "_measure", 1, whole(1, 3), truncated()}, \
        {"filter" #n "_low_threshold", 0, real(0, 0.4)}, {     \
        "filter" #n "_high_threshold", 1, real(0.6, 1)         \
    }

struct MaurerLines : Variation {
    static constexpr const char* name = "maurer_lines";
    static constexpr About about{"Joins evenly spaced points of a curve with lines, arcs or splines.",
                                 "CozyG"};
    static constexpr Parameter parameters[] = {{"curve_mode", 3, whole(2, 6), truncated()},
                                               {"a", 2, whole(2, 6)},
                                               {"b", 1, whole(1, 3)},
                                               {"c", 0, real(0, 1)},
                                               {"d", 1, real(0.5, 2)},
                                               {"e", 1, real(0.5, 2)},
                                               {"f", 1, real(0.5, 2)},
                                               {"g", 1, real(0.5, 2)},
                                               {"h", 1, real(0.5, 2)},
                                               {"theta_step_size", 71, whole(20, 100)},
                                               {"initial_theta", 0, real(0, 90)},
                                               {"line_count", 360, whole(90, 360)},
                                               {"irrationalize", 0, real(0, 1)},
                                               {"cosets_mode", 0, whole(0, 1), truncated(0, 3)},
                                               {"render_mode", 0, whole(0, 16), truncated()},
                                               {"render_submode", 0, whole(0, 17), truncated()},
                                               {"tangent_submode", 0, whole(0, 12), truncated()},
                                               {"render_modifier1", 1, real(0, 1)},
                                               {"render_modifier2", 1, real(0.5, 2)},
                                               {"render_modifier3", 1, real(0, 1)},
                                               {"meta_mode", 0, whole(0, 0), truncated()},
                                               {"meta_min_step", 30, whole(20, 30)},
                                               {"meta_max_step", 45, whole(35, 45)},
                                               {"meta_step_diff", 1, whole(1, 3)},
                                               {"randomize", 0, whole(0, 1)},
                                               {"diff_mode", 0, whole(0, 1)},
                                               {"show_points", 0, real(0, 0.1)},
                                               {"show_curve", 0, real(0, 0.2)},
                                               {"line_thickness", 0.1, real(0, 1)},
                                               {"point_thickness", 1, real(0.5, 3)},
                                               {"curve_thickness", 0.5, real(0, 1)},
                                               {"direct_color_measure", 1, whole(1, 2), truncated()},
                                               {"direct_color_gradient", 0, whole(0, 2), truncated()},
                                               {"direct_color_thresholding", 0, whole(0, 1), truncated()},
                                               {"color_low_threshold", 0.3, real(0, 0.3)},
                                               {"color_high_threshold", 2, real(0.7, 2)},
                                               {"number_of_filters", 0, whole(0, 1), truncated(0)},
                                               FLAMBEAU_MAURER_FILTER(1),
                                               FLAMBEAU_MAURER_FILTER(2),
                                               FLAMBEAU_MAURER_FILTER(3),
                                               FLAMBEAU_MAURER_FILTER(4)};
    static constexpr int draws = 8;
    static constexpr u32 uses = uses_z | uses_color | uses_sum | uses_hiding | uses_paint;
    static constexpr bool is_scalar = true;

    static void build(TableBuilder& builder);

    FLAMBEAU_SOLID_FORMULA {
        using namespace maurer;
        using shape_table::as, shape_table::index_below;
        const auto [count, variants, per_turn, first_step, curve_kind, g, h, path, submode, is_random,
                    is_difference, dot_share, curve_share, line_width, dot_radius, curve_width, gradient,
                    filters] = take_built<color_band>(in).all;
        const Real variant = in.random();
        const Real turn = in.random();
        const Real part = in.random();
        const Real t = in.random();
        const bool is_heads = in.random() < Real(0.5);
        const Real depth = in.random();
        const Vec2<Real> nib = Vec2<Real>{in.random(), in.random()} - Vec2<Real>{0.5, 0.5};

        const Real angle = is_random >= 1 ? two_pi<Real> * turn : in.angle();
        const Real step = floor(angle / two_pi<Real> * per_turn);
        const Real steps = nearest(count / variants);
        const Chord& chord =
            shape_table::rows_of<Chord>(in)[index_below(variant * variants, variants) * to_int(steps) +
                                            index_below(step - first_step, steps)];
        const bool is_dot = part < dot_share;
        const bool is_curve = !is_dot && part < dot_share + curve_share;
        Vec2<Real> on_curve{};
        if (is_curve || (submode >= 9 && submode <= 14)) {
            const float* const v = chord.curve;
            const Values<Real, 8> shape{
                {Real(v[0]), Real(v[1]), Real(v[2]), Real(v[3]), Real(v[4]), Real(v[5]), g, h}};
            on_curve = curve_point(to_int(curve_kind), shape, Real(chord.turns) * angle);
        }

        Place<Real> place{with_z(on_curve + curve_width * nib, Real(0)), 0};
        if (is_dot) {
            const Vec2<Real> end = as<Real>(t < dot_share / 2 ? chord.from : chord.to);
            place.point = with_z(end + from_polar(dot_radius * depth, two_pi<Real> * nib.x), Real(0));
        } else if (!is_curve) {
            const auto kind = static_cast<Path>(to_int(path));
            place = place_on(chord, kind == Path::none ? Path::cubic : kind, submode == 15, t);
            const Vec2<Real> p = styled(choose(kind == Path::none, in.point(), place.point.xy()), chord,
                                        on_curve, to_int(submode), t, is_heads, is_odd(step), depth);
            place.point =
                with_z(p + line_width * nib,
                       kind == Path::wave && submode == 17 && is_heads ? -place.point.z : place.point.z);
        }

        in.state.is_hidden = !passes(in.constants + table_constants, to_int(filters), chord, place);
        maurer::set_color(in, to_int(gradient), chord, place);
        if (!(is_difference >= 1)) return in.weight * place.point;
        in.state.sum = {};
        return lerp(in.point3(), place.point, in.weight);
    }
};

#undef FLAMBEAU_MAURER_FILTER

}  // namespace flambeau::variations
