// Variations on the cells of a grid in space.
#pragma once

#include "genome/variations/shared/space.h"
#include "genome/variations/tilings/dots.h"

namespace flambeau::variations {

struct Pointgrid3dWf : Variation {
    static constexpr const char* name = "pointgrid3d_wf";
    static constexpr About about{"Draws the points of a grid in space, each displaced by a fixed amount.",
                                 "Andreas Maschke"};
    static constexpr Parameter parameters[] = {{"xmin", -3, real(-3, -1)},
                                               {"xmax", 3, real(1, 3)},
                                               {"xcount", 10, whole(4, 20), rounded()},
                                               {"ymin", -3, real(-3, -1)},
                                               {"ymax", 3, real(1, 3)},
                                               {"ycount", 10, whole(4, 20), rounded()},
                                               {"zmin", -1, real(-3, -1)},
                                               {"zmax", 1, real(1, 3)},
                                               {"zcount", 10, whole(4, 20), rounded()},
                                               {"distortion", 2.3, real(0, 2.5), at_least(0)},
                                               {"seed", 1234, whole(0, 9999), rounded()}};
    static constexpr int draws = 3;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        auto constants = take<11>(setup);
        constants.all[10] = wrap(constants.all[10], 65536.0);
        return constants;
    }

    FLAMBEAU_SOLID_FORMULA {
        const int i = to_int(in.constants[2] * in.random());
        const int j = to_int(in.constants[5] * in.random());
        const int k = to_int(in.constants[8] * in.random());
        const auto coordinate = [&](const Real* axis, int index, u32 salt, int other) FLAMBEAU_INLINE_LAMBDA {
            const auto [low, high, count] = take_from<3>(axis).all;
            const u32 seed = (static_cast<u32>(to_int(in.constants[10])) + salt) * static_cast<u32>(index) +
                             static_cast<u32>(other);
            return lerp(low, high, Real(index) / count) +
                   in.constants[9] * PointgridWf::displacement<Real>(seed);
        };
        return in.weight * Vec3<Real>{coordinate(in.constants, i, 1563, k),
                                      coordinate(in.constants + 3, j, 6715, i),
                                      coordinate(in.constants + 6, k, 4761, j)};
    }
};

struct Gridout3D : Variation {
    static constexpr const char* name = "gridout3D";
    static constexpr About about{"Applies `gridout` with a step in x, y and z for each eighth of the plane.",
                                 "Michael Faber, Joel Faber and Brad Stefanov"};
    static constexpr Parameter parameters[] = {
        {"xx", 1, real(0.5, 1.5)},  {"yy", 1, real(0.5, 1.5)},  {"xa", 1, real(0.5, 1.5)},
        {"xb", 0, real(-0.5, 0.5)}, {"xc", 1, real(0.5, 1.5)},  {"xd", 0, real(-0.5, 0.5)},
        {"xe", 1, real(0.5, 1.5)},  {"xf", 0, real(-0.5, 0.5)}, {"xg", 1, real(0.5, 1.5)},
        {"xh", 0, real(-0.5, 0.5)}, {"ya", 0, real(-0.5, 0.5)}, {"yb", 1, real(0.5, 1.5)},
        {"yc", 0, real(-0.5, 0.5)}, {"yd", 1, real(0.5, 1.5)},  {"ye", 0, real(-0.5, 0.5)},
        {"yf", 1, real(0.5, 1.5)},  {"yg", 0, real(-0.5, 0.5)}, {"yh", 1, real(0.5, 1.5)},
        {"za", 0, real(-0.5, 0.5)}, {"zb", 0, real(-0.5, 0.5)}, {"zc", 0, real(-0.5, 0.5)},
        {"zd", 0, real(-0.5, 0.5)}, {"ze", 1, real(0.5, 1.5)},  {"zf", 1, real(0.5, 1.5)},
        {"zg", 1, real(0.5, 1.5)},  {"zh", 1, real(0.5, 1.5)}};
    static constexpr bool is_scalar = true;

    FLAMBEAU_SOLID_FORMULA {
        const Real x = in.constants[0] * rint(in.x);
        const Real y = in.constants[1] * rint(in.y);
        const bool is_upper = y > 0;
        const bool is_right = x > 0;
        const bool is_steep = is_upper && !is_right ? y > -x : abs(y) >= abs(x);
        const Real* const step =
            in.constants + 2 + (is_upper ? 4 : 0) + (is_right ? 0 : 2) + (is_steep ? 0 : 1);
        return in.weight * Vec3<Real>{in.x + (is_upper && is_steep ? -step[0] : step[0]),
                                      in.y + (is_right || is_steep ? step[8] : -step[8]),
                                      is_upper ? in.z * step[16] : in.z + step[16]};
    }
};

