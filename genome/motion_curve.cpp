#include "genome/motion_curve.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "base/parse.h"

namespace flambeau {
namespace {

constexpr std::string_view xaos_prefix = "chaos.";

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

// Tells whether the curve has keys at both frames, and only rises or only falls between them.
bool is_monotonic_between(const MotionCurve& curve, double first, double last) {
    const auto from = std::ranges::find(curve.keys, first, &CurveKey::frame);
    const auto to = std::ranges::find(from, curve.keys.end(), last, &CurveKey::frame);
    return to != curve.keys.end() && from->value != to->value &&
           (std::ranges::is_sorted(from, to + 1, {}, &CurveKey::value) ||
            std::ranges::is_sorted(from, to + 1, std::greater(), &CurveKey::value));
}

// The two keys between which a frame lies, once any repeats are taken off it.
class Segment {
public:
    Segment(const MotionCurve& curve, double frame) : curve_(curve), keys_(curve.keys), frame_(frame) {
        const double first = keys_.front().frame;
        const double last = keys_.back().frame;
        if (curve.extrapolation != Extrapolation::hold && first < last && (frame < first || frame > last)) {
            const double laps = std::ceil((frame - last) / (last - first));
            frame_ -= laps * (last - first);
            if (curve.extrapolation == Extrapolation::bounce && std::fmod(laps, 2) != 0) {
                frame_ = first + last - frame_;
                direction_ = -1;
            }
        }
        is_between_keys_ = frame_ > first && frame_ < last;
        if (is_between_keys_) {
            index_ = static_cast<std::size_t>(std::ranges::upper_bound(keys_, frame_, {}, &CurveKey::frame) -
                                              keys_.begin() - 1);
        } else if (frame_ > first) {
            index_ = keys_.size() - 1;
        }
    }

    double value() const { return is_between_keys_ ? value_after(progress(frame_), frame_) : from().value; }

    // The frames that `log_magnification` takes count from this one.
    double paced_value(const std::function<double(double)>& log_magnification, bool follows_zoom) const {
        if (!is_between_keys_ || frame_ == from().frame) return value();
        const auto way = [&](double end) {
            if (!follows_zoom) return way_to(end, log_magnification);
            return std::expm1(log_magnification(0) - level_near(end, log_magnification));
        };
        const double gone = -way(from().frame);
        const double share = gone / (gone + way(to().frame));
        if (!std::isfinite(share)) return value();
        return value_after(share, std::lerp(from().frame, to().frame, share));
    }

    // A line that was keyed together with a zoom takes the zoom's easing, so the target stays on one pixel.
    bool is_keyed_with(const MotionCurve& zoom) const {
        return is_between_keys_ && easing() == Easing::linear &&
               is_monotonic_between(zoom, from().frame, to().frame);
    }

private:
    const CurveKey& from() const { return keys_[index_]; }
    const CurveKey& to() const { return keys_[index_ + 1]; }
    Easing easing() const { return from().easing.value_or(curve_.easing); }
    double progress(double frame) const { return eased(easing(), from().frame, to().frame, frame); }

    // A zoom that repeats jumps at its keys, so it is read just short of them.
    double level_near(double frame, const std::function<double(double)>& log_magnification) const {
        return log_magnification(direction_ * (frame - frame_) * (1 - 1e-9));
    }

    // Returns the progress up to `end`, each piece weighted by the width of the view. The sum is exact where
    // the zoom has this segment's keys and easing.
    double way_to(double end, const std::function<double(double)>& log_magnification) const {
        constexpr int pieces = 12;
        const double first = log_magnification(0);
        double way = 0;
        double last_frame = frame_;
        double last = first;
        for (int i = 1; i <= pieces; ++i) {
            const double frame = std::lerp(frame_, end, 1.0 * i / pieces);
            const double now = level_near(frame, log_magnification);
            const double mean_width =
                std::exp(first - last) * (now == last ? 1 : std::expm1(last - now) / (last - now));
            way += mean_width * (progress(frame) - progress(last_frame));
            last_frame = frame;
            last = now;
        }
        return way;
    }

    // An easing acts on levels, which are the values or their logarithms.
    double rise_after(std::size_t index) const {
        const double value = keys_[index].value;
        const double next = keys_[index + 1].value;
        return curve_.is_exponential() ? std::log(next / value) : next - value;
    }

    // The harmonic mean of the slopes on either side keeps the spline from going beyond a key.
    double slope_at(std::size_t index) const {
        const std::size_t segments = keys_.size() - 1;
        if (index % segments == 0 && curve_.extrapolation != Extrapolation::repeat) return 0;
        const auto slope_after = [&](std::size_t i) {
            return rise_after(i) / std::max(keys_[i + 1].frame - keys_[i].frame, 1e-8);
        };
        const double before = slope_after((index + segments - 1) % segments);
        const double after = slope_after(index % segments);
        return before * after > 0 ? 2 / (1 / before + 1 / after) : 0;
    }

    double value_after(double share, double frame) const {
        if (easing() > Easing::smooth && keys_.size() > 2) {
            if (!curve_.is_exponential()) return on_arcs(keys_, easing(), frame);
            std::vector<CurveKey> levels = curve_.keys;
            for (CurveKey& key : levels) key.value = std::log(key.value);
            return std::exp(on_arcs(levels, easing(), frame));
        }
        if (share == 1) return to().value;
        const double length = to().frame - from().frame;
        const double rise =
            easing() == Easing::smooth
                ? hermite(share, rise_after(index_), length * slope_at(index_), length * slope_at(index_ + 1))
                : share * rise_after(index_);
        return curve_.is_exponential() ? from().value * std::exp(rise) : from().value + rise;
    }

    const MotionCurve& curve_;
    Keys keys_;
    double frame_;
    double direction_ = 1;
    std::size_t index_ = 0;
    bool is_between_keys_;
};

}  // namespace

std::optional<std::size_t> xaos_target_of(const MotionCurve& curve) {
    if (!curve.path.starts_with(xaos_prefix)) return std::nullopt;
    return parse_number<std::size_t>(std::string_view(curve.path).substr(xaos_prefix.size()));
}

void renumber_xaos_curves(MotionCurves& curves,
                          const std::function<std::optional<std::size_t>(std::size_t)>& renumbered) {
    for (MotionCurve& curve : std::exchange(curves, {})) {
        if (const std::optional<std::size_t> target = xaos_target_of(curve)) {
            const std::optional<std::size_t> number = renumbered(*target);
            if (!number) continue;
            curve.path = std::string(xaos_prefix) + std::to_string(*number);
        }
        curves.push_back(std::move(curve));
    }
}

double MotionCurve::at(double frame) const {
    return keys.empty() ? 0 : Segment(*this, frame).value();
}

double MotionCurve::at(double frame, std::span<const MotionCurve* const> zooms) const {
    if (keys.empty() || zooms.empty()) return at(frame);
    const auto log_magnification = [&](double later) {
        double sum = 0;
        for (const MotionCurve* const zoom : zooms) {
            const double value = zoom->at(frame + later);
            sum += zoom->is_exponential() ? std::log(value) : std::numbers::ln2 * value;
        }
        return sum;
    };
    const Segment segment(*this, frame);
    return segment.paced_value(log_magnification, zooms.size() == 1 && segment.is_keyed_with(*zooms[0]));
}

}  // namespace flambeau
