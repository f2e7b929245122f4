#include "render/program/optics.h"

#include <algorithm>

#include "base/parse.h"
#include "genome/fields.h"
#include "genome/variations/shared/functions.h"
#include "render/program/variation_steps.h"

namespace flambeau {
namespace {

Affine turn_by(double degrees) {
    const Vec2<double> turn = variations::from_polar(1.0, degrees * math::pi<double> / 180);
    return {turn.x, turn.y, -turn.y, turn.x};
}

// The variation that draws a bokeh's shape.
struct BokehSource {
    std::string_view variation;
    std::string_view parameters;  // Those that the bokeh's parameters set, with spaces between.
    double weight = 1;
    double side =
        0;  // Unless it is zero, the variation is given a random point within so much of the origin.
};

// They are in the order of `BokehShape`.
constexpr auto bokeh_sources = std::to_array<BokehSource>({
    {"", ""},
    {"cannabiscurve_wf", "", 1, 1},
    {"cloverleaf_wf", "", 1, 1},
    {"flower", "holes petals", 2, 1},
    {"dc_perlin", "shape amps freqs centre range"},
    {"square", ""},
    {"sineblur", "power"},
    {"starblur", "power range"},
    {"taurus", "r n inv sor", 0.25, math::two_pi<double>},
    {"nBlur", "numEdges numStripes ratioStripes ratioHole circumCircle"},
    {"xheart_blur_wf", "angle ratio"},
    {"snowflake_wf", "max_iter bg_freeze_level fg_freeze_speed diffusion_speed rnd_bg_noise seed"},
    {"", ""},
    {"", ""},
});

StagedStep bokeh_step(const BokehSource& source, const Bokeh& bokeh) {
    const VariationInfo* const own_form = find_variation(std::string(source.variation) + "@jwildfire");
    VariationUse use = own_form != nullptr ? VariationUse(*own_form, source.weight)
                                           : VariationUse(source.variation, source.weight);
    const auto set = [&](std::string_view name, double value) {
        const auto is_meant = [&](std::string_view own) { return equals_ignoring_case(own, name); };
        for (std::size_t i = 0; i < use.parameters.size(); ++i) {
            if (std::ranges::any_of(split(use.info->parameters[i].short_names), is_meant))
                use.parameters[i] = value;
        }
    };
    for (const variations::Setting& setting : use.info->jwildfire_defaults)
        set(setting.parameter, setting.value);
    set("filled", 1);
    set("buffer_size", 256);
    const std::vector<std::string_view> names = split(source.parameters);
    for (std::size_t i = 0; i < names.size(); ++i) set(names[i], bokeh.parameters.at(i));
    Genome rules;
    rules.game.guards = Guards::zero;
    return step_of(use, {}, rules);
}

}  // namespace

SpaceMap view_map(const Projection& projection) {
    const auto turn = [](double& from, double& toward, double angle) {
        const Vec2<double> turned = variations::rotated<double>({from, toward}, angle);
        from = turned.x;
        toward = turned.y;
    };
    SpaceMap map;
    map.columns[3].z = -projection.z_position;
    for (Vec3<double>& column : map.columns) {
        turn(column.x, column.y, -projection.yaw);
        turn(column.z, column.x, projection.bank);
        turn(column.y, column.z, projection.pitch);
    }
    map.columns[3] =
        map.columns[3] + Vec3<double>{projection.offset[0], projection.offset[1], projection.offset[2]};
    return map;
}

std::vector<double> sighting_constants(const Camera& camera) {
    const Projection& view = camera.projection;
    std::vector<double> constants = view_map(view).rows();
    // The curve counts from the middle to the edge of Fractorium's histogram, which has a margin of 10
    // pixels.
    const double curved = view.blur_curve != 0 ? view.blur_curve_share : 0;
    const auto growth = [&](int pixels) {
        const double half = (pixels / 2.0 + 10) / camera.pixels_per_unit();
        return curved != 0 ? curved * 25 / (view.blur_curve * half * half) : 0;
    };
    constants.insert(constants.end(),
                     {1 + view.offset[2], view.perspective, view.focus, view.blur * view.blur_scale / 10,
                      view.lens == Lens::one_sided ? 1.0 : 0.0, 1 - curved, growth(camera.size[0]),
                      growth(camera.size[1])});
    return constants;
}

StagedSteps symmetry_steps(const PostSymmetry& symmetry) {
    const int copies = symmetry.copies();
    if (copies == 1) return {};
    const auto [x, y] = symmetry.center;
    if (symmetry.kind == SymmetryKind::point)
        return {own_step(variations::Id::Revolve, {x, y, 1.0 * copies, math::two_pi<double> / (copies - 1)})};
    std::vector<double> constants;
    for (const double side : {1.0, -1.0}) {
        const double shift = side * symmetry.distance / 2;
        const Affine mirrored = symmetry.kind == SymmetryKind::x_axis ? Affine{.xx = side, .ox = shift}
                                                                      : Affine{.yy = side, .oy = shift};
        const Affine turned = composed(turn_by(-side * symmetry.rotation), mirrored);
        const Affine map = composed({.ox = x, .oy = y}, composed(turned, {.ox = -x, .oy = -y}));
        std::ranges::copy(coefficients(map), std::back_inserter(constants));
    }
    return {own_step(variations::Id::EitherAffine, std::move(constants))};
}

StagedSteps projection_steps(const Camera& camera) {
    const Projection& view = camera.projection;
    if (view.is_flat()) return {};
    std::vector<double> constants = sighting_constants(camera);
    const Bokeh& bokeh = view.bokeh;
    const FocusPoint& point = view.focus_point;
    const BokehSource& source = bokeh_sources.at(static_cast<std::size_t>(bokeh.shape));
    if (view.blur * view.blur_scale == 0 || (!point.is_used && bokeh.fade >= 1 && source.variation.empty()))
        return {own_step(variations::Id::Project, std::move(constants))};
    constants.insert(constants.end(), {point.is_used ? 1.0 : 0.0, bokeh.fade, source.side, point.place[0],
                                       point.place[1], point.place[2], point.area, 1 / point.exponent});
    StagedSteps steps{own_step(variations::Id::Focus, std::move(constants))};
    if (!source.variation.empty()) steps.push_back(bokeh_step(source, bokeh));
    // The shape's angle counts in the picture, which is turned after this.
    const double width = bokeh.shape == BokehShape::rectangle ? bokeh.parameters[0] : 1;
    const Affine map = composed(turn_by(bokeh.angle - camera.rotate), {.xx = width});
    steps.push_back(own_step(variations::Id::Defocus, {map.xx, map.xy, map.yx, map.yy}));
    return steps;
}

}  // namespace flambeau