/// The parameters from `cdist_scale` on belong to colour modes that JWildfire does not let a flame choose.
struct Cell3D : Variation {
    static constexpr const char* name = "cell3D";
    static constexpr About about{"Applies `cell` to cubes, and bends, scales and turns the content of each.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"size", 0.6, real(0.3, 1.5)},
                                               {"a", 1, real(0.5, 1.5)},
                                               {"grid_rot_x", 0, real(-45, 45)},
                                               {"grid_rot_y", 0, real(-45, 45)},
                                               {"grid_rot_z", 0, real(-45, 45)},
                                               {"cell_idx_power_x", 1, real(0.7, 1.3)},
                                               {"cell_idx_power_y", 1, real(0.7, 1.3)},
                                               {"cell_idx_power_z", 1, real(0.7, 1.3)},
                                               {"dxdydz_mode", 0, whole(0, 1), rounded(0, 1)},
                                               {"cell_scale_x", 1, real(0.5, 1.5)},
                                               {"cell_scale_y", 1, real(0.5, 1.5)},
                                               {"cell_scale_z", 1, real(0.5, 1.5)},
                                               {"cell_power_x", 1, real(0.7, 2)},
                                               {"cell_power_y", 1, real(0.7, 2)},
                                               {"cell_power_z", 1, real(0.7, 2)},
                                               {"cell_rot_x", 0, real(-45, 45)},
                                               {"cell_rot_y", 0, real(-45, 45)},
                                               {"cell_rot_z", 0, real(-45, 45)},
                                               {"space_xa", 2, real(1, 3)},
                                               {"space_ya", 2, real(1, 3)},
                                               {"space_xb", 2, real(1, 3)},
                                               {"space_yb", 2, real(1, 3)},
                                               {"move_xa", 1, real(0, 1)},
                                               {"space_xc", 2, real(1, 3)},
                                               {"space_yc", 2, real(1, 3)},
                                               {"move_ya", 1, real(0, 1)},
                                               {"space_xd", 2, real(1, 3)},
                                               {"space_yd", 2, real(1, 3)},
                                               {"move_xb", 1, real(0, 1)},
                                               {"move_yb", 1, real(0, 1)},
                                               {"move_tr_x", 0, real(0, 1)},
                                               {"move_tr_y", 0, real(0, 1)},
                                               {"move_br_x", 0, real(0, 1)},
                                               {"space_z", 1, real(1, 3)},
                                               {"move_z", 0, real(0, 1)},
                                               {"checker_mode", 0, whole(0, 1), rounded(0, 1)},
                                               {"checker_invert", 0, whole(0, 1), rounded(0, 1)},
                                               {"space_xa2", 2, real(1, 3)},
                                               {"space_ya2", 2, real(1, 3)},
                                               {"space_xb2", 2, real(1, 3)},
                                               {"space_yb2", 2, real(1, 3)},
                                               {"move_xa2", 1, real(0, 1)},
                                               {"space_xc2", 2, real(1, 3)},
                                               {"space_yc2", 2, real(1, 3)},
                                               {"move_ya2", 1, real(0, 1)},
                                               {"space_xd2", 2, real(1, 3)},
                                               {"space_yd2", 2, real(1, 3)},
                                               {"move_xb2", 1, real(0, 1)},
                                               {"move_yb2", 1, real(0, 1)},
                                               {"move_tr_x2", 0, real(0, 1)},
                                               {"move_tr_y2", 0, real(0, 1)},
                                               {"move_br_x2", 0, real(0, 1)},
                                               {"space_z2", 1, real(1, 3)},
                                               {"move_z2", 0, real(0, 1)},
                                               {"mirror_x", 0, whole(0, 1), rounded(0, 1)},
                                               {"mirror_y", 0, whole(0, 1), rounded(0, 1)},
                                               {"mirror_z", 0, whole(0, 1), rounded(0, 1)},
                                               {"invert_y", 1, whole(0, 1), rounded(0, 1)},
                                               {"invert_z", 0, whole(0, 1), rounded(0, 1)},
                                               {"offset_x", 0, real(-0.5, 0.5)},
                                               {"offset_y", 0, real(-0.5, 0.5)},
                                               {"offset_z", 0, real(-0.5, 0.5)},
                                               {"color_mode", 0, whole(0, 1), rounded(0, 1)},
                                               {"cidx_scale_x", 0.05, real(0, 0.2)},
                                               {"cidx_scale_y", 0.05, real(0, 0.2)},
                                               {"cidx_scale_z", 0.05, real(0, 0.2)},
                                               {"cidx_offset", 0, real(0, 1)},
                                               {"cdist_scale", 1, real(0, 1)},
                                               {"color_q1", 0, real(0, 1)},
                                               {"color_q2", 0.25, real(0, 1)},
                                               {"color_q3", 0.5, real(0, 1)},
                                               {"color_q4", 0.75, real(0, 1)},
                                               {"color_use_z_sign", 0, whole(0, 1), rounded(0, 1)},
                                               {"color_z_neg_offset", 0.1, real(0, 1)},
                                               {"cz_scale", 0.05, real(0, 0.2)},
                                               {"cz_offset", 0, real(0, 1)}};
    static constexpr int draws = 3;
    static constexpr u32 uses = uses_z | uses_color | uses_sum;
    static constexpr bool is_scalar = true;

