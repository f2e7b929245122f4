// The fields of the focus point, the bokeh, z dimming and post symmetry.
#include "genome/field_rows.h"

namespace flambeau {
namespace {

using namespace rows;

constexpr Field<Genome> camera_rows[] = {
    number("new_dof", FLAME(camera.projection.focus_point.is_used), if_changed, {0, 1}, step,
           {"Focus on a point", "Whether the blur grows with the distance from a point.", whole(0, 1),
            Section::focus, Widget::checkbox}),
    number("cam_xfocus", FLAME(camera.projection.focus_point.place[0]), if_changed, any, linear,
           {"Focus x", "The x of the point that is sharp.", real(-1, 1), Section::focus}),
    number("cam_yfocus", FLAME(camera.projection.focus_point.place[1]), if_changed, any, linear,
           {"Focus y", "The y of the point that is sharp.", real(-1, 1), Section::focus}),
    number("cam_zfocus", FLAME(camera.projection.focus_point.place[2]), if_changed, any, linear,
           {"Focus z", "The z of the point that is sharp.", real(-1, 1), Section::focus}),
    number(
        "cam_dof_area", FLAME(camera.projection.focus_point.area), if_changed, any, linear,
        {"Sharp area", "The blur fades out within this distance of the point.", real(0, 2), Section::focus}),
    number("cam_dof_exponent", FLAME(camera.projection.focus_point.exponent), if_changed, any, linear,
           {"Blur exponent", "More makes the blur grow more slowly with the distance.", real(1, 4),
            Section::focus}),
    choice("cam_dof_shape", FLAME(camera.projection.bokeh.shape), if_changed,
           {.label = "Bokeh", .help = "The shape into which a point is blurred.", .section = Section::bokeh}),
    number("cam_dof_rotate", FLAME(camera.projection.bokeh.angle), if_changed, any, linear,
           {"Bokeh angle", "Turns that shape, in degrees.", real(-90, 90), Section::bokeh}),
    number(
        "cam_dof_fade", FLAME(camera.projection.bokeh.fade), if_changed, any, linear,
        {.label = "Bokeh fade", .help = "More softens the edge of that shape.", .section = Section::bokeh}),
    number("cam_dof_param1", FLAME(camera.projection.bokeh.parameters[0]), if_changed, any, linear,
           {.label = "Bokeh 1", .help = "A parameter of that shape.", .section = Section::bokeh}),
    number("cam_dof_param2", FLAME(camera.projection.bokeh.parameters[1]), if_changed, any, linear,
           {.label = "Bokeh 2", .help = "A parameter of that shape.", .section = Section::bokeh}),
    number("cam_dof_param3", FLAME(camera.projection.bokeh.parameters[2]), if_changed, any, linear,
           {.label = "Bokeh 3", .help = "A parameter of that shape.", .section = Section::bokeh}),
    number("cam_dof_param4", FLAME(camera.projection.bokeh.parameters[3]), if_changed, any, linear,
           {.label = "Bokeh 4", .help = "A parameter of that shape.", .section = Section::bokeh}),
    number("cam_dof_param5", FLAME(camera.projection.bokeh.parameters[4]), if_changed, any, linear,
           {.label = "Bokeh 5", .help = "A parameter of that shape.", .section = Section::bokeh}),
    number("cam_dof_param6", FLAME(camera.projection.bokeh.parameters[5]), if_changed, any, linear,
           {.label = "Bokeh 6", .help = "A parameter of that shape.", .section = Section::bokeh}),

    number("cam_zdimish", FLAME(camera.projection.dimming.strength), if_changed, any, linear,
           {"Dimming", "More fades distant points sooner.", real(0, 2), Section::dimming}),
    number("cam_zdimdist", FLAME(camera.projection.dimming.distance), if_changed, any, linear,
           {"Dimming depth", "The depth at which points begin to fade.", real(-1, 1), Section::dimming}),
    number("cam_zdimcolor", FLAME(camera.projection.dimming.color, rgb_parts), if_changed, any, linear,
           {.label = "Dimming colour",
            .help = "The colour that distant points fade to.",
            .section = Section::dimming,
            .widget = Widget::color}),

    choice("post_symmetry_type", FLAME(camera.symmetry.kind), if_changed,
           {.label = "Post symmetry",
            .help = "How the whole flame is copied after the final xforms.",
            .section = Section::post_symmetry}),
    number("post_symmetry_order", FLAME(camera.symmetry.order), if_changed, {-2e9, 2e9}, linear,
           {"Order", "The number of copies round the centre.", whole(2, 12), Section::post_symmetry}),
    number("post_symmetry_centre_x", FLAME(camera.symmetry.center[0]), if_changed, any, linear,
           {"Centre x", "The x of the centre of the symmetry.", real(-1, 1), Section::post_symmetry}),
    number("post_symmetry_centre_y", FLAME(camera.symmetry.center[1]), if_changed, any, linear,
           {"Centre y", "The y of the centre of the symmetry.", real(-1, 1), Section::post_symmetry}),
    number("post_symmetry_distance", FLAME(camera.symmetry.distance), if_changed, any, linear,
           {"Distance", "How far two mirror images are moved apart.", real(0, 3), Section::post_symmetry}),
    number("post_symmetry_rotation", FLAME(camera.symmetry.rotation), if_changed, any, linear,
           {"Rotation", "Turns each mirror image, in degrees.", real(-90, 90), Section::post_symmetry}),
};

}  // namespace

Fields<Genome> camera_fields() {
    return camera_rows;
}

}  // namespace flambeau
