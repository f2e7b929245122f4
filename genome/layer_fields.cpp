#include "genome/layer_fields.h"

#include "genome/field_rows.h"

namespace flambeau {
namespace {

using namespace rows;

#define LAYER(path) member<LayerSettings>([](auto& layer) -> auto& { return layer.path; })

constexpr Field<LayerSettings> layer_rows[] = {
    number("weight", LAYER(weight), always, {-1000, 1000}, linear,
           {"Weight", "Scales the colour of the layer's samples. Below 0 the layer is not drawn.", real(0, 2),
            Section::layer}),
    number("density", LAYER(density), always, any, linear,
           {.label = "Density",
            .help = "Below 1, its square is the share of the layer's samples that are plotted.",
            .section = Section::layer}),
    number("visible", LAYER(is_visible), always, {0, 1}, step,
           {"Visible", "Whether the layer is drawn.", whole(0, 1), Section::layer, Widget::checkbox}),
};

#undef LAYER

constexpr Field<Genome> timing_rows[] = {
    number(
        "frame", FLAME(timing.frame), if_changed, {-1e9, 1e9}, step,
        {"Frame", "The frame at which a still takes its motion curves.", whole(1, 300), Section::keyframe}),
    number("first_frame", FLAME(timing.first_frame), as_extension, {-1e9, 1e9}, step,
           {"First frame", "The first frame at which the motion curves are played.", whole(0, 300),
            Section::timing}),
    number("frame_count", FLAME(timing.frame_count), if_changed, {-1e9, 1e9}, step,
           {"Last frame", "The last frame at which the motion curves are played.", whole(1, 300),
            Section::timing}),
    number("fps", FLAME(timing.fps), if_changed, {-1e9, 1e9}, step,
           {"Frame rate", "The frames a second at which the motion curves are played.", whole(24, 60),
            Section::timing}),
    number("motion_blur_length", FLAME(timing.blur_length), if_changed, {-1e9, 1000}, step,
           {"Blur length", "The instants that the motion curves' blur adds to a frame.", whole(0, 64),
            Section::timing}),
    number("motion_blur_timestep", FLAME(timing.blur_step), if_changed, {-1e6, 1e6}, linear,
           {"Blur step", "The frames from one instant of that blur to the next.", real(0, 0.5),
            Section::timing}),
    number(
        "motion_blur_decay", FLAME(timing.blur_decay), if_changed, any, linear,
        {"Blur decay", "More dims the earlier instants of that blur more.", real(0, 0.2), Section::timing}),
};

}  // namespace

Fields<LayerSettings> layer_fields() {
    return layer_rows;
}

Fields<Genome> timing_fields() {
    return timing_rows;
}

}  // namespace flambeau
