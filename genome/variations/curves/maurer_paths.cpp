#include "genome/variations/curves/maurer_paths.h"

#include <array>
#include <cmath>

#include "genome/variations/shared/shape_builder.h"

namespace flambeau::variations::maurer {
namespace {

using Point = Vec2<double>;
using Terms = std::array<Vec3<double>, 4>;

// The values of `render_mode`. Each stands for the modes up to the next, and 11 is a cardinal spline.
enum Mode : u8 {
    circles = 2,
    ellipses = 3,
    sine_waves = 4,
    bezier = 5,
    shuffled_cardinal = 6,
    sequin = 9,
    hermite = 10,
    catmull_rom = 12,
    nonuniform = 13,
    kochanek_bartels = 16,
    radial_hermite = 17,
    shuffled_kochanek_bartels = 22,
    unscaled_hermite = 25,
};

// These submodes stand the path up from the chord, along z.
constexpr int upright = 15, upright_both_ways = 17;

Vec3<double> flat(Point p) {
    return with_z(p, 0.0);
}

Point left_of(Point p) {
    return {-p.y, p.x};
}

Terms hermite_terms(Point from, Point to, Point leaving, Point arriving) {
    return {flat(from), flat(leaving), flat(3.0 * (to - from) - 2.0 * leaving - arriving),
            flat(2.0 * (from - to) + leaving + arriving)};
}

Terms wave_terms(const Figure& figure, Point from, Point to) {
    const auto [first, second, third] = figure.modifiers.all;
    const Point half = 0.5 * (to - from);
    const double radius = length(half);
    const Vec3<double> middle = flat(from + half);
    const Vec3<double> up{0, 0, radius};
    const bool is_upright = figure.submode == upright;
    if (figure.mode == circles && is_upright) return {middle, {}, -1.0 * flat(half), -1.0 * up};
    if (figure.mode == circles) return {middle, {}, {0, -radius, 0}, {-radius, 0, 0}};
    if (figure.mode == ellipses)
        return {middle, {}, first * flat(half), second / 2 * (is_upright ? -1.0 * up : flat(left_of(half)))};
    const Vec3<double> swing =
        first / 2 * (is_upright || figure.submode == upright_both_ways ? up : flat(left_of(half)));
    return {flat(from) - cos(pi<double> * second) * swing, flat(to - from), swing, {}};
}

Terms bezier_terms(const Figure& figure, Point from, Point to) {
    const auto [first, second, third] = figure.modifiers.all;
    const Point control = rotated((1 - first) / 2 * (from + to), -two_pi<double> * second);
    const Point span = to - from;
    const std::array<Point, 3> plain{from, 2.0 * (control - from), from + to - 2.0 * control};
    if (figure.submode == upright)
        return {with_z(from, from.y), with_z(span, plain[1].y), {0, 0, plain[2].y}, {}};
    Terms terms{flat(from), flat(plain[1]), flat(plain[2]), {}};
    for (int i = 1; i < 3 && figure.submode == upright_both_ways; ++i)
        terms[i] = {plain[i].x, plain[i].x * span.y / span.x, dot(plain[i], left_of(span)) / length(span)};
    return terms;
}

// Returns a spline that takes its tangents from the points before and after the chord.
Terms spline_terms(const Figure& figure, Point before, Point from, Point to, Point after) {
    const auto [tension, second, bias] = figure.modifiers.all;
    const int mode = figure.mode;
    const int shuffle =
        mode < sequin ? mode - shuffled_cardinal + 1 : max(mode - shuffled_kochanek_bartels + 1, 0);
    if ((shuffle & 2) != 0) std::swap(before, after);
    if ((shuffle & 1) != 0) {
        before = swapped(before);
        after = swapped(after);
    }
    const Point a = from - before;
    const Point b = to - from;
    const Point c = after - to;
    const double scale = mode == catmull_rom ? 1 : 1 - tension;
    if (mode <= catmull_rom) return hermite_terms(from, to, scale / 2 * (a + b), scale / 2 * (b + c));
    if (mode >= kochanek_bartels) {
        const double early = scale * (1 + bias) / 2;
        const double late = scale * (1 - bias) / 2;
        return hermite_terms(from, to, early * (1 + second) * a + late * (1 - second) * b,
                             early * (1 - second) * b + late * (1 + second) * c);
    }
    const double alpha = std::array{second, 1.0, 0.5}.at(mode - nonuniform);
    const auto tangent = [&](Point p, Point q) {
        const double p_time = pow(length(p), alpha);
        const double q_time = pow(length(q), alpha);
        return scale * pow(length(b), alpha) *
               (1 / p_time * p + 1 / q_time * q - 1 / (p_time + q_time) * (p + q));
    };
    return hermite_terms(from, to, tangent(a, b), tangent(b, c));
}

// Returns the tangent at one end of a Hermite spline, whose chord starts at `t`.
Point hermite_tangent(const Figure& figure, double t, bool is_end) {
    const auto [tension, second, third] = figure.modifiers.all;
    const auto [a, b, c] = take_from<3>(figure.shape.all).all;
    const int kind = figure.tangent_mode;
    const int radial_form = figure.mode - radial_hermite;
    const auto time_of = [&](bool is_late, double outwards) {
        return is_late ? t + figure.step + outwards : t - outwards;
    };
    const Point end = figure.at(time_of(is_end, 0));
    if (figure.mode == unscaled_hermite) return figure.step * figure.tangent_at(time_of(is_end, 0));

    const double outwards =
        (kind == 10 ? second * degree<double> : 0) + (kind == 11 ? second * figure.step : 0);
    const double time = time_of(is_end != (radial_form == 4), outwards);
    Point tangent = figure.tangent_at(time);
    // These forms leave out the change of the rose's radius, and mirror what is left.
    if (radial_form >= 0) {
        tangent = left_of(from_polar(cos(a / b * time) + c, time));
        tangent = {(radial_form & 1) != 0 ? -tangent.x : tangent.x,
                   (radial_form & 2) != 0 ? -tangent.y : tangent.y};
    }
    if (kind >= 5 && kind <= 8) tangent = end - left_of(tangent - end);
    if (kind == 9) tangent = end + rotated(tangent - end, (is_end ? third : second) * degree<double>);
    if (kind == 12) tangent = {second * tangent.x, third * tangent.y};
    if (kind >= 2 && kind <= 8 && kind % 2 == 0) tangent = 1 / length(tangent) * tangent;
    const bool is_unscaled = kind == 3 || kind == 4 || kind == 7 || kind == 8;
    return (1 - tension) * (is_unscaled ? 1 : figure.step) * tangent;
}

Terms terms_of(const Figure& figure, double t, Point from, Point to) {
    const int mode = figure.mode;
    if (mode < circles || mode > unscaled_hermite || figure.path() == Path::none)
        return {flat(from), flat(to - from), {}, {}};
    if (mode < bezier) return wave_terms(figure, from, to);
    if (mode == bezier) return bezier_terms(figure, from, to);
    if (mode == hermite || mode == unscaled_hermite ||
        (mode >= radial_hermite && mode < shuffled_kochanek_bartels))
        return hermite_terms(from, to, hermite_tangent(figure, t, false), hermite_tangent(figure, t, true));
    const Point before = figure.at(t - figure.step);
    const Point after = figure.at(t + 2 * figure.step);
    if (mode != sequin) return spline_terms(figure, before, from, to, after);
    return {
        {{arc_between(from - before, to - before), arc_between(after - from, after - to), 0}, {}, {}, {}}};
}

}  // namespace

double arc_between(Point a, Point b) {
    return abs(atan2(dot(left_of(a), b), dot(a, b)));
}

Point Figure::tangent_at(double t) const {
    if (curve != rose) return {std::nan(""), std::nan("")};
    const double k = shape.all[0] / shape.all[1];
    return from_polar(-k * sin(k * t), t) + left_of(at(t));
}

Path Figure::path() const {
    switch (mode) {
        case circles: return Path::circle;
        case ellipses: return Path::ellipse;
        case sine_waves: return Path::wave;
        case sequin: return Path::sequin;
        case hermite:
        case unscaled_hermite: return curve == rose ? Path::cubic : Path::none;
        default: return Path::cubic;
    }
}

Chord Figure::chord_from(double t) const {
    using shape_table::as, shape_table::stored;
    const Point from = at(t);
    const Point to = at(t + step);
    Chord chord{};
    chord.from = as<float>(from);
    chord.to = as<float>(to);
    const Terms terms = terms_of(*this, t, from, to);
    for (int i = 0; i < 4; ++i) chord.terms[i] = as<float>(terms[i]);
    chord.rate = stored(two_pi<double> * (mode == sine_waves ? modifiers.all[1] : 1));
    chord.turns = stored(turns);
    for (int i = 0; i < 6; ++i) chord.curve[i] = stored(shape.all[i]);
    chord.slant = stored(abs(abs(angle_of(to - from)) / half_pi<double> - 1));
    chord.arc = stored(arc_between(from, to));
    chord.speed = curve == rose ? stored(length(tangent_at(t))) : 0;
    chord.start = stored(t / two_pi<double>);
    return chord;
}

}  // namespace flambeau::variations::maurer
