// The graphs of expressions that the flame carries. A table has the surface's maps, and then the code.
#pragma once

#include "genome/variations/shared/expression.h"
#include "genome/variations/shared/picture.h"

namespace flambeau::variations {

// What all plots have. A flame holds a preset's formula and numbers itself, so the preset's number adds
// nothing.
#define FLAMBEAU_PLOT_PRESET {"preset_id", -1, whole(-2, -1), rounded()}
#define FLAMBEAU_PLOT_COLOR(usual_mode, last_mode)                                                           \
    {"direct_color", 1, whole(0, 1), rounded()}, {"color_mode", usual_mode, whole(1, last_mode), rounded()}, \
    {                                                                                                        \
        "blend_colormap", 1, whole(0, 1), rounded(0, 1)                                                      \
    }
#define FLAMBEAU_PLOT_DISPLACEMENT                       \
    {"displ_amount", 0.1, real(0, 0.5)}, {               \
        "blend_displ_map", 1, whole(0, 1), rounded(0, 1) \
    }
#define FLAMBEAU_PLOT_LETTERS                                                              \
    {"param_a", 0, real(-2, 2)}, {"param_b", 0, real(-2, 2)}, {"param_c", 0, real(-2, 2)}, \
        {"param_d", 0, real(-2, 2)}, {"param_e", 0, real(-2, 2)}, {                        \
        "param_f", 0, real(-2, 2)                                                          \
    }

/// How the two variables and the expressions' values make a point.
enum class PlotSpace : u8 { parametric, graph, cylindrical, spherical };

/// What gives a plot's colour. The first three flags choose factors, each of which runs from 0 to 1.
inline constexpr int plot_color_by_first = 1;
inline constexpr int plot_color_by_second = 2;
inline constexpr int plot_color_by_third = 4;
inline constexpr int plot_color_by_map = 8;
inline constexpr int plot_sets_color = 16;

/// Sets the colour by those flags, from the point's shares of three ranges, or from its place on the map.
template <class Real, class Random>
FLAMBEAU_INLINE void color_plot(const Input<Real, Random>& in, int flags, Vec3<Real> shares, Vec2<Real> uv,
                                bool blends) {
    if ((flags & plot_color_by_map) != 0) {
        const SurfaceMaps maps(table_of(in));
        maps.paint(in, maps.color.place_of(uv), blends);
    } else if (flags > plot_sets_color) {
        in.state.color = ((flags & plot_color_by_first) != 0 ? shares.x : 1) *
                         ((flags & plot_color_by_second) != 0 ? shares.y : 1) *
                         ((flags & plot_color_by_third) != 0 ? shares.z : 1);
    }
    if (flags != 0) in.state.color = saturate(in.state.color);
}

/// A surface over two variables. A curve is one whose expression ignores the second, which is then its z.
struct SurfacePlot : Variation {
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_color | uses_paint;
    static constexpr bool is_scalar = true;

    /// Returns the point, given the expressions' values. One expression's value is their z.
    template <class Real>
    FLAMBEAU_INLINE static Vec3<Real> point_of(PlotSpace space, Vec2<Real> at, Vec3<Real> values) {
        if (space == PlotSpace::parametric) return values;
        if (space == PlotSpace::graph) return {at.x, values.z, at.y};
        const Vec2<Real> round = from_polar(values.z, at.x);
        if (space == PlotSpace::cylindrical) return with_z(round, at.y);
        const SinCos<Real> tilt = sincos(at.y);
        return with_z(tilt.sin * round, tilt.cos * values.z);
    }

