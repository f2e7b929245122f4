// The plain attributes of a flame and of an xform, each with its name in a file and its range. Reading,
// writing and checking all go through these lists.
#pragma once

#include <array>
#include <limits>
#include <string_view>

#include "genome/genome.h"

namespace flambeau {

/// Both ends are included, except a `low` that is `open`.
struct Range {
    double low = -std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::max();
    bool open = false;
};

constexpr Range above_zero(double high = Range{}.high) {
    return {0, high, true};
}

inline constexpr int max_side = 65536;
inline constexpr int max_supersample = 16;

constexpr auto names_of(FilterShape /*tag*/) {
    return std::to_array<std::string_view>({"gaussian", "hermite", "box", "triangle", "bell", "bspline",
                                            "lanczos3", "lanczos2", "mitchell", "blackman", "catrom",
                                            "hamming", "hanning", "quadratic"});
}

constexpr auto names_of(PaletteMode /*tag*/) {
    return std::to_array<std::string_view>({"step", "linear"});
}

constexpr auto names_of(Interpolation /*tag*/) {
    return std::to_array<std::string_view>({"linear", "smooth"});
}

constexpr auto names_of(InterpolationType /*tag*/) {
    return std::to_array<std::string_view>({"log", "linear", "old", "older"});
}

constexpr auto names_of(PaletteInterpolation /*tag*/) {
    return std::to_array<std::string_view>({"hsv_circular", "hsv", "rgb", "sweep"});
}

constexpr auto names_of(TemporalFilter /*tag*/) {
    return std::to_array<std::string_view>({"box", "gaussian", "exp"});
}

constexpr auto names_of(MotionFunction /*tag*/) {
    return std::to_array<std::string_view>({"sin", "triangle", "hill"});
}

/// Calls `visit(name, field, range)` for each. A field is a number, an array of numbers or an enumeration.
template <class SomeGenome, class Visit>
void for_each_flame_field(SomeGenome& genome, Visit visit) {
    visit("time", genome.time, Range{});
    visit("size", genome.camera.size, Range{1, max_side});
    visit("center", genome.camera.center, Range{});
    visit("scale", genome.camera.scale, above_zero());
    visit("zoom", genome.camera.zoom, Range{-64, 64});
    visit("rotate", genome.camera.rotate, Range{});
    visit("supersample", genome.supersample, Range{1, max_supersample});
    visit("filter", genome.filter.radius, Range{0, 32});
    visit("filter_shape", genome.filter.shape, Range{});
    visit("quality", genome.quality, above_zero());
    visit("passes", genome.passes, Range{1, 10000});
    visit("background", genome.tone.background, Range{});
    visit("brightness", genome.tone.brightness, Range{0});
    visit("gamma", genome.tone.gamma, above_zero());
    visit("gamma_threshold", genome.tone.gamma_threshold, Range{});
    visit("vibrancy", genome.tone.vibrancy, Range{});
    visit("highlight_power", genome.tone.highlight_power, Range{});
    visit("estimator_radius", genome.estimator.radius, Range{0, 256});
    visit("estimator_minimum", genome.estimator.minimum, Range{0, 256});
    visit("estimator_curve", genome.estimator.curve, Range{});
    visit("bilateral_radius", genome.bilateral.radius, Range{0, 16});
    visit("bilateral_color", genome.bilateral.color, above_zero(1e9));
    visit("bilateral_density", genome.bilateral.density, above_zero(1e9));
    visit("bilateral_power", genome.bilateral.power, above_zero(2));
    visit("bilateral_gradient", genome.bilateral.gradient, Range{-100, 100});
    visit("palette_mode", genome.palette_mode, Range{});
    visit("interpolation", genome.animation.interpolation, Range{});
    visit("interpolation_type", genome.animation.type, Range{});
    visit("palette_interpolation", genome.animation.palette, Range{});
    visit("hsv_rgb_palette_blend", genome.animation.rgb_share, Range{});
    visit("temporal_samples", genome.animation.temporal_samples, Range{-2e9, 2e9});
    visit("temporal_filter_type", genome.animation.temporal_filter, Range{});
    visit("temporal_filter_width", genome.animation.temporal_filter_width, Range{});
    visit("temporal_filter_exp", genome.animation.temporal_filter_exp, Range{});
}

/// Up to here a sample's weight, opacity^3.32, fits the sums that the GPU keeps.
inline constexpr double max_opacity = 3;

template <class SomeXform, class Visit>
void for_each_xform_field(SomeXform& xform, Visit visit) {
    visit("weight", xform.weight, Range{0, 1e100});
    visit("color", xform.color, Range{});
    visit("color_speed", xform.color_speed, Range{});
    visit("animate", xform.animate, Range{});
    visit("opacity", xform.opacity, Range{0, max_opacity});
}

inline std::array<double, 6> coefficients(const Affine& a) {
    return {a.xx, a.xy, a.yx, a.yy, a.ox, a.oy};
}

}  // namespace flambeau
