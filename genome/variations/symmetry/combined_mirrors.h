// Several mirrors and turns in one step, whose result takes the place of the sum.
#pragma once

#include "genome/variations/shared/last_kept.h"
#include "genome/variations/symmetry/mirrors.h"

namespace flambeau::variations {

/// Each mirror takes its parameter's half as the share of points, but the half turn spares that share.
struct Combimirror : Variation {
    static constexpr const char* name = "combimirror";
    static constexpr About about{
        "Gives a half turn and mirrors along each axis, each to a chosen share of the points and with a "
        "shift of colour.",
        "JWildfire"};
    static constexpr UsualValues shares = real(0, 2);
    static constexpr UsualValues moves = real(-0.5, 0.5);
    static constexpr UsualValues colors = real(0, 0.5);
    static constexpr Parameter parameters[] = {
        {"vmirror", 1, shares},     {"vmove", 0.05, moves},     {"hmirror", 0.5, shares},
        {"hmove", 0.35, moves},     {"zmirror", 0, shares},     {"zmove", 0, moves},
        {"pmirror", 0, shares},     {"pmovex", 0.05, moves},    {"pmovey", 0, moves},
        {"vcolorshift", 0, colors}, {"hcolorshift", 0, colors}, {"zcolorshift", 0, colors},
        {"pcolorshift", 0, colors}};
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_sum | uses_color;
    static constexpr bool is_scalar = true;

    /// One coordinate, mirrored for half of `share` of the points. It takes one draw.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Real mirrored(const Input<Real, Random>& in, Real x, Real share, Real move,
                                         Real color_shift) {
        const bool is_mirrored = in.random() < share / 2;
        in.state.color = is_mirrored ? ColoredCopies::shifted(in.state.color, color_shift) : in.state.color;
        return is_mirrored ? move - x : x;
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [x_share, x_move, y_share, y_move, z_share, z_move, spared, turn_x, turn_y, x_color,
                    y_color, z_color, turn_color] = take<13>(in).all;
        Vec3<Real> p = in.weight * in.point3();
        if (in.random() >= spared / 2) {
            p = {turn_x - p.x, turn_y - p.y, p.z};
            in.state.color = ColoredCopies::shifted(in.state.color, turn_color);
        }
        in.state.sum = {0, 0, 0};
        return {mirrored(in, p.x, x_share, x_move, x_color), mirrored(in, p.y, y_share, y_move, y_color),
                mirrored(in, p.z, z_share, z_move, z_color)};
    }
};

/// A point outside the wedge is replaced by an earlier one from inside. `buffer_size` says how much earlier,
/// which does not show, so here it is the last.
struct PointMirrorSymmetry : Variation {
    static constexpr const char* name = "point_mirror_symmetry";
    static constexpr About about{
        "Crops the plane to a wedge, and repeats it round the origin as a kaleidoscope does.",
        "Whittaker Courtney"};
    static constexpr Parameter parameters[] = {{"symmetry", 3, whole(3, 8), rounded(1, 99)},
                                               {"side_crop_enable", 1, whole(0, 1), rounded(0, 1)},
                                               {"crop_end_enable", 1, whole(0, 1), rounded(0, 1)},
                                               {"crop_end_distance", 1, real(0.5, 2)},
                                               {"zx_Multiply", 1, real(0.5, 1.5)},
                                               {"zy_Multiply", 0, real(-1, 1)},
                                               {"collidoscopic", 1, whole(0, 1), rounded(0, 1)},
                                               {"color_preserve", 0, whole(0, 1), rounded(0, 1)},
                                               {"buffer_size", 12, whole(12, 12), rounded(1, 1000)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_sum | uses_color | uses_memory;
    static constexpr bool is_scalar = true;

    FLAMBEAU_SOLID_FORMULA {
        const auto [copies, crops, crops_end, reach, re, im, is_halved, keeps_color] = take<8>(in).all;
        Vec3<Real> p = with_z(product(in.point(), {re, im}), in.z);
        if (crops != 0) {
            const SinCos<Real> edge = sincos_near(pi<Real> / copies);
            const bool is_cut = (is_halved != 0 && p.y < 0) || p.x < edge.cos * length(p.xy()) ||
                                (crops_end != 0 && edge.cos * p.x + edge.sin * abs(p.y) > reach) ||
                                (p.x == 0 && p.y == 0);
            if (!is_cut) {
                last_kept::remember(in, p);
            } else if (last_kept::exists(in)) {
                p = last_kept::point(in);
                if (keeps_color == 0) in.state.color = last_kept::color(in);
            } else {
                p.x = p.y = 0;
            }
        }
        const Real copy = floor(copies * in.random());
        const bool is_mirrored = is_halved != 0 ? in.random() < Real(0.5) : !is_odd(copy);
        in.state.sum = {0, 0, 0};
        return in.weight *
               with_z(rotated<Real>({p.x, is_mirrored ? -p.y : p.y}, two_pi<Real> * copy / copies), p.z);
    }
};

}  // namespace flambeau::variations
