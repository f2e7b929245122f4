// Crops that scatter the points outside over a border.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Bcircle : Variation {
    static constexpr const char* name = "bcircle";
    static constexpr About about{
        "Keeps the unit disc, and sends the other points to a border round it, or to the origin if that "
        "has no width.",
        "Fractorium"};
    static constexpr Parameter parameters[] = {{"scale", 1, real(0.5, 1.5)}, {"borderwidth", 0, real(0, 1)}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [scale, width] = take<2>(in).all;
        const Real radius = abs(scale) * in.radius();
        const Real onto_border = (1 + abs(width) / 5 * in.random()) / radius;
        const Real outside = width == 0 ? Real(0) : onto_border;
        return in.weight * scale * (radius <= 1 ? Real(1) : outside) * in.point();
    }
};

/// Crops to a rectangle, and scatters the points outside over a mitred frame. It ignores its weight.
template <bool IsFractorium>
struct FramedCrop : Variation {
    static constexpr Parameter parameters[] = {
        {"top", -1, real(-1.5, -0.5)},
        {"bottom", 1, real(0.5, 1.5)},
        {"left", -1, real(-1.5, -0.5)},
        {"right", 1, real(0.5, 1.5)},
        {"blur", 1, whole(0, 1), rounded()},
        {"ratioBlur", IsFractorium ? 0.5 : 0.05, real(0.02, 0.5), IsFractorium ? between(0, 1) : Limits{}},
        {"directBlur", 2, real(0.5, 4), at_least(0)}};
    static constexpr int draws = 4;
    static constexpr bool is_scalar = true;

    /// The ends of the rectangle on one axis, and half of its length.
    static Values<double, 3> extent(double from, double to) {
        if (from == to) return {-1, 1, 1};
        const double low = min(from, to);
        const double high = max(from, to);
        return {low, high, ((IsFractorium ? abs(high) : high) - low) / 2};
    }

    static auto prepare(const Setup& setup) {
        const auto [y0, y1, x0, x1, blur, ratio, power] = take<7>(setup).all;
        const auto [left, right, half_width] = extent(x0, x1).all;
        const auto [top, bottom, half_height] = extent(y0, y1).all;
        const double frame = blur == 0 ? 0 : ratio * min(half_width, half_height);
        return Values{left, right, half_width, top, bottom, half_height, blur, frame, power};
    }

    FLAMBEAU_FORMULA {
        const auto [left, right, half_width, top, bottom, half_height, blur, frame, power] = take<9>(in).all;
        const bool is_outside =
            in.x < left + frame || in.x > right - frame || in.y < top + frame || in.y > bottom - frame;
        if (!is_outside) return IsFractorium ? Vec2<Real>{} : in.point();
        if (blur == 0) return {};

        const bool is_upright = in.random() * (half_width + half_height) < half_height;
        const Real any_corner = floor(4 * in.random());
        // Fractorium draws only one of the four level half-sides.
        const Real corner = IsFractorium && !is_upright ? Real(3) : any_corner;
        Stream<Real> random(in);
        Real along = 0;
        Real depth = 0;
        for (int attempt = 0; attempt < 64; ++attempt) {
            along = random() * (is_upright ? half_height : half_width);
            depth = frame * pow(random(), power);
            if (along >= depth) break;
        }
        const Vec2<Real> inset = is_upright ? Vec2<Real>{depth, along} : Vec2<Real>{along, depth};
        return {is_odd(corner) ? right - inset.x : left + inset.x,
                corner < 2 ? top + inset.y : bottom - inset.y};
    }
};

struct Crob : FramedCrop<true> {
    static constexpr const char* name = "crob";
    static constexpr About about{
        "Scatters the points outside a rectangle over a frame, and sends those inside to the origin.",
        "FractalDesire"};
};

struct CrobInJwildfire : FramedCrop<false> {
    static constexpr const char* name = "crob";
    static constexpr About about{"As `crob`, but it keeps the points inside, and draws the whole frame.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
    static constexpr u32 traits = acts_without_weight;
};

}  // namespace flambeau::variations
