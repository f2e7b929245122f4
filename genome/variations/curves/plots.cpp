#include "genome/variations/curves/plots.h"

#include <fmt/format.h>

#include <algorithm>

#include "genome/variations/shared/expression_reader.h"
#include "genome/variations/shared/picture_builder.h"

namespace flambeau::variations {
namespace {

struct PlotRange {
    PlotRange(double a, double b) : low(std::min(a, b)), span(std::max(a, b) - low) {}

    double low, span;
};

// `modes` has the flags of each value of `color_mode`, from zero.
int plot_color_flags(double direct_color, double mode, std::initializer_list<int> modes, int otherwise) {
    if (direct_color <= 0) return 0;
    const bool is_listed = mode >= 0 && mode < static_cast<double>(modes.size());
    return plot_sets_color | (is_listed ? modes.begin()[static_cast<int>(mode)] : otherwise);
}

// A plot's first resources are its formulas, and its last parameters are the letters that they may use.
template <class Plot>
void add_plot_code(TableBuilder& builder, std::initializer_list<std::string_view> texts,
                   std::vector<std::string_view> variables) {
    expression::refuse_bare_preset(builder.parameters[0], builder.resource(0),
                                   Plot::resources[0].default_value);
    const std::vector<float> code = expression::read(
        texts, {std::move(variables), expression::lettered_parameters(builder.parameters.last(6))});
    builder.table.insert(builder.table.end(), code.begin(), code.end());
}

struct SurfacePlotSettings {
    PlotSpace space;
    PlotRange first, second, value;
    int colors;
    double blends_color, displacement, blends_displacement;
    bool is_random = true;
};

void set_plot_constants(TableBuilder& builder, const SurfacePlotSettings& plot, bool is_curve) {
    // A curve may have no depth, and its normal still needs an edge along z.
    const double second_step = is_curve ? 1 : plot.second.span / 100;
    builder.constants = {plot.first.low,
                         plot.first.span,
                         plot.second.low,
                         plot.second.span,
                         plot.value.low,
                         plot.value.span,
                         second_step,
                         static_cast<double>(plot.space),
                         plot.is_random ? 1.0 : 0.0,
                         static_cast<double>(plot.colors),
                         plot.blends_color,
                         plot.displacement,
                         plot.blends_displacement};
}

template <class Plot>
void build_plot_of_one_formula(TableBuilder& builder, SurfacePlotSettings plot,
                               const std::vector<std::string_view>& variables) {
    add_surface_maps(builder, 1, 2);
    add_plot_code<Plot>(builder, {builder.resource(0)}, variables);
    // Without a formula JWildfire's plot adds nothing.
    if (builder.resource(0).empty()) plot = {plot.space, {0, 0}, {0, 0}, {0, 0}, 0, 0, 0, 0};
    set_plot_constants(builder, plot, variables.size() == 1);
}

int curve_color_flags(double direct_color, double mode) {
    return plot_color_flags(direct_color, mode, {plot_color_by_map, plot_color_by_first, plot_color_by_third},
                            plot_color_by_first);
}

// A curve's value depends on one argument, and it is drawn out along z.
SurfacePlotSettings take_curve_plot(TableBuilder& builder, PlotSpace space) {
    const auto [preset, first, last, least, most, z_min, z_max, direct_color, mode, blends_color,
                displacement, blends_displacement] = builder.take<12>().all;
    return {
        space,        {first, last}, {z_min, z_max},     {least, most}, curve_color_flags(direct_color, mode),
        blends_color, displacement,  blends_displacement};
}

}  // namespace

void ParPlot2D::build(TableBuilder& builder) {
    const auto [preset, u_min, u_max, v_min, v_max, direct_color, mode, blends_color, displacement,
                blends_displacement, solid] = builder.take<11>().all;
    add_surface_maps(builder, 3, 4);
    add_plot_code<ParPlot2D>(builder, {builder.resource(0), builder.resource(1), builder.resource(2)},
                             {"u", "v"});
    const int colors =
        plot_color_flags(direct_color, mode, {plot_color_by_map, plot_color_by_first, plot_color_by_second},
                         plot_color_by_first | plot_color_by_second);
    set_plot_constants(builder,
                       {PlotSpace::parametric,
                        {u_min, u_max},
                        {v_min, v_max},
                        {0, 1},
                        colors,
                        blends_color,
                        displacement,
                        blends_displacement,
                        solid != 0},
                       false);
}

void YPlot2D::build(TableBuilder& builder) {
    build_plot_of_one_formula<YPlot2D>(builder, take_curve_plot(builder, PlotSpace::graph), {"x"});
}

void YPlot3D::build(TableBuilder& builder) {
    const auto [preset, x_min, x_max, y_min, y_max, z_min, z_max, direct_color, mode, blends_color,
                displacement, blends_displacement] = builder.take<12>().all;
    const int colors = plot_color_flags(direct_color, mode,
                                        {plot_color_by_map, plot_color_by_first, plot_color_by_third,
                                         plot_color_by_second, plot_color_by_first | plot_color_by_second},
                                        plot_color_by_second);
    const SurfacePlotSettings plot{PlotSpace::graph, {x_min, x_max}, {z_min, z_max}, {y_min, y_max},
                                   colors,           blends_color,   displacement,   blends_displacement};
    build_plot_of_one_formula<YPlot3D>(builder, plot, {"x", "z"});
}

void PolarPlot2D::build(TableBuilder& builder) {
    build_plot_of_one_formula<PolarPlot2D>(builder, take_curve_plot(builder, PlotSpace::cylindrical), {"t"});
}

void PolarPlot3D::build(TableBuilder& builder) {
    const auto [preset, t_min, t_max, u_min, u_max, r_min, r_max, cylindrical, direct_color, mode,
                blends_color, displacement, blends_displacement] = builder.take<13>().all;
    const int colors = plot_color_flags(direct_color, mode,
                                        {plot_color_by_map, plot_color_by_first, plot_color_by_second,
                                         plot_color_by_third, plot_color_by_first | plot_color_by_second},
                                        0);
    const PlotSpace space = cylindrical != 0 ? PlotSpace::cylindrical : PlotSpace::spherical;
    const SurfacePlotSettings plot{space,  {t_min, t_max}, {u_min, u_max}, {r_min, r_max},
                                   colors, blends_color,   displacement,   blends_displacement};
    build_plot_of_one_formula<PolarPlot3D>(builder, plot, {"t", "u"});
}

void IsoSurfacePlot3D::build(TableBuilder& builder) {
    const auto [preset, x_min, x_max, y_min, y_max, z_min, z_max, thickness, tries, direct_color, mode,
                blends_color] = builder.take<12>().all;
    add_picture(builder, {});
    add_picture(builder, named_picture(builder, 1));
    if (!builder.resource(1).empty()) add_palette(builder);
    add_plot_code<IsoSurfacePlot3D>(builder, {builder.resource(0)}, {"x", "y", "z"});
    if (tries > most_tries)
        builder.warnings.push_back(fmt::format("max_iter is cut to the limit of {}", most_tries));
    for (const PlotRange range : {PlotRange(x_min, x_max), PlotRange(y_min, y_max), PlotRange(z_min, z_max)})
        builder.constants.insert(builder.constants.end(), {range.low, range.span});
    constexpr int map = plot_color_by_map;
    constexpr int x = plot_color_by_first;
    constexpr int y = plot_color_by_second;
    constexpr int z = plot_color_by_third;
    const int colors =
        plot_color_flags(direct_color, mode, {map, map, map, x, y, z, x | y, y | z, z | x}, x | y | z);
    builder.constants.insert(builder.constants.end(), {thickness, std::min(tries, double{most_tries}),
                                                       static_cast<double>(colors), mode, blends_color});
}

}  // namespace flambeau::variations
