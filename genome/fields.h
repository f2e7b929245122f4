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

constexpr auto names_of(Stage /*tag*/) {
    return std::to_array<std::string_view>({"pre", "regular", "post"});
}

constexpr auto names_of(Lens /*tag*/) {
    return std::to_array<std::string_view>({"two_sided", "one_sided"});
}

constexpr auto names_of(FilterStyle /*tag*/) {
    return std::to_array<std::string_view>({"flam3", "plain", "narrow", "wide"});
}

constexpr auto names_of(PaletteSpan /*tag*/) {
    return std::to_array<std::string_view>({"bins", "ends", "nearest", "inner"});
}

constexpr auto names_of(OpacityRule /*tag*/) {
    return std::to_array<std::string_view>({"curved", "weight", "chance"});
}

constexpr auto names_of(Strays /*tag*/) {
    return std::to_array<std::string_view>({"reseeded", "lost"});
}

constexpr auto names_of(Guards /*tag*/) {
    return std::to_array<std::string_view>({"flam3", "zero"});
}

/// Calls `visit(name, field, range)` for each of flam3's. A field is a number, an array or an enumeration.
template <class SomeGenome, class Visit>
void for_each_flam3_field(SomeGenome& genome, Visit visit) {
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
    visit("palette_mode", genome.palette_mode, Range{});
    visit("interpolation", genome.animation.interpolation, Range{});
    visit("interpolation_type", genome.animation.type, Range{});
    visit("palette_interpolation", genome.animation.palette, Range{});
    visit("hsv_rgb_palette_blend", genome.animation.rgb_share, Range{});
    visit("temporal_samples", genome.animation.temporal_samples, Range{-2e9, 2e9});
    visit("temporal_filter_type", genome.animation.temporal_filter, Range{});
    visit("temporal_filter_width", genome.animation.temporal_filter_width, Range{-1e9, 1e9});
    visit("temporal_filter_exp", genome.animation.temporal_filter_exp, Range{});
}

template <class SomeGenome, class Visit>
void for_each_further_field(SomeGenome& genome, Visit visit) {
    visit("bilateral_radius", genome.bilateral.radius, Range{0, 16});
    visit("bilateral_color", genome.bilateral.color, above_zero(1e9));
    visit("bilateral_density", genome.bilateral.density, above_zero(1e9));
    visit("bilateral_power", genome.bilateral.power, above_zero(2));
    visit("bilateral_gradient", genome.bilateral.gradient, Range{-100, 100});
    auto& projection = genome.camera.projection;
    visit("cam_zpos", projection.z_position, Range{});
    visit("cam_pitch", projection.pitch, Range{});
    visit("cam_yaw", projection.yaw, Range{});
    visit("cam_bank", projection.bank, Range{});
    visit("cam_pos_x", projection.offset[0], Range{});
    visit("cam_pos_y", projection.offset[1], Range{});
    visit("cam_pos_z", projection.offset[2], Range{});
    visit("cam_perspective", projection.perspective, Range{});
    visit("cam_dof", projection.blur, Range{});
    visit("cam_dof_scale", projection.blur_scale, Range{});
    visit("blur_curve", projection.blur_curve, Range{});
    visit("cam_focus", projection.focus, Range{});
    visit("cam_lens", projection.lens, Range{});
    visit("filter_style", genome.filter.style, Range{});
    visit("filter_alpha_radius", genome.filter.alpha_radius, Range{0, 32});
    visit("antialias_amount", genome.filter.jitter_share, Range{});
    visit("antialias_radius", genome.filter.jitter_radius, Range{});
    visit("log_gain", genome.log_density.gain, Range{0, 1e6});
    visit("contrast", genome.log_density.contrast, above_zero(1e9));
    visit("logscale_k2", genome.log_density.fixed_scale, Range{0});
    visit("low_density_brightness", genome.log_density.glow, Range{});
    visit("palette_level", genome.tone.palette_level, Range{0, 1e9});
    visit("white_level", genome.tone.white_level, above_zero());
    visit("balancing_red", genome.tone.balance[0], Range{0});
    visit("balancing_green", genome.tone.balance[1], Range{0});
    visit("balancing_blue", genome.tone.balance[2], Range{0});
    visit("fg_opacity", genome.tone.foreground_opacity, Range{});
    visit("saturation", genome.tone.saturation, Range{});
    visit("palette_span", genome.palette_span, Range{});
    visit("fuse", genome.game.fuse, Range{0, 2e9});
    visit("sub_batch_size", genome.game.life, Range{1, 2e9});
    visit("opacity_rule", genome.game.opacity, Range{});
    visit("strays", genome.game.strays, Range{});
    visit("guards", genome.game.guards, Range{});
    visit("bilateral_share", genome.bilateral.share, Range{0, 1});
    visit("blur_curve_share", projection.blur_curve_share, Range{0, 1});
    visit("logscale_k2_share", genome.log_density.fixed_share, Range{0, 1});
}

template <class SomeGenome, class Visit>
void for_each_flame_field(SomeGenome& genome, Visit visit) {
    for_each_flam3_field(genome, visit);
    for_each_further_field(genome, visit);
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
    visit("var_color", xform.direct_color, Range{});
}

inline std::array<double, 6> coefficients(const Affine& a) {
    return {a.xx, a.xy, a.yx, a.yy, a.ox, a.oy};
}

}  // namespace flambeau
