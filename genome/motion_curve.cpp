#include "genome/motion_curve.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace flambeau {
namespace {

using Keys = std::span<const CurveKey>;

// The control points of a cubic Bézier arc, in frames and values alike.
using Arc = std::array<CurveKey, 4>;

CurveKey moved(CurveKey key, double share, CurveKey from, CurveKey to) {
    return {key.frame + share * (to.frame - from.frame), key.value + share * (to.value - from.value)};
}

CurveKey between(CurveKey from, CurveKey to, double share) {
    return {std::lerp(from.frame, to.frame, share), std::lerp(from.value, to.value, share)};
}

Arc spline_arc(Keys keys, std::size_t index) {
    const CurveKey from = keys[index];
    const CurveKey to = keys[index + 1];
    return {from, moved(from, 1.0 / 6, keys[index == 0 ? 0 : index - 1], to),
            moved(to, -1.0 / 6, from, keys[std::min(index + 2, keys.size() - 1)]), to};
}

// The parabola round an inner key runs between the middles of the lines to its neighbours.
Arc parabola_arc(Keys keys, std::size_t index) {
    const CurveKey corner = keys[index + 1];
    const CurveKey from = between(keys[index], corner, index == 0 ? 0 : 0.5);
    const CurveKey to = between(keys[index + 2], corner, index + 3 == keys.size() ? 0 : 0.5);
    return {from, between(from, corner, 2.0 / 3), between(to, corner, 2.0 / 3), to};
}

CurveKey point_on(Arc arc, double share) {
    for (std::size_t count = arc.size() - 1; count > 0; --count) {
        for (std::size_t i = 0; i < count; ++i) arc[i] = between(arc[i], arc[i + 1], share);
    }
    return arc[0];
}

double on_line(CurveKey from, CurveKey to, double frame) {
    const double length = to.frame - from.frame;
    return length < 1e-8 ? from.value : std::lerp(from.value, to.value, (frame - from.frame) / length);
}

int chords_in_arc(Keys keys) {
    // Beyond this many, the chords cannot be told from the arc.
    constexpr double most = 4096;
    double longest = 0;
    for (std::size_t i = 1; i < keys.size(); ++i)
        longest = std::max(longest, keys[i].frame - keys[i - 1].frame);
    return static_cast<int>(std::clamp(std::round(1.6 * longest), 3.0, most));
}

// JWildfire cuts the arcs into chords, and follows the first whose end, rounded to a frame, lies ahead. A
// fractal shows a change of a thousandth, so the same chords are followed here.
double on_arcs(Keys keys, Easing easing, double frame) {
    const bool is_spline = easing == Easing::spline;
    const int chords = chords_in_arc(keys);
    const auto is_ahead = [frame](CurveKey point) { return std::round(point.frame) > frame; };
    for (std::size_t i = 0; i + (is_spline ? 1 : 2) < keys.size(); ++i) {
        const Arc arc = is_spline ? spline_arc(keys, i) : parabola_arc(keys, i);
        if (std::ranges::none_of(arc, is_ahead)) continue;
        CurveKey last = arc[0];
        for (int chord = 1; chord <= chords; ++chord) {
            const CurveKey point = point_on(arc, static_cast<double>(chord) / chords);
            if (is_ahead(point)) return on_line(last, point, frame);
            last = point;
        }
    }
    return keys.back().value;
}

}  // namespace

double MotionCurve::at(double frame) const {
    if (keys.empty()) return 0;
    const auto [first, last] = std::ranges::minmax(keys, {}, &CurveKey::frame);
    if (frame <= first.frame) return keys.front().value;
    if (frame >= last.frame) return keys.back().value;
    if (easing != Easing::linear && keys.size() > 2) return on_arcs(keys, easing, frame);
    const auto next = std::ranges::find_if(keys, [frame](CurveKey key) { return key.frame > frame; });
    return next == keys.begin() ? next->value : on_line(*(next - 1), *next, frame);
}

}  // namespace flambeau
