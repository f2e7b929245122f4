// Shapes that grow as particles stick to them: diffusion-limited aggregates and snowflakes.
#pragma once

#include "genome/variations/shared/shape_table.h"

namespace flambeau::variations {

struct DlaWf : Variation {
    static constexpr const char* name = "dla_wf";
    static constexpr About about{"Draws the branches that form as wandering particles stick together.",
                                 "Andreas Maschke"};
    static constexpr Parameter parameters[] = {{"buffer_size", 800, whole(400, 800), rounded()},
                                               {"max_iter", 6000, whole(500, 2000), rounded(0)},
                                               {"seed", 666, whole(1, 10000), rounded()},
                                               {"scale", 10, real(5, 15)},
                                               {"jitter", 0.01, real(0.01, 0.05), between(0.01, 1)}};
    static constexpr int draws = 1;
    static constexpr bool is_scalar = true;

    static void build(TableBuilder& builder);

    FLAMBEAU_FORMULA {
        return in.weight * shape_table::as<Real>(shape_table::random_row<shape_table::Dot>(in).place);
    }
};

/// Clifford Reiter's cellular model of a snow crystal.
struct SnowflakeWf : Variation {
    static constexpr const char* name = "snowflake_wf";
    static constexpr About about{"Draws a snow crystal, grown on a grid of hexagons.", "Andreas Maschke"};
    static constexpr Parameter parameters[] = {{"buffer_size", 128, whole(48, 128), rounded()},
                                               {"max_iter", 500, whole(100, 400), rounded(0)},
                                               {"bg_freeze_level", 0.5, real(0.3, 0.6)},
                                               {"fg_freeze_speed", 0.0005, real(0, 0.1)},
                                               {"diffusion_speed", 0.01, real(0, 0.25)},
                                               {"diffusion_asymmetry", 1, real(0.2, 1)},
                                               {"rnd_bg_noise", 0.25, real(0, 0.3)},
                                               {"threshold", 0.65, real(0.6, 1)},
                                               {"seed", 12345, whole(1, 10000), rounded()},
                                               {"scale", 1, real(0.5, 2)},
                                               {"jitter", 0.001, real(0, 0.01), between(0, 1)},
                                               {"dc_color", 1, whole(0, 1), rounded()},
                                               {"dc_color_scale", 2, real(0.5, 2)},
                                               {"dc_color_offset", 0.1, real(0, 0.25)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_color;
    static constexpr bool is_scalar = true;

    static void build(TableBuilder& builder);

    FLAMBEAU_FORMULA {
        const auto [count, is_colored] = take_built<2>(in).all;
        const auto& dot = shape_table::random_row<shape_table::Dot>(in);
        if (is_colored > 0) in.state.color = Real(dot.color);
        return in.weight * shape_table::as<Real>(dot.place);
    }
};

struct Dla3dWf : Variation {
    static constexpr const char* name = "dla3d_wf";
    static constexpr About about{"Draws a tree of balls and tubes, grown in space from wandering particles.",
                                 "Andreas Maschke"};
    // The parameters after `single_thread` shape the meshes that JWildfire can put in place of balls and
    // tubes.
    static constexpr Parameter parameters[] = {{"max_iter", 320, whole(50, 400), rounded(1)},
                                               {"seed", 1, whole(1, 10000), rounded()},
                                               {"inner_blur_radius", 0.5, real(0.1, 0.5)},
                                               {"outer_blur_radius", 0.01, real(0.01, 0.1)},
                                               {"junction_scale", 1.4, real(1, 2.5)},
                                               {"dc_color", 1, whole(0, 1), rounded()},
                                               {"glue_radius", 1, real(0.5, 1.5), at_least(0.1)},
                                               {"force_x", 0, real(-0.05, 0.05)},
                                               {"force_y", 0, real(-0.05, 0.05)},
                                               {"force_z", 0, real(-0.05, 0.05)},
                                               {"display_nodes", 1, whole(0, 1), rounded()},
                                               {"display_junctions", 1, whole(1, 1), rounded()},
                                               {"single_thread", 0, whole(0, 1), rounded()},
                                               {"node_sdiv_level", 0, whole(0, 1)},
                                               {"node_sdiv_smooth_passes", 12, whole(0, 24)},
                                               {"node_sdiv_smooth_lambda", 0.42, real(0, 1)},
                                               {"node_sdiv_smooth_mu", -0.45, real(-1, 0)},
                                               {"node_blend_colormap", 1, whole(0, 1)},
                                               {"node_mesh_scale", 1, real(0.5, 2)},
                                               {"junct_sdiv_level", 0, whole(0, 1)},
                                               {"junct_sdiv_smooth_passes", 12, whole(0, 24)},
                                               {"junct_sdiv_smooth_lambda", 0.42, real(0, 1)},
                                               {"junct_sdiv_smooth_mu", -0.45, real(-1, 0)},
                                               {"junct_blend_colormap", 1, whole(0, 1)},
                                               {"junct_mesh_scale", 1, real(0.5, 2)}};
    static constexpr Resource resources[] = {{"node_obj_filename"},
                                             {"node_colormap_filename"},
                                             {"junct_obj_filename"},
                                             {"junct_colormap_filename"}};
    static constexpr int draws = 6;
    static constexpr u32 uses = uses_color | uses_hiding;
    static constexpr bool is_scalar = true;

    /// A particle and the one that it stuck to. A depth runs from 0 at the root to 1 at a twig's end.
    struct Branch {
        Vec3<float> place, parent;
        float depth, parent_depth;
    };

    static void build(TableBuilder& builder);

    FLAMBEAU_SOLID_FORMULA {
        using namespace shape_table;
        const auto [count, inner, outer, ball_scale, is_colored, has_balls, has_tubes] =
            take_built<7>(in).all;
        const auto& branch = random_row<Branch>(in);
        const Real along = in.random();
        const bool prefers_ball = in.random() < Real(0.333);
        const Vec3<Real> cube{in.random(), in.random(), in.random()};

        const bool is_root = branch.depth == 0;
        const bool is_thick = outer > Real(1e-8);
        const bool is_ball = is_thick && has_balls > 0 && (is_root || has_tubes <= 0 || prefers_ball);
        in.state.is_hidden = !is_ball && (is_root || (is_thick && has_tubes <= 0));
        if (in.state.is_hidden) return {};

        const Vec3<Real> start = as<Real>(branch.place);
        const Vec3<Real> axis = as<Real>(branch.parent) - start;
        const Real depth = lerp(Real(branch.depth), Real(branch.parent_depth), is_ball ? Real(0) : along);
        if (is_colored > 0) in.state.color = depth;
        if (is_ball) {
            const Real radius =
                ball_scale * lerp(inner, outer, has_tubes > 0 ? depth : Real(branch.parent_depth));
            const SinCos<Real> tilt = sincos_near(two_pi<Real> * cube.y);
            return in.weight *
                   (start + radius * with_z(from_polar(tilt.sin, two_pi<Real> * cube.x), tilt.cos));
        }
        const Vec3<Real> v = cube - Vec3<Real>{0.5, 0.5, 0.5};
        const Vec3<Real> across{axis.y * v.z - axis.z * v.y, axis.z * v.x - axis.x * v.z,
                                axis.x * v.y - axis.y * v.x};
        const Real radius = is_thick ? lerp(inner, outer, depth) : Real(0);
        return in.weight * (start + along * axis + radius / nonzero(length(across)) * across);
    }
};

}  // namespace flambeau::variations
