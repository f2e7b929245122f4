// Forms of `gridout` and `cell` whose constants are parameters.
#pragma once

#include "genome/variations/shared/cell_noise.h"

namespace flambeau::variations {

struct Gridout2 : Variation {
    static constexpr const char* name = "gridout2";
    static constexpr About about{"Makes `gridout` with steps of any length, on a spiral of any proportions.",
                                 "Michael Faber, Joel Faber and Brad Stefanov"};
    static constexpr Parameter parameters[] = {
        {"a", 1, real(0.3, 1.5)}, {"b", 1, real(0.3, 1.5)}, {"c", 1, real(0.5, 2)}, {"d", 1, real(0.5, 2)}};
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const auto [step_x, step_y, scale_x, scale_y] = take<4>(in).all;
        const Real x = scale_x * rint(in.x);
        const Real y = scale_y * rint(in.y);
        Vec2<Real> step{0, x > 0 ? step_y : -step_y};
        if (y <= -abs(x)) step = {step_x, 0};
        if (x > 0 ? y >= x : y > -x) step = {-step_x, 0};
        return in.weight * (in.point() + step);
    }
};

/// The quadrants are lettered a to d, from that of positive x and y. Its mirrors act on the whole sum.
struct Cell2 : Variation {
    static constexpr const char* name = "cell2";
    static constexpr About about{"Makes `cell` with a spacing for each quadrant, and mirrors at random.",
                                 "Brad Stefanov"};
    static constexpr UsualValues spacings = real(1, 3);
    static constexpr UsualValues moves = real(0, 2);
    static constexpr Parameter parameters[] = {{"size", 0.6, real(0.2, 1)},
                                               {"mirror_x", 0, whole(0, 1), rounded()},
                                               {"mirror_y", 0, whole(0, 1), rounded()},
                                               {"a", 1, real(0.5, 1.5)},
                                               {"space_ya", 2, spacings},
                                               {"space_xa", 2, spacings},
                                               {"space_yb", 2, spacings},
                                               {"space_xb", 2, spacings},
                                               {"move_xa", 1, moves},
                                               {"space_yc", 2, spacings},
                                               {"move_ya", 1, moves},
                                               {"space_xc", 2, spacings},
                                               {"space_yd", 2, spacings},
                                               {"move_yb", 1, moves},
                                               {"space_xd", 2, spacings},
                                               {"move_xb", 1, moves}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_sum;
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const auto [size, mirrors_x, mirrors_y, density, a_y, a_x, b_y, b_x, b_move, c_y, c_move, c_x, d_y,
                    d_move_y, d_x, d_move_x] = take<16>(in).all;
        const Vec2<Real> cell = cell_noise::corner_of(density / size * in.point());
        Vec2<Real> place{a_x * cell.x, a_y * cell.y};
        if (cell.x < 0) place = {-b_x * cell.x - b_move, b_y * cell.y};
        if (cell.y < 0) place = {c_x * cell.x, -c_y * cell.y - c_move};
        if (cell.x < 0 && cell.y < 0) place = {-d_x * cell.x - d_move_x, -d_y * cell.y - d_move_y};
        const Vec2<Real> p = in.weight * (in.point() + size * (place - cell));
        const Real way_x = mirrors_x > 0 ? side(in.random() - Real(0.5)) : 1;
        const Real way_y = mirrors_y > 0 ? side(in.random() - Real(0.5)) : 1;
        in.state.sum.x *= way_x;
        in.state.sum.y *= way_y;
        return {way_x * p.x, -way_y * p.y};
    }
};

}  // namespace flambeau::variations
