// Variations with a map for each of four quadrants, which may overlap or leave gaps.
#pragma once

#include "genome/variations/splits/quadrant_formulas.h"

namespace flambeau::variations {

/// The quadrants count in the order lower right, upper right, lower left and upper left, where lower is the
/// side of positive y. Mode 1 takes the reciprocals of the result's coordinates, and exchanges them.
struct FourQuadrants : Variation {
    static constexpr bool is_scalar = true;
    static constexpr UsualValues moves = real(-0.3, 0.3);

    template <class Real>
    FLAMBEAU_INLINE static bool covers(int quadrant, Vec2<Real> corner, Vec2<Real> p) {
        return (quadrant < 2 ? p.x > corner.x : p.x < corner.x) &&
               (quadrant % 2 == 0 ? p.y > corner.y : p.y < corner.y);
    }

    /// The weighted result, from the sum of the quadrants that cover the point.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> combined(const Input<Real, Random>& in, Vec2<Real> sum, int count) {
        const Vec2<Real> p = count == 0 ? in.point() : sum;
        return in.weight / Real(max(count, 1)) * (in.constants[0] == 0 ? p : Vec2<Real>{1 / p.y, 1 / p.x});
    }
};

struct Glitchy2 : FourQuadrants {
    static constexpr const char* name = "glitchy2";
    static constexpr About about{
        "Turns and moves each quadrant, and adds a polynomial made from a Möbius map's terms.",
        "Brad Stefanov and Rick Sidwell"};
    static constexpr UsualValues spins = real(-2, 2);
    static constexpr UsualValues terms = real(-0.2, 0.2);
    static constexpr Parameter parameters[] = {{"mode", 0, whole(0, 1), truncated(0, 1)},
                                               {"lr_spin", 1, spins},
                                               {"lr_x", 0, moves},
                                               {"lr_shiftx", 0, moves},
                                               {"lr_y", 0, moves},
                                               {"lr_shifty", 0, moves},
                                               {"lr_re_a", 0, terms},
                                               {"lr_re_b", 0, terms},
                                               {"lr_re_c", 0, terms},
                                               {"lr_re_d", 1, real(0.7, 1.3)},
                                               {"lr_im_a", 0, terms},
                                               {"lr_im_b", 0, terms},
                                               {"lr_im_c", 0, terms},
                                               {"lr_im_d", 0, terms},
                                               {"ur_spin", -1, spins},
                                               {"ur_x", 0, moves},
                                               {"ur_shiftx", 0, moves},
                                               {"ur_y", 0, moves},
                                               {"ur_shifty", 0, moves},
                                               {"ur_re_a", 0, terms},
                                               {"ur_re_b", 0, terms},
                                               {"ur_re_c", 0, terms},
                                               {"ur_re_d", 1, real(0.7, 1.3)},
                                               {"ur_im_a", 0, terms},
                                               {"ur_im_b", 0, terms},
                                               {"ur_im_c", 0, terms},
                                               {"ur_im_d", 0, terms},
                                               {"ll_spin", -1, spins},
                                               {"ll_x", 0, moves},
                                               {"ll_shiftx", 0, moves},
                                               {"ll_y", 0, moves},
                                               {"ll_shifty", 0, moves},
                                               {"ll_re_a", 0, terms},
                                               {"ll_re_b", 0, terms},
                                               {"ll_re_c", 0, terms},
                                               {"ll_re_d", 1, real(0.7, 1.3)},
                                               {"ll_im_a", 0, terms},
                                               {"ll_im_b", 0, terms},
                                               {"ll_im_c", 0, terms},
                                               {"ll_im_d", 0, terms},
                                               {"ul_spin", 1, spins},
                                               {"ul_x", 0, moves},
                                               {"ul_shiftx", 0, moves},
                                               {"ul_y", 0, moves},
                                               {"ul_shifty", 0, moves},
                                               {"ul_re_a", 0, terms},
                                               {"ul_re_b", 0, terms},
                                               {"ul_re_c", 0, terms},
                                               {"ul_re_d", 1, real(0.7, 1.3)},
                                               {"ul_im_a", 0, terms},
                                               {"ul_im_b", 0, terms},
                                               {"ul_im_c", 0, terms},
                                               {"ul_im_d", 0, terms}};