    // These are the places of the first parameters of the groups.
    static constexpr int grid_turn = 2, index_powers = 5, is_folded = 8, scales = 9, powers = 12,
                         cell_turn = 15, spacing = 18, checkering = 35, other_spacing = 37, mirrors = 54,
                         offsets = 59, coloring = 62;

    template <class Real>
    FLAMBEAU_INLINE static Vec3<Real> raised(Vec3<Real> p, const Real* exponents) {
        const auto raise = [](Real x, Real power) FLAMBEAU_INLINE_LAMBDA {
            return power == 1 || x == 0 ? x : signed_pow(x, power);
        };
        return {raise(p.x, exponents[0]), raise(p.y, exponents[1]), raise(p.z, exponents[2])};
    }

    /// Returns a cell's new place. Each quadrant has its own spacing and shift.
    template <class Real>
    FLAMBEAU_INLINE static Vec3<Real> spread(Vec3<Real> cell, const Real* constants) {
        const auto [xa, ya, xb, yb, left_b, xc, yc, down_c, xd, yd, left_d, down_d, right_a, up_a, right_c,
                    gap_z, shift_z] = take_from<17>(constants).all;
        const auto [x, y, z] = cell;
        const Vec2<Real> upper =
            choose(x >= 0, Vec2<Real>{xa * x + right_a, ya * y + up_a}, {-xb * x - left_b, yb * y});
        const Vec2<Real> lower = choose(x >= 0, Vec2<Real>{xc * x + right_c, -yc * y - down_c},
                                        {-xd * x - left_d, -yd * y - down_d});
        return with_z(choose(y >= 0, upper, lower), gap_z * z + shift_z);
    }

    FLAMBEAU_SOLID_FORMULA {
        using namespace space;
        const Real* const at = in.constants;
        const Vec3<Real> turned = about_zyx(in.point3(), vector_at(at + grid_turn));
        const Real whole_size = abs(at[0]) < Real(1e-9) ? 1 : at[0];
        const Real size = abs(at[1]) < Real(1e-9) ? whole_size : at[0] / at[1];
        if (abs(size) < Real(1e-9)) return in.weight * turned;

        const Vec3<Real> p = 1 / size * turned;
        const Vec3<Real> middle{0.5, 0.5, 0.5};
        const Vec3<Real> cell{floor(p.x), floor(p.y), floor(p.z)};
        const Vec3<Real> index = raised(cell, at + index_powers);
        if (at[coloring] != 0)
            in.state.color = fraction(abs(dot(index, vector_at(at + coloring + 1)) + at[coloring + 4]));

        // The content is in cells, but JWildfire folds and raises it as a length, whose sign is the size's.
        Vec3<Real> within = p - cell;
        if (at[is_folded] != 0)
            within = middle - side(size) * Vec3<Real>{abs(within.x - middle.x), abs(within.y - middle.y),
                                                      abs(within.z - middle.z)};
        const auto flip = [&](int axis)
                              FLAMBEAU_INLINE_LAMBDA { return at[powers + axis] == 1 ? 1 : side(size); };
        within =
            scaled(scaled(raised(within, at + powers), {flip(0), flip(1), flip(2)}), vector_at(at + scales));
        within = middle + about_zyx(within - middle, vector_at(at + cell_turn));

        const bool is_other = at[checkering] != 0 && is_odd(cell.x + cell.y + at[checkering + 1]);
        const auto [mirrors_x, mirrors_y, mirrors_z, inverts_y, inverts_z] = take_from<5>(at + mirrors).all;
        const Vec3<Real> moved = scaled(within + spread(index, at + (is_other ? other_spacing : spacing)),
                                        {1, 1 - 2 * inverts_y, 1 - 2 * inverts_z});
        const auto mirror = [&](Real is_on) FLAMBEAU_INLINE_LAMBDA {
            return in.random() < is_on / 2 ? Real(-1) : Real(1);
        };
        in.state.sum = scaled(in.state.sum + in.weight * size * moved,
                              {mirror(mirrors_x), mirror(mirrors_y), mirror(mirrors_z)});
        return vector_at(at + offsets);
    }
};

}  // namespace flambeau::variations
