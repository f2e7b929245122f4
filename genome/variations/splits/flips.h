// Variations that cut a region out of the plane, and flip or move it.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/polygon_geometry.h"

namespace flambeau::variations {

struct Flipx : Variation {
    static constexpr const char* name = "flipx";
    static constexpr About about{"Mirrors the half with positive y from left to right.", "Tatyana Zabanova"};

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{in.y > 0 ? -in.x : in.x, in.y}; }
};

struct Flipy : Variation {
    static constexpr const char* name = "flipy";
    static constexpr About about{"Mirrors the right half of the plane from top to bottom.", "Michael Faber"};

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{in.x, in.x > 0 ? -in.y : in.y}; }
};

struct Flipcircle : Variation {
    static constexpr const char* name = "flipcircle";
    static constexpr About about{"Mirrors the inside of a disc from top to bottom.", "Michael Faber"};

    FLAMBEAU_FORMULA {
        return in.weight * Vec2<Real>{in.x, in.radius_squared() > square(in.weight) ? in.y : -in.y};
    }
};

struct Eclipse : Variation {
    static constexpr const char* name = "eclipse";
    static constexpr About about{
        "Slides a disc's contents sideways. What would leave the disc is mirrored into the gap.",
        "Michael Faber"};
    static constexpr Parameter parameters[] = {{"shift", 0, real(-1, 1), cyclic(-2, 2)}};
    static constexpr Setting jwildfire_defaults[] = {{"shift", 0.1}};

    FLAMBEAU_FORMULA {
        const auto [shift] = take<1>(in).all;
        const Real slid = in.x + shift * in.weight;
        const Real moved = square(slid) + square(in.y) < square(in.weight) ? slid : -in.x;
        return in.weight * Vec2<Real>{in.radius() <= in.weight ? moved : in.x, in.y};
    }
};

struct Circus : Variation {
    static constexpr const char* name = "circus";
    static constexpr About about{"Scales the unit disc one way and the rest the other.", "Michael Faber"};
    static constexpr Parameter parameters[] = {{"scale", 1, real(0.6, 1)}};
    static constexpr Setting jwildfire_defaults[] = {{"scale", 0.92}};

    FLAMBEAU_FORMULA {
        const auto [scale] = take<1>(in).all;
        return in.weight * (in.radius_squared() <= 1 ? scale : 1 / scale) * in.point();
    }
};

struct Circlesplit : Variation {
    static constexpr const char* name = "circlesplit";
    static constexpr About about{"Opens a ring-shaped gap round a disc.", "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {{"radius cs_radius", 1, real(0.6, 1.5)},
                                               {"split cs_split", 0.5, real(0.1, 0.6)}};

    FLAMBEAU_FORMULA {
        const auto [radius, split] = take<2>(in).all;
        const Real r = in.radius();
        return in.weight * choose(r < radius - split, in.point(), polygons::at_radius(in.point(), r + split));
    }
};

struct Trade : Variation {
    static constexpr const char* name = "trade";
    static constexpr About about{"Swaps two discs, one on each side of the y axis.", "Michael Faber"};
    static constexpr Parameter parameters[] = {{"r1", 1, real(0.3, 1.2), at_least(0x1p-52)},
                                               {"d1", 1, real(0, 1), at_least(0)},
                                               {"r2", 1, real(0.3, 1.2), at_least(0x1p-52)},
                                               {"d2", 1, real(0, 1), at_least(0)}};

    static auto prepare(const Setup& setup) {
        const auto [r1, d1, r2, d2] = take<4>(setup).all;
        return Values{r1 + d1, r1, -(r2 + d2), r2};
    }

    FLAMBEAU_FORMULA {
        const auto [right, right_radius, left, left_radius] = take<4>(in).all;
        const bool is_right = in.x > 0;
        const Real radius = is_right ? right_radius : left_radius;
        const Vec2<Real> mirrored{(is_right ? right : left) - in.x, in.y};
        const Vec2<Real> moved = (is_right ? left_radius : right_radius) / radius * mirrored +
                                 Vec2<Real>{is_right ? left : right, 0};
        return in.weight * choose(length(mirrored) <= radius, moved, in.point());
    }
};

struct Tqmirror : Variation {
    static constexpr const char* name = "tqmirror";
    static constexpr About about{
        "Cuts the plane about a square whose size is the weight, and moves or mirrors each part its own "
        "way.",
        "Nic Anderson and Brad Stefanov"};
    // `preset` only records which values JWildfire's editor last gave the others.
    static constexpr Parameter parameters[] = {{"preset", 0, whole(0, 0), rounded()},
                                               {"a", 1, real(0.5, 1.5)},
                                               {"b", 1, real(0.5, 1.5)},
                                               {"c", 1, real(0.5, 1.5)},
                                               {"d", 1, real(0.5, 1.5)},
                                               {"e", 1, real(0.5, 1.5)},
                                               {"f", 1, whole(0, 1)},
                                               {"g", 1, whole(0, 1)},
                                               {"h", 1, real(-1, 1)},
                                               {"i", 1, real(-1, 1)},
                                               {"j", 1, real(0.8, 1.2)},
                                               {"k", 1, real(0.8, 1.2)},
                                               {"l", 0, real(-0.3, 0.3)},
                                               {"m", 0, real(-0.3, 0.3)},
                                               {"n", 0, real(-0.3, 0.3)},
                                               {"o", 0, real(-1, 0.3)},
                                               {"p", 0, real(-0.3, 0.3)},
                                               {"q", 0, real(-0.3, 0.3)},
                                               {"r", 1, real(0.8, 1.2)},
                                               {"s", 1, real(0.8, 1.2)},
                                               {"type", 0, whole(0, 1), truncated(0, 1)},
                                               {"mode", 0, whole(0, 2), truncated(0, 2)}};
    static constexpr u32 traits = acts_without_weight;

    /// The bounds and move of each part: the outer one, the lower left corner, the square, and the rest.
    static auto prepare(const Setup& setup) {
        const auto [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, type, mode] =
            take_from<21>(setup.constants + 1).all;
        const double w = setup.weight;
        return Values{l - w * d,
                      m - w * e,
                      r,
                      s,
                      type,
                      n,
                      o,
                      w * f,
                      w * g,
                      l - w * b,
                      w - q,
                      p - w * c,
                      w * a,
                      mode == 2 ? h : -h,
                      -i,
                      mode == 1 ? -j : j,
                      mode == 0 ? k : -k};
    }

    FLAMBEAU_FORMULA {
        const auto [edge_x, edge_y, outer_x, outer_y, type] = take<5>(in).all;
        const auto [corner_x, corner_y, shift_x, shift_y] = take_from<4>(in.constants + 5).all;
        const auto [left, right, bottom, top, inner_x, inner_y] = take_from<6>(in.constants + 9).all;
        const auto [rest_x, rest_y] = take_from<2>(in.constants + 15).all;
        const bool is_inner = both(both(in.x > left, in.x < right), both(in.y > bottom, in.y < top));
        Vec2<Real> p = choose(is_inner, Vec2<Real>{inner_x * in.y, inner_y * in.x},
                              Vec2<Real>{rest_x * in.x, rest_y * in.y});
        p = choose(both(in.x < corner_x, in.y < corner_y), in.point() + Vec2<Real>{shift_x, shift_y}, p);
        const Vec2<Real> outer = choose(type == 0, swapped(in.point()), in.point());
        return choose(either(in.x < edge_x, in.y < edge_y), Vec2<Real>{outer_x * outer.x, outer_y * outer.y},
                      p);
    }
};

}  // namespace flambeau::variations
