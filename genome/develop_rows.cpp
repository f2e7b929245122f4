#include "genome/develop_rows.h"

#include "genome/field_rows.h"

namespace flambeau {
namespace {

using namespace rows;

constexpr Field<Genome> gradient_color(std::string_view name, Field<Genome> field, std::string_view label) {
    return number(
        name, field, if_changed, any, linear,
        {label, "A colour of the background's gradient.", real(0, 1), Section::background, Widget::color});
}

constexpr Field<Genome> develop_rows[] = {
    number("oversamples", FLAME(game.oversamples), as_extension, {0, 1}, step,
           {"Oversamples", "Whether the quality is multiplied by the supersample.", whole(0, 1),
            Section::rules, Widget::checkbox}),
    number("rolls_blurs", FLAME(game.rolls_blurs), as_extension, {0, 1}, step,
           {"Rolling blurs", "Whether a point's blurs along a line are alike from one use to the next.",
            whole(0, 1), Section::rules, Widget::checkbox}),
    number("filter_sharpness", FLAME(filter.sharpness), if_changed, any, linear,
           {"Sharpness", "More makes the adaptive filter find fewer edges.", real(0, 6),
            Section::further_filter}),
    number("filter_low_density", FLAME(filter.low_density), if_changed, any, linear,
           {"Low density", "The adaptive filter blurs the bins that have less light.", real(0, 0.5),
            Section::further_filter}),
    number("post_blur_radius", FLAME(filter.post_blur.radius), if_changed, {0, 16}, linear,
           {"Post blur", "Some samples are spread over a square that reaches this many bins.", whole(0, 10),
            Section::further_filter}),
    number("post_blur_fade", FLAME(filter.post_blur.fade), if_changed, any, linear,
           {.label = "Post blur fade",
            .help = "The share of the samples that are not spread.",
            .section = Section::further_filter}),
    number("post_blur_falloff", FLAME(filter.post_blur.falloff), if_changed, {-16, 1e6}, linear,
           {"Post blur falloff", "Spread colours are halved this many times at the radius.", real(0, 10),
            Section::further_filter}),
    choice("mixer_mode", FLAME(mixer.mode), if_changed,
           {.label = "Channel mixer",
            .help = "Which of the flame's mixer curves map the colour of each bin.",
            .section = Section::further_tone}),
    choice("background_type", FLAME(tone.compositing.type), if_changed,
           {.label = "Gradient",
            .help = "Whether the background is one colour, or blends those of the corners and the middle.",
            .section = Section::background}),
    gradient_color("background_ul", FLAME(tone.compositing.upper_left, rgb_parts), "Upper left"),
    gradient_color("background_ur", FLAME(tone.compositing.upper_right, rgb_parts), "Upper right"),
    gradient_color("background_ll", FLAME(tone.compositing.lower_left, rgb_parts), "Lower left"),
    gradient_color("background_lr", FLAME(tone.compositing.lower_right, rgb_parts), "Lower right"),
    gradient_color("background_cc", FLAME(tone.compositing.middle, rgb_parts), "Middle"),
    number("bg_transparency", FLAME(tone.compositing.is_transparent), if_changed, {0, 1}, step,
           {"Transparent", "Whether the flame's pictures have alpha, in the formats that can.", whole(0, 1),
            Section::background, Widget::checkbox}),
    number("background_zoom", FLAME(tone.compositing.zoom), as_extension, above_zero(), linear,
           {"Background zoom", "Magnifies what the background xforms paint.", real(0.5, 4),
            Section::background}),
    choice("level_rule", FLAME(tone.compositing.levels), as_extension,
           {.label = "Level rule",
            .help = "How the flame and its background become levels of 8 bits.",
            .section = Section::rules}),
};

}  // namespace

Fields<Genome> develop_fields() {
    return develop_rows;
}

}  // namespace flambeau