    FLAMBEAU_FORMULA {
        Vec2<Real> sum{0, 0};
        int count = 0;
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
            const auto [spin, x, corner_x, y, corner_y, re_a, re_b, re_c, re_d, im_a, im_b, im_c, im_d] =
                take_from<13>(in.constants + 1 + 13 * quadrant).all;
            if (!covers<Real>(quadrant, {corner_x, corner_y}, in.point())) continue;
            const Vec2<Real> above = product(in.point(), {re_a, im_a}) + Vec2<Real>{re_b, im_b};
            const Vec2<Real> below = product(in.point(), {re_c, im_c}) + Vec2<Real>{re_d, im_d};
            if (dot(below, below) == 0) return {0, 0};
            sum = sum + in.weight * rotated(in.point(), -half_pi<Real> * spin) + Vec2<Real>{x, y} +
                  dot(below, below) * product(above, {below.x, -below.y});
            ++count;
        }
        return combined(in, sum, count);
    }
};

/// JWildfire's editor draws a quadrant's last two parameters from its seed, which has no effect of its own.
struct QuadrantChoice : FourQuadrants {
    static constexpr const char* name = "quad";
    static constexpr About about{"Applies one of 49 other variations in each quadrant.",
                                 "Brad Stefanov, Andreas Maschke and Rick Sidwell"};
    static constexpr UsualValues formulas = whole(0, 48);
    static constexpr UsualValues amounts = real(0.5, 1.5);
    static constexpr UsualValues settings = real(1, 2);
    static constexpr Parameter parameters[] = {{"mode", 0, whole(0, 1), truncated(0, 1)},
                                               {"ul_quad", 0, formulas, truncated(0, 50)},
                                               {"ul_amount", 1, amounts},
                                               {"ul_shiftx", 0, moves},
                                               {"ul_shifty", 0, moves},
                                               {"ul_seed", 0, whole(0, 0)},
                                               {"ul_1a", 1, settings},
                                               {"ul_1b", 1, settings},
                                               {"ur_quad", 0, formulas, truncated(0, 50)},
                                               {"ur_amount", 1, amounts},
                                               {"ur_shiftx", 0, moves},
                                               {"ur_shifty", 0, moves},
                                               {"ur_seed", 0, whole(0, 0)},
                                               {"ur_1a", 1, settings},
                                               {"ur_1b", 1, settings},
                                               {"ll_quad", 1, formulas, truncated(0, 50)},
                                               {"ll_amount", 1, amounts},
                                               {"ll_shiftx", 0, moves},
                                               {"ll_shifty", 0, moves},
                                               {"ll_seed", 0, whole(0, 0)},
                                               {"ll_1a", 1, settings},
                                               {"ll_1b", 1, settings},
                                               {"lr_quad", 1, formulas, truncated(0, 50)},
                                               {"lr_amount", 1, amounts},
                                               {"lr_shiftx", 0, moves},
                                               {"lr_shifty", 0, moves},
                                               {"lr_seed", 0, whole(0, 0)},
                                               {"lr_1a", 1, settings},
                                               {"lr_1b", 1, settings}};
    static constexpr int draws = 4;

    FLAMBEAU_FORMULA {
        using quadrants::Formula;
        constexpr int first_of[] = {22, 8, 15, 1};
        Vec2<Real> p = in.point();
        Vec2<Real> sum{0, 0};
        int count = 0;
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
            const auto [number, amount, corner_x, corner_y, seed, a, b] =
                take_from<7>(in.constants + first_of[quadrant]).all;
            if (!covers<Real>(quadrant, {corner_x, corner_y}, p)) continue;
            const auto formula = static_cast<Formula>(to_int(number));
            // Where `bipolar` has no value, no quadrant gives anything.
            if (formula == Formula::bipolar && dot(p, p) + b <= 2 * abs(p.x) &&
                -2 * abs(p.x) <= dot(p, p) + b)
                return {0, 0};
            const Real reach = quadrant == 3 ? in.constants[first_of[2] + 5] : a;
            const Vec2<Real> image =
                quadrants::unweighted<Real>(with_point(in, p), {formula, amount, a, b, reach});
            sum = sum + (formula == Formula::devil_warp ? amount : in.weight * amount) * image;
            // JWildfire flips the point itself, so the later quadrants see it flipped.
            if (formula == Formula::lazysensen) p = image;
            ++count;
        }
        return combined(in, sum, count);
    }
};

}  // namespace flambeau::variations
