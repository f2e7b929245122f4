#include "genome/fields.h"

#include "genome/develop_rows.h"
#include "genome/field_rows.h"
#include "genome/layer_fields.h"
#include "genome/solid_fields.h"

namespace flambeau {
namespace {

using namespace rows;

constexpr Component size_parts[] = {{"width", "Width"}, {"height", "Height"}};
constexpr Component center_parts[] = {{"x", "Centre x"}, {"y", "Centre y"}};
constexpr Component rgba_parts[] = {rgb_parts[0], rgb_parts[1], rgb_parts[2], {"alpha", "Alpha"}};

// A keyframe has no spline of a curve's.
constexpr Field<Genome> easing_member() {
    Field<Genome> field = FLAME(animation.easing);
    field.spec.choices = field.spec.choices.first(static_cast<std::size_t>(first_spline));
    return field;
}

// A row gives the path, the member, how it is saved, its range, its blending and its control. A control gives
// the label, the help, the usual values, and then the section, the widget and the decimals.
constexpr Field<Genome> flame_rows[] = {
    number("time", FLAME(time), always, any, by_timeline,
           {"Time", "The flame's frame, as a keyframe.", whole(0, 250), Section::keyframe}),
    number("size", FLAME(camera.size, size_parts), always, {1, max_side}, by_timeline,
           {"Size", "The picture's size in pixels.", whole(320, 3840), Section::output}),
    number("center", FLAME(camera.center, center_parts), always, any, linear,
           {"Centre", "The point in the middle of the picture.", real(-2, 2), Section::camera,
            Widget::position}),
    number("scale", FLAME(camera.scale), always, above_zero(), linear,
           {"Scale", "Pixels to a unit, before zoom.", real(1, 2000), Section::camera, Widget::relative}),
    number("zoom", FLAME(camera.zoom), always, {-64, 64}, linear,
           {"Zoom", "Each step doubles the scale and quadruples the samples.", real(-2, 2), Section::camera}),
    number("rotate", FLAME(camera.rotate), always, any, degrees,
           {"Rotation", "Turns the picture, in degrees.", real(-90, 90), Section::camera, Widget::plain, 1}),
    number("supersample", FLAME(supersample), always, {1, max_supersample}, linear,
           {"Supersample", "Histogram bins along a pixel's side.", whole(1, 4), Section::output}),
    number("filter", FLAME(filter.radius), always, {0, 32}, linear,
           {"Filter radius", "The filter's radius in pixels. More is softer.", real(0, 2.5), Section::output,
            Widget::plain, 2}),
    choice("filter_shape", FLAME(filter.shape), always,
           {.label = "Filter shape",
            .help = "The shape of the filter from bins to pixels.",
            .section = Section::output}),
    number("quality", FLAME(quality), always, above_zero(), linear,
           {"Quality", "Iterations for each pixel, before zoom.", whole(100, 10000), Section::output,
            Widget::relative}),
    number("passes", FLAME(passes), always, {1, 10000}, linear,
           {"Passes", "The number of histograms whose log densities are averaged.", whole(1, 10),
            Section::output}),
    number("background", FLAME(tone.background, rgb_parts), always, any, linear,
           {"Background", "The colour behind the flame.", real(0, 1), Section::background, Widget::color}),
    number("brightness", FLAME(tone.brightness), always, not_negative, linear,
           {"Brightness", "Scales the light of the whole flame.", real(0.05, 100), Section::tone,
            Widget::log_slider}),
    number("gamma", FLAME(tone.gamma), always, above_zero(), linear,
           {"Gamma", "More brings out the faint parts.", real(1, 8), Section::tone, Widget::slider}),
    number("gamma_threshold", FLAME(tone.gamma_threshold), always, any, linear,
           {"Threshold", "Fainter than this, gamma eases off, which hides stray specks.", real(0, 0.3),
            Section::tone, Widget::slider}),
    number("vibrancy", FLAME(tone.vibrancy), always, any, linear,
           {"Vibrancy", "Less gives paler colours.", real(0, 1.5), Section::tone, Widget::slider}),
    number("highlight_power", FLAME(tone.highlight_power), always, any, linear,
           {"Highlights", "Above 0, bright parts keep their hue and fade to white.", real(-1, 3),
            Section::tone, Widget::slider}),
    number("estimator_radius", FLAME(estimator.radius), always, {0, 256}, linear,
           {"Radius", "The widest blur of density estimation, in pixels.", real(0, 25), Section::estimator,
            Widget::plain, 2}),
    number("estimator_minimum", FLAME(estimator.minimum), always, {0, 256}, linear,
           {"Minimum", "The narrowest blur of density estimation, in pixels.", real(0, 5), Section::estimator,
            Widget::plain, 2}),
    number("estimator_curve", FLAME(estimator.curve), always, any, linear,
           {"Curve", "More narrows the blur sooner as the density grows.", real(0.1, 1.5), Section::estimator,
            Widget::plain, 2}),
    choice("palette_mode", FLAME(palette_mode), always,
           {"Palette mode", "Whether colours are blended between the palette's entries."}),
    choice("easing", easing_member(), as_extension,
           {.label = "Easing",
            .help = "How the pace changes on the way to the next keyframe.",
            .section = Section::interpolation}),
    choice("camera_interpolation", FLAME(animation.camera), as_extension,
           {.label = "Camera",
            .help = "An exponential zoom to the next keyframe keeps its pace and its target.",
            .section = Section::interpolation}),
    choice("interpolation", FLAME(animation.interpolation), always,
           {.label = "Interpolation",
            .help = "Whether the way to the next keyframe is straight or a spline.",
            .section = Section::interpolation}),
    choice("interpolation_type", FLAME(animation.type), always,
           {.label = "Affine blending",
            .help = "How affines go to the next keyframe's.",
            .section = Section::interpolation}),
    choice("palette_interpolation", FLAME(animation.palette), always,
           {.label = "Palette blending",
            .help = "How the palette goes to the next keyframe's.",
            .section = Section::interpolation}),
    number("hsv_rgb_palette_blend", FLAME(animation.rgb_share), always, any, linear,
           {.label = "RGB share",
            .help = "The share of RGB in a circular blend of palettes.",
            .section = Section::interpolation}),
    number("temporal_samples", FLAME(animation.temporal_samples), always, {-2e9, 2e9}, linear,
           {"Motion blur", "The number of instants in a frame's motion blur.", whole(1, 1000),
            Section::shutter}),
    choice("temporal_filter_type", FLAME(animation.temporal_filter), always,
           {.label = "Shutter shape",
            .help = "How a frame's instants are weighted.",
            .section = Section::shutter}),
    number("temporal_filter_width", FLAME(animation.temporal_filter_width), always, {-1e9, 1e9}, linear,
           {"Shutter time", "How long the shutter is open, in frames.", real(0, 2), Section::shutter}),
    number("temporal_filter_exp", FLAME(animation.temporal_filter_exp), always, any, linear,
           {"Shutter power", "The exponent of the shutter shape `exp`.", real(-4, 4), Section::shutter}),

    number("bilateral_radius", FLAME(bilateral.radius), if_changed, {0, 16}, zero_is_off,
           {"Radius", "The bilateral filter's radius in pixels.", real(0, 5), Section::bilateral,
            Widget::plain, 2},
           FLAME(bilateral.share)),
    number("bilateral_color", FLAME(bilateral.color), if_changed, above_zero(1e9), linear,
           {"Colours", "More lets unlike colours mix.", real(0.01, 0.5), Section::bilateral}),
    number(
        "bilateral_density", FLAME(bilateral.density), if_changed, above_zero(1e9), linear,
        {"Densities", "More lets unlike densities mix.", real(0.1, 5), Section::bilateral, Widget::plain, 2}),
    number("bilateral_power", FLAME(bilateral.power), if_changed, above_zero(2), linear,
           {"Power", "Densities are compared as hits to this power.", real(0.1, 1), Section::bilateral}),
    number("bilateral_gradient", FLAME(bilateral.gradient), if_changed, {-100, 100}, linear,
           {"Edges", "More keeps bright areas from bleeding into dim ones.", real(0, 15), Section::bilateral,
            Widget::plain, 1}),

    number("cam_zpos", FLAME(camera.projection.z_position), if_changed, any, linear,
           {"Z position", "The camera's place along the flame's z axis.", real(-1, 1), Section::projection}),
    number("cam_pitch", FLAME(camera.projection.pitch), if_changed, any, linear,
           {"Pitch", "Turns about the picture's x axis, in radians.", real(-quarter_turn, quarter_turn),
            Section::projection}),
    number("cam_yaw", FLAME(camera.projection.yaw), if_changed, any, linear,
           {"Yaw", "Turns about the flame's z axis, in radians.", real(-quarter_turn, quarter_turn),
            Section::projection}),
    number("cam_bank", FLAME(camera.projection.bank), if_changed, any, linear,
           {"Bank", "The 3D camera's third angle, in radians.", real(-quarter_turn, quarter_turn),
            Section::projection}),
    number("cam_pos_x", FLAME(camera.projection.offset[0]), if_changed, any, linear,
           {"Offset x", "Moves the flame along x after it is turned.", real(-1, 1), Section::projection}),
    number("cam_pos_y", FLAME(camera.projection.offset[1]), if_changed, any, linear,
           {"Offset y", "Moves the flame along y after it is turned.", real(-1, 1), Section::projection}),
    number("cam_pos_z", FLAME(camera.projection.offset[2]), if_changed, any, linear,
           {"Offset z", "Moves the flame along z after it is turned.", real(-1, 1), Section::projection}),
    number("cam_perspective", FLAME(camera.projection.perspective), if_changed, any, linear,
           {"Perspective", "One over the eye's distance.", real(0, 1), Section::projection}),
    number("cam_dof", FLAME(camera.projection.blur), if_changed, any, linear,
           {"Depth of field", "More blurs what is out of focus more.", real(0, 2), Section::projection}),
    number("cam_dof_scale", FLAME(camera.projection.blur_scale), if_changed, any, linear,
           {"Blur scale", "Scales the blur of depth of field.", real(0, 2), Section::focus}),
    number("blur_curve", FLAME(camera.projection.blur_curve), if_changed, any, zero_is_off,
           {"Blur curve", "Unless it is 0, the blur grows from the middle, the slower the larger it is.",
            real(0, 4), Section::focus},
           FLAME(camera.projection.blur_curve_share)),
    number("cam_focus", FLAME(camera.projection.focus), if_changed, any, linear,
           {"Focus", "The depth that is sharp.", real(-1, 1), Section::focus}),
    choice("cam_lens", FLAME(camera.projection.lens), as_extension,
           {.label = "Lens",
            .help = "Whether depth of field blurs on both sides of the focus.",
            .section = Section::focus}),

    choice("filter_style", FLAME(filter.style), as_extension,
           {.label = "Filter style",
            .help = "How the filter's shape and radius become weights.",
            .section = Section::further_filter}),
    number("filter_alpha_radius", FLAME(filter.alpha_radius), as_extension, {0, 32}, zero_is_off,
           {"Alpha radius", "Unless it is 0, alpha has a Gaussian filter of this radius.", real(0, 2.5),
            Section::further_filter}),
    number("antialias_amount", FLAME(filter.jitter_share), if_changed, any, linear,
           {.label = "Jitter",
            .help = "The share of the samples that are moved at random.",
            .section = Section::further_filter}),
    number("antialias_radius", FLAME(filter.jitter_radius), if_changed, any, linear,
           {"Jitter radius", "About how many bins those samples are moved.", real(0, 2),
            Section::further_filter}),

    number("log_gain", FLAME(log_density.gain), as_extension, {0, 1e6}, linear,
           {"Gain", "Scales the log density, as each program does in its own way.", real(0.5, 1.5),
            Section::rules}),
    number("contrast", FLAME(log_density.contrast), if_changed, above_zero(1e9), linear,
           {"Contrast", "The density at which light turns from linear to logarithmic.", real(0.1, 10),
            Section::further_tone}),
    number("logscale_k2", FLAME(log_density.fixed_scale), if_changed, not_negative, zero_is_off,
           {.label = "Fixed scale",
            .help = "Unless it is 0, the density that each hit adds at the full quality.",
            .section = Section::further_tone},
           FLAME(log_density.fixed_share)),
    number("low_density_brightness", FLAME(log_density.glow), if_changed, any, linear,
           {.label = "Glow", .help = "Lifts the bins that have few hits.", .section = Section::further_tone}),
    number("palette_level", FLAME(tone.palette_level), as_extension, {0, 1e9}, linear,
           {"Palette level", "Colours are multiplied by this over the white level.", real(0, 255),
            Section::rules}),
    number("white_level", FLAME(tone.white_level), if_changed, above_zero(), linear,
           {"White level", "Less makes the colours brighter.", real(100, 500), Section::further_tone}),
    number("balancing_red", FLAME(tone.balance[0]), if_changed, not_negative, linear,
           {"Red balance", "Scales the red channel.", real(0, 2), Section::further_tone}),
    number("balancing_green", FLAME(tone.balance[1]), if_changed, not_negative, linear,
           {"Green balance", "Scales the green channel.", real(0, 2), Section::further_tone}),
    number("balancing_blue", FLAME(tone.balance[2]), if_changed, not_negative, linear,
           {"Blue balance", "Scales the blue channel.", real(0, 2), Section::further_tone}),
    number("fg_opacity", FLAME(tone.foreground_opacity), if_changed, any, linear,
           {"Foreground", "More lets the background show through more.", real(0, 2), Section::further_tone}),
    number("saturation", FLAME(tone.saturation), if_changed, any, linear,
           {"Saturation", "This less one is added to the saturation, in HSL.", real(0, 2),
            Section::further_tone}),

    choice("palette_span", FLAME(palette_span), as_extension,
           {.label = "Palette span",
            .help = "How a colour coordinate finds its entry in the palette.",
            .section = Section::rules}),
    number("fuse", FLAME(game.fuse), if_changed, {0, 2e9}, linear,
           {"Fuse", "The hidden steps at the start of a point's life.", whole(15, 100), Section::rules}),
    number("sub_batch_size", FLAME(game.life), if_changed, {1, 2e9}, linear,
           {"Life", "The plotted steps of a point's life.", whole(1000, 10000), Section::rules}),
    choice("opacity_rule", FLAME(game.opacity), as_extension,
           {.label = "Opacity rule",
            .help = "What an xform's opacity does to its samples.",
            .section = Section::rules}),
    choice("strays", FLAME(game.strays), as_extension,
           {.label = "Strays", .help = "What becomes of a point that flies off.", .section = Section::rules}),
    choice("guards", FLAME(game.guards), as_extension,
           {.label = "Guards",
            .help = "How flam3's variations keep from dividing by zero.",
            .section = Section::rules}),

    number("chance_bits", FLAME(game.chance_bits), as_extension, {1, 14}, step,
           {"Chance bits", "The binary digits to which the xforms' chances are rounded.", whole(10, 14),
            Section::rules}),

    number("frame_rate", FLAME(animation.frame_rate), as_extension, {0, 1000}, step,
           {"Sequence's rate",
            "The frames a second of the keyframes or the sequence that this flame begins, or 0 for the usual "
            "rate.",
            whole(24, 60), Section::sequence}),
    number("loop_turns", FLAME(sequence.turns), as_extension, {-1e6, 1e6}, step,
           {"Turns", "The turns in the flame's loop. Below 0 it turns the other way.", whole(-3, 3),
            Section::sequence}),
    number("loop_frames", FLAME(sequence.loop_frames), as_extension, {-1, 1e9}, step,
           {"Loop frames", "The length of the flame's loop in a sequence, or -1 for the usual one.",
            whole(0, 300), Section::sequence}),
    number("morph_frames", FLAME(sequence.morph_frames), as_extension, {-1, 1e9}, step,
           {"Morph frames", "The length of its morph into the next flame, or -1 for the usual one.",
            whole(0, 300), Section::sequence}),

    number("bilateral_share", FLAME(bilateral.share), as_extension, {0, 1}, fade_share,
           {"Bilateral share", "How far a morph has faded the bilateral filter in."}),
    number("blur_curve_share", FLAME(camera.projection.blur_curve_share), as_extension, {0, 1}, fade_share,
           {"Curve share", "How far a morph has faded the blur curve in."}),
    number("logscale_k2_share", FLAME(log_density.fixed_share), as_extension, {0, 1}, fade_share,
           {"Fixed share", "How far a morph has faded the fixed scale in."}),
};

constexpr Field<Xform> xform_rows[] = {
    number("weight", XFORM(weight), always, weight_range, linear,
           {"Weight", "How often the xform is picked, against the others.", real(0.2, 10), Section::xform,
            Widget::relative}),
    number("color", XFORM(color), always, any, fraction,
           {"Colour", "The place in the palette that the xform draws points towards.", real(0, 1),
            Section::xform, Widget::palette_slider}),
    number("color_speed", XFORM(color_speed), always, any, fraction,
           {"Colour speed", "How far towards the xform's colour each step goes.", real(0, 1), Section::xform,
            Widget::slider}),
    number("animate", XFORM(animate), always, any, linear,
           {"Turns in loop", "Whether the affine rotates when the flame's loop is played.", whole(0, 1),
            Section::loop, Widget::checkbox}),
    number("opacity", XFORM(opacity), always, {0, max_opacity}, linear,
           {"Opacity",
            "How much of what the xform plots is seen. For a final xform, the chance that it is applied.",
            real(0, 1), Section::xform, Widget::slider}),
    number("var_color", XFORM(direct_color), if_changed, any, linear,
           {.label = "Direct colour",
            .help = "How far the colour follows the variations that set it.",
            .section = Section::coloring}),
    number("coefs", XFORM(affine, affine_parts), always, any, affine,
           {"Affine", "Where the axes and the origin go before the variations.", real(-1, 1), Section::none,
            Widget::plain, 4}),
    number("post", XFORM(post, affine_parts), if_changed, any, affine,
           {"Post affine", "Where the axes and the origin go after the variations.", real(-1, 1),
            Section::none, Widget::plain, 4}),
};

constexpr auto itself = [](auto& entry) -> auto& { return entry; };

constexpr Field<Color> palette_row =
    number("palette", member<Color>(itself, rgba_parts), always, any, color,
           {"Palette", "A channel of one of the palette's colours, from 0 to 255.", whole(0, 255)});

constexpr Field<Curves::value_type> curve_row =
    number("curves", member<Curves::value_type>(itself, rgb_parts), as_extension, {0, 1}, linear,
           {"Curves", "What a channel becomes at one of the even steps from black to white."});

constexpr ParameterSpec xaos_row{weight_range,
                                 linear,
                                 {"Xaos", "Scales the chance that an xform follows this one.", real(0, 5),
                                  Section::none, Widget::plain, 2}};

constexpr ParameterSpec variation_weight_row{any, linear, {"Weight", "The variation's weight.", real(-1, 1)}};

template <class Owner>
std::vector<Field<Owner>> joined(std::initializer_list<Fields<Owner>> groups) {
    std::vector<Field<Owner>> all;
    for (const Fields<Owner> group : groups) all.insert(all.end(), group.begin(), group.end());
    return all;
}

}  // namespace

Fields<Genome> flame_fields() {
    static const std::vector all =
        joined<Genome>({flame_rows, camera_fields(), develop_fields(), solid_fields(), timing_fields()});
    return all;
}

Fields<Xform> xform_fields() {
    static const std::vector all = joined<Xform>({xform_rows, further_xform_fields()});
    return all;
}

const Field<Color>& palette_field() {
    return palette_row;
}

const Field<Curves::value_type>& curve_field() {
    return curve_row;
}

const ParameterSpec& xaos_spec() {
    return xaos_row;
}

const ParameterSpec& variation_weight_spec() {
    return variation_weight_row;
}

// A file may hold any value, which the variation brings within its own limits when it is drawn.
ParameterSpec variation_parameter_spec(const VariationInfo& variation, std::size_t index) {
    const ParameterInfo& parameter = variation.parameters.at(index);
    const std::string_view name = std::string_view(parameter.name).substr(variation.spelling.size() + 1);
    return {any, linear, {name, "A parameter of the variation.", parameter.usual}};
}

}  // namespace flambeau
