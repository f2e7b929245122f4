// Maps that take many steps at once, or one step of a system of inversions.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// It follows an orbit of its own. Only its colour depends on the point.
struct Sphtiling3v2 : Variation {
    static constexpr const char* name = "sphtiling3v2";
    static constexpr About about{
        "Draws the limit of inversions in three circles and in a small one between them.",
        "Alexey Ermushev, Rick Sidwell and Brad Stefanov"};
    static constexpr Parameter parameters[] = {{"a", 0.5, real(0.3, 0.9)},
                                               {"b", 1, real(0.8, 1.2)},
                                               {"c", 1, real(0.7, 1.1)},
                                               {"d", 0.5, real(0.3, 0.7)},
                                               {"e", 1, real(0.5, 1.5)},
                                               {"f", 0.5, real(0.3, 0.7)},
                                               {"dc", 1, whole(0, 1), rounded(0, 1)},
                                               {"dc1", 0.3, real(0, 1)},
                                               {"dc2", 0.5, real(0, 1)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_color | uses_memory;
    static constexpr bool is_scalar = true;

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> inverted(Vec2<Real> p, Real scale) {
        return scale / (dot(p, p) + least_guard<Real>)*p;
    }

    FLAMBEAU_FORMULA {
        const auto [outer_share, distance, outer_scale, yy, inner_scale, xx, sets_color, right_color,
                    left_color] = take<9>(in).all;
        constexpr Real sine = sqrt3<Real> / 2;
        Real* const memory = in.state.memory;
        Vec2<Real> p{memory[0], memory[1]};
        if (!(abs(p.x) + abs(p.y) < Real(1e30))) p = {0, 0};
        if (in.random() < outer_share) {
            const Real third = floor(3 * in.random()) - 1;
            const Vec2<Real> center =
                distance / sine * Vec2<Real>{third == 0 ? Real(1) : Real(-0.5), third * sine};
            p = center + inverted(p - center, outer_scale);
        } else {
            p = AffineMap<Real>{xx, sine, -sine, yy, 0, 0}(inverted(p, Real(0.0411259) * inner_scale));
        }
        memory[0] = p.x;
        memory[1] = p.y;
        if (sets_color != 0) in.state.color = in.x < 0 ? left_color : right_color;
        return in.weight * p;
    }
};

struct ApocarpetJs : Variation {
    static constexpr const char* name = "apocarpet_js";
    static constexpr About about{
        "Picks one of four shrunken copies, or one of two maps onto the unit circle, which draws a carpet of "
        "circles.",
        "Jesus Sosa"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Real choice = floor(6 * in.random());
        const Real way = is_odd(choice) ? Real(1) : Real(-1);
        const Vec2<Real> copy = (sqrt2<Real> - 1) * (in.point() + Vec2<Real>{way, side(choice - 2)});
        const Vec2<Real> doubled = 1 / in.radius_squared() * product(in.point(), in.point());
        return in.weight * choose(choice < 4, copy, choose(way > 0, doubled, swapped(doubled)));
    }
};

/// The modes take the folds, the scale, the turn and the shift in different orders. The colour modes take the
/// last angle, or blend all of the angles.
struct Mandelbox2D : Variation {
    static constexpr const char* name = "mandelbox2D";
    static constexpr About about{
        "Takes several steps of the Mandelbox, which folds the plane in a square and a circle.", "JWildfire"};
    static constexpr int most_steps = 1000;
    static constexpr Parameter parameters[] = {
        {"mandelboxMode mode", 0, whole(0, 2), rounded(0, 2)},
        {"iterations iters", 10, whole(1, 6), truncated(0, most_steps)},
        {"scale mb_scale", -1.5, real(-1.6, -1)},
        {"foldLimit mb_fold_limit", 1, real(0.7, 1.3)},
        {"minRadius mb_min_radius", 0.5, real(0.3, 0.8)},
        {"fixedRadius mb_fixed_radius", 1, real(0.7, 1.2)},
        {"rotation mb_rotation", 0, real(-45, 45)},
        {"juliaMode mb_julia_mode", 0, whole(0, 1), rounded(0, 1)},
        {"juliaX mb_julia_x", 0.4, real(-1, 1)},
        {"juliaY mb_julia_y", 0.6, real(-1, 1)},
        {"coloringMode color_mode", 0, whole(0, 2), rounded(0, 2)},
        {"colorSpeed color_speed", 0.5, real(0.1, 0.9)}};
    static constexpr u32 uses = uses_color;
    static constexpr bool is_scalar = true;

    template <class Real>
    FLAMBEAU_INLINE static Real folded(Real x, Real limit) {
        if (x > limit) return 2 * limit - x;
        return x < -limit ? -2 * limit - x : x;
    }

    FLAMBEAU_FORMULA {
        const auto [mode, steps, scale, limit, inner, outer, degrees, is_julia, x, y, color_mode,
                    color_speed] = take<12>(in).all;
        const Vec2<Real> shift = is_julia != 0 ? Vec2<Real>{x, y} : in.point();
        const Vec2<Real> turn = from_polar(Real(1), degrees * degree<Real>);
        Vec2<Real> p = in.point();
        for (int i = 0; i < most_steps && Real(i) < steps; ++i) {
            if (color_mode == 2)
                in.state.color = lerp(in.state.color, angle_of(p) / two_pi<Real> + Real(0.5), color_speed);
            if (mode == 1) p = product(scale * p + shift, turn);
            p = {folded(p.x, limit), folded(p.y, limit)};
            if (mode == 2) p = product(scale * (p + shift), turn);
            if (dot(p, p) < square(inner)) p = square(outer) / (mode == 0 ? square(inner) : dot(p, p)) * p;
            if (mode == 0) p = product(scale * p, turn) + shift;
        }
        if (color_mode == 1) in.state.color = angle_of(p) / two_pi<Real> + Real(0.5);
        return in.weight * p;
    }
};

}  // namespace flambeau::variations