    /// Returns the unit normal, from the points a step further along each variable.
    template <class Real>
    FLAMBEAU_HD static Vec3<Real> normal_at(const float* code, PlotSpace space, Vec2<Real> at,
                                            Vec2<Real> step, Vec3<Real> point) {
        const auto edge_to = [&](Vec2<Real> near) {
            return point_of(space, near, expression::evaluate(code, with_z(near, Real(0)))) - point;
        };
        Vec3<Real> a = edge_to({at.x + step.x, at.y});
        Vec3<Real> b = edge_to({at.x, at.y + step.y});
        // JWildfire takes a polar plot for a graph here.
        if (space != PlotSpace::parametric) {
            a = {step.x, a.y, 0};
            b = {0, b.y, step.y};
        }
        const Vec3<Real> normal{a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
        return 1 / (length(normal) + Real(1e-16)) * normal;
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [low_u, span_u, low_v, span_v, low_value, span_value, step_v, its_space, is_random, colors,
                    blends_color, displacement, blends_displacement] = take_built<13>(in).all;
        const auto space = static_cast<PlotSpace>(static_cast<int>(its_space));
        const SurfaceMaps maps(table_of(in));
        const Vec2<Real> uv = is_random != 0 ? Vec2<Real>{in.random(), in.random()} : in.point();
        const Vec2<Real> at{low_u + uv.x * span_u, low_v + uv.y * span_v};
        const Vec3<Real> values = expression::evaluate(maps.end(), with_z(at, Real(0)));
        Vec3<Real> point = point_of(space, at, values);
        if (!maps.displacement.is_empty() && displacement != 0) {
            const Real height = maps.height_at(maps.displacement.place_of(uv), blends_displacement != 0);
            point = point +
                    displacement * height * normal_at(maps.end(), space, at, {span_u / 100, step_v}, point);
        }
        color_plot(in, static_cast<int>(colors), with_z(uv, (values.z - low_value) / span_value), uv,
                   blends_color != 0);
        return in.weight * point;
    }
};

struct ParPlot2D : SurfacePlot {
    static constexpr const char* name = "parplot2d_wf";
    static constexpr About about{"Draws the surface whose x, y and z are formulas of u and v.",
                                 "Andreas Maschke"};
    static constexpr Parameter parameters[] = {FLAMBEAU_PLOT_PRESET,
                                               {"umin", 0, real(-3, 0)},
                                               {"umax", two_pi<double>, real(1, 7)},
                                               {"vmin", 0, real(-3, 0)},
                                               {"vmax", two_pi<double>, real(1, 7)},
                                               FLAMBEAU_PLOT_COLOR(3, 3),
                                               FLAMBEAU_PLOT_DISPLACEMENT,
                                               {"solid", 1, whole(0, 1), rounded()},
                                               FLAMBEAU_PLOT_LETTERS};
    static constexpr Resource resources[] = {{"xformula", "(0.7 + 0.3 * cos(v)) * cos(u)"},
                                             {"yformula", "(0.7 + 0.3 * cos(v)) * sin(u)"},
                                             {"zformula", "0.3 * sin(v)"},
                                             {"colormap_filename"},
                                             {"displ_map_filename"},
                                             {"preset_id_reference"}};

    static void build(TableBuilder& builder);
};

struct YPlot2D : SurfacePlot {
    static constexpr const char* name = "yplot2d_wf";
    static constexpr About about{"Draws the curve whose y is a formula of x.", "Andreas Maschke"};
    static constexpr Parameter parameters[] = {FLAMBEAU_PLOT_PRESET,       {"xmin", -3, real(-4, -1)},
                                               {"xmax", 2, real(1, 4)},    {"ymin", -4, real(-4, -1)},
                                               {"ymax", 4, real(1, 4)},    {"zmin", -2, real(-2, 0)},
                                               {"zmax", 2, real(0, 2)},    FLAMBEAU_PLOT_COLOR(1, 2),
                                               FLAMBEAU_PLOT_DISPLACEMENT, FLAMBEAU_PLOT_LETTERS};
    static constexpr Resource resources[] = {{"formula", "0.5 * x * sin(6 * x)"},
                                             {"colormap_filename"},
                                             {"displ_map_filename"},
                                             {"preset_id_reference"}};

    static void build(TableBuilder& builder);
};

struct YPlot3D : SurfacePlot {
    static constexpr const char* name = "yplot3d_wf";
    static constexpr About about{"Draws the surface whose y is a formula of x and z.", "Andreas Maschke"};
    static constexpr Parameter parameters[] = {FLAMBEAU_PLOT_PRESET,       {"xmin", -3, real(-4, -1)},
                                               {"xmax", 2, real(1, 4)},    {"ymin", -4, real(-4, -1)},
                                               {"ymax", 4, real(1, 4)},    {"zmin", -2, real(-2, 0)},
                                               {"zmax", 2, real(0, 2)},    FLAMBEAU_PLOT_COLOR(3, 4),
                                               FLAMBEAU_PLOT_DISPLACEMENT, FLAMBEAU_PLOT_LETTERS};
    static constexpr Resource resources[] = {{"formula", "0.4 * z * sin(3 * x)"},
                                             {"colormap_filename"},
                                             {"displ_map_filename"},
                                             {"preset_id_reference"}};

