#include "genome/formats/cuburn/spline.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/parse.h"
#include "genome/easing.h"
#include "genome/variations/catalog.h"

namespace flambeau::cuburn {
namespace {

constexpr double pi = std::numbers::pi;

constexpr Kind magnitude(double absent = 1) {
    return {absent, true};
}

constexpr Kind angle(double absent, double period) {
    return {absent, false, period};
}

Kind kind_of_parameter(std::string_view variation, std::string_view parameter) {
    static const std::map<std::string_view, Kind> special{{"bent2_x", magnitude()},
                                                          {"bent2_y", magnitude()},
                                                          {"blob_high", magnitude()},
                                                          {"blob_low", magnitude()},
                                                          {"blob_waves", magnitude()},
                                                          {"cell_size", magnitude()},
                                                          {"cpow_power", magnitude()},
                                                          {"cpow_r", magnitude()},
                                                          {"curve_xlength", magnitude()},
                                                          {"curve_ylength", magnitude()},
                                                          {"escher_beta", angle(0, 2 * pi)},
                                                          {"julian_dist", magnitude()},
                                                          {"julian_power", magnitude()},
                                                          {"juliascope_dist", magnitude()},
                                                          {"juliascope_power", magnitude()},
                                                          {"oscilloscope_amplitude", magnitude()},
                                                          {"oscilloscope_frequency", magnitude(pi)},
                                                          {"parabola_height", magnitude()},
                                                          {"parabola_width", magnitude()},
                                                          {"perspective_angle", angle(0, 4)},
                                                          {"perspective_dist", magnitude()},
                                                          {"radial_blur_angle", angle(0, 4)},
                                                          {"rectangles_x", {}},
                                                          {"rectangles_y", {}},
                                                          {"super_shape_n1", magnitude()},
                                                          {"waves2_freqx", magnitude(pi)},
                                                          {"waves2_freqy", magnitude(pi)},
                                                          {"waves2_scalex", magnitude()},
                                                          {"waves2_scaley", magnitude()},
                                                          {"wedge_count", magnitude()}};
    const std::string name = std::string(variation) + '_' + std::string(parameter);
    Kind kind;
    if (const auto found = special.find(name); found != special.end()) {
        kind = found->second;
    } else if (const std::optional<ParameterPlace> place = find_parameter(name)) {
        kind.absent = place->variation->parameters[place->index].default_value;
    }
    kind.is_parameter = true;
    return kind;
}

// Magnitudes are interpolated as logarithms down to here, and as they are below.
constexpr double elbow = 1.0 / 16;

double compressed(double value) {
    return std::abs(value) > elbow ? std::copysign(1 + std::log2(std::abs(value) / elbow), value)
                                   : value / elbow;
}

double expanded(double value) {
    return std::abs(value) > 1 ? std::copysign(elbow * std::exp2(std::abs(value) - 1), value) : value * elbow;
}

}  // namespace

Kind kind_of(std::string_view key) {
    static const std::vector<std::pair<std::string_view, Kind>> by_ending{
        {"_affine.angle", angle(45, 360)},
        {"_affine.spread", angle(45, 360)},
        {"magnitude.x", magnitude()},
        {"magnitude.y", magnitude()},
        {"color_speed", {0.5}},
        {"opacity", magnitude()},
        {"camera.rotation", angle(0, 360)},
        {"camera.scale", magnitude()},
        {"camera.spp", magnitude()},
        {"camera.dither_width", magnitude()},
        {"time.frame_width", magnitude()},
        {"bilateral.spatial_std", magnitude(6)},
        {"bilateral.color_std", magnitude(0.05)},
        {"bilateral.density_std", magnitude(1.5)},
        {"bilateral.density_pow", magnitude(0.8)},
        {"bilateral.gradient", magnitude(4)},
        {"colorclip.gamma", magnitude(4)},
        {"colorclip.gamma_threshold", {0.01}},
        {"colorclip.highlight_power", {-1}},
        {"colorclip.vibrance", magnitude()},
        {"de.radius", magnitude(11)},
        {"de.minimum", magnitude(0)},
        {"de.curve", magnitude(0.6)},
        {"logscale.brightness", magnitude(4)}};
    const std::vector<std::string_view> parts = split(key, ".");
    const std::size_t count = parts.size();
    if (count >= 3 && parts[count - 3] == "variations")
        return parts.back() == "weight" ? Kind{} : kind_of_parameter(parts[count - 2], parts.back());
    if (count >= 2 && parts[count - 2] == "chaos") return {1};
    const auto found =
        std::ranges::find_if(by_ending, [&](const auto& entry) { return key.ends_with(entry.first); });
    return found == by_ending.end() ? Kind{} : found->second;
}

Spline::Spline(End from, End to, std::map<double, double> inner, bool is_magnitude)
    : is_magnitude_(is_magnitude), starts_moving_(from.slope != 0) {
    if (from.value == to.value && from.slope == 0 && to.slope == 0 && inner.empty()) {
        knots_ = {{0, from.value}};
        return;
    }
    inner[0] = from.value;
    inner[1] = to.value;
    for (const auto& [time, value] : inner) knots_.push_back({time, value});
    // A knot's slope is that of the line between its neighbours, so an outer neighbour sets an end's.
    const Knot second = knots_[1];
    const Knot last_but_one = knots_[knots_.size() - 2];
    if (knots_.front().time == 0)
        knots_.insert(knots_.begin(), {-2, second.value - (second.time + 2) * from.slope});
    if (knots_.back().time == 1)
        knots_.push_back({3, last_but_one.value + (3 - last_but_one.time) * to.slope});
}

double Spline::at(double time) const {
    if (knots_.size() == 1) return knots_[0].value;
    const auto to = std::ranges::lower_bound(knots_.begin() + 2, knots_.end() - 2, time, {}, &Knot::time);
    const auto from = to - 1;
    const double span = to->time - from->time;
    const auto tangent = [&](auto knot) {
        const double slope = (knot[1].value - knot[-1].value) / (knot[1].time - knot[-1].time);
        return span * slope / (is_magnitude_ ? std::max(std::abs(knot->value), elbow) : 1);
    };
    const double first = is_magnitude_ ? compressed(from->value) : from->value;
    const double rise = (is_magnitude_ ? compressed(to->value) : to->value) - first;
    const double t = (time - from->time) / span;
    if (t == 0) return from->value;
    const double value = first + hermite(t, rise, tangent(from), tangent(to));
    return is_magnitude_ ? expanded(value) : value;
}

}  // namespace flambeau::cuburn