    static void build(TableBuilder& builder);
};

struct PolarPlot2D : SurfacePlot {
    static constexpr const char* name = "polarplot2d_wf";
    static constexpr About about{"Draws the curve whose radius is a formula of the angle t.", "JWildfire"};
    static constexpr Parameter parameters[] = {FLAMBEAU_PLOT_PRESET,       {"tmin", -3, real(-4, -1)},
                                               {"tmax", 2, real(1, 4)},    {"rmin", 0, real(-1, 0)},
                                               {"rmax", 2, real(1, 3)},    {"zmin", -2, real(-2, 0)},
                                               {"zmax", 2, real(0, 2)},    FLAMBEAU_PLOT_COLOR(1, 2),
                                               FLAMBEAU_PLOT_DISPLACEMENT, FLAMBEAU_PLOT_LETTERS};
    static constexpr Resource resources[] = {{"formula", "0.3 + 0.7 * cos(5 * t)"},
                                             {"colormap_filename"},
                                             {"displ_map_filename"},
                                             {"preset_id_reference"}};

    static void build(TableBuilder& builder);
};

struct PolarPlot3D : SurfacePlot {
    static constexpr const char* name = "polarplot3d_wf";
    static constexpr About about{
        "Draws the surface whose radius is a formula of t and u, on a sphere or a cylinder.", "JWildfire"};
    static constexpr Parameter parameters[] = {FLAMBEAU_PLOT_PRESET,
                                               {"tmin", -pi<double>, real(-4, -1)},
                                               {"tmax", pi<double>, real(1, 4)},
                                               {"umin", 0, real(-3, 0)},
                                               {"umax", pi<double>, real(1, 4)},
                                               {"rmin", -2, real(-2, 0)},
                                               {"rmax", 2, real(1, 3)},
                                               {"cylindrical", 0, whole(0, 1), rounded()},
                                               FLAMBEAU_PLOT_COLOR(2, 4),
                                               FLAMBEAU_PLOT_DISPLACEMENT,
                                               FLAMBEAU_PLOT_LETTERS};
    static constexpr Resource resources[] = {
        {"formula", "0.8 + 0.2 * cos(5 * t) * sin(3 * u)"}, {"colormap_filename"}, {"displ_map_filename"}};

    static void build(TableBuilder& builder);
};

struct IsoSurfacePlot3D : Variation {
    static constexpr const char* name = "isosfplot3d_wf";
    static constexpr About about{"Draws the surface on which a formula of x, y and z is zero.",
                                 "Andreas Maschke"};
    static constexpr int most_tries = 10000;
    static constexpr Parameter parameters[] = {FLAMBEAU_PLOT_PRESET,
                                               {"xmin", -pi<double>, real(-3, -1)},
                                               {"xmax", pi<double>, real(1, 3)},
                                               {"ymin", -pi<double>, real(-3, -1)},
                                               {"ymax", pi<double>, real(1, 3)},
                                               {"zmin", -pi<double>, real(-3, -1)},
                                               {"zmax", pi<double>, real(1, 3)},
                                               {"thickness", 0.05, real(0.02, 0.3), at_least(1e-8)},
                                               {"max_iter", 160, whole(50, 200), rounded(1)},
                                               FLAMBEAU_PLOT_COLOR(9, 9),
                                               FLAMBEAU_PLOT_LETTERS};
    static constexpr Resource resources[] = {
        {"formula", "x * y + y * z + 0.5 * z * x - 0.1"}, {"colormap_filename"}, {"preset_id_reference"}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_color | uses_paint | uses_hiding;
    static constexpr bool is_scalar = true;

    static void build(TableBuilder& builder);

    FLAMBEAU_SOLID_FORMULA {
        const auto [low_x, span_x, low_y, span_y, low_z, span_z, thickness, tries, colors, map_axis,
                    blends_color] = take_built<11>(in).all;
        const float* const code = SurfaceMaps(table_of(in)).end();
        Stream<Real> random(in);
        for (int i = 0; i < to_int(min(tries, Real(most_tries))); ++i) {
            const Vec3<Real> shares{random(), random(), random()};
            const Vec3<Real> point{low_x + shares.x * span_x, low_y + shares.y * span_y,
                                   low_z + shares.z * span_z};
            if (!(abs(expression::evaluate(code, point).z) <= thickness)) continue;
            // The map is seen along one axis.
            Vec2<Real> uv = shares.xy();
            if (map_axis == 0) uv = {shares.y, shares.z};
            if (map_axis == 1) uv = {shares.z, shares.x};
            color_plot(in, static_cast<int>(colors), shares, uv, blends_color != 0);
            in.state.is_hidden = false;
            return in.weight * point;
        }
        in.state.is_hidden = true;
        return {};
    }
};

#undef FLAMBEAU_PLOT_PRESET
#undef FLAMBEAU_PLOT_COLOR
#undef FLAMBEAU_PLOT_DISPLACEMENT
#undef FLAMBEAU_PLOT_LETTERS

}  // namespace flambeau::variations
