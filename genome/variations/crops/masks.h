// Variations that hide the outside of a shape, or its inside.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct ShapeMask : Variation {
    static constexpr u32 uses = uses_hiding | uses_sum;
    static constexpr Parameter inversion{"invert", 0, whole(0, 1), truncated(0, 1)};

    /// Hides the outside, or the inside if inverted, and shows the rest. The result replaces the sum's x and
    /// y, and is the origin for a hidden point unless it `stays`.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> masked(const Input<Real, Random>& in, bool is_inside, Real invert,
                                             bool stays = false) {
        const Real shown = is_inside ? 1 - invert : invert;
        in.state.is_hidden = shown == 0;
        in.state.sum.x = in.state.sum.y = 0;
        return (stays ? Real(1) : shown) * in.weight * in.point();
    }
};

struct CropBox : ShapeMask {
    static constexpr const char* name = "crop_box";
    static constexpr About about{"Hides the outside of a rectangle, or its inside.", "JWildfire"};
    static constexpr Parameter parameters[] = {
        {"width", 0.5, real(0.3, 1.5)}, {"height", 0.5, real(0.3, 1.5)}, inversion};

    FLAMBEAU_FORMULA {
        const auto [width, height, invert] = take<3>(in).all;
        return masked(in, both(abs(in.x) <= width, abs(in.y) <= height), invert);
    }
};

struct CropRhombus : CropBox {
    static constexpr const char* name = "crop_rhombus";
    static constexpr About about{"Hides the outside of a rhombus, or its inside.", "JWildfire"};

    FLAMBEAU_FORMULA {
        const auto [width, height, invert] = take<3>(in).all;
        return masked(in, abs(in.x) * height + abs(in.y) * width <= width * height, invert);
    }
};

struct CropCross : ShapeMask {
    static constexpr const char* name = "crop_cross";
    static constexpr About about{"Hides the outside of an upright cross, or its inside.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"width", 0.5, real(0.5, 1.5)},
                                               {"Size", 0.5, real(0.1, 0.5)},
                                               {"round", 0.001, real(-1, 1)},
                                               inversion};

    static auto prepare(const Setup& setup) {
        const auto [width, size, rounding, invert] = take<4>(setup).all;
        return Values{max(width, size), min(width, size), 0.1 * sin(1.2 * rounding), invert};
    }

    FLAMBEAU_FORMULA {
        const auto [reach, breadth, inset, invert] = take<4>(in).all;
        const Real along = max(abs(in.x), abs(in.y));
        const Vec2<Real> beyond{along - reach, min(abs(in.x), abs(in.y)) - breadth};
        const Real most = max(beyond.x, beyond.y);
        // From inside, the nearest point of the outline may be the corner between two arms.
        const Vec2<Real> gap = choose(most > 0, beyond, Vec2<Real>{breadth - along, -most});
        const Real distance = length(Vec2<Real>{max(gap.x, Real(0)), max(gap.y, Real(0))});
        return masked(in, copysign(distance, most) + inset <= 0, invert);
    }
};

/// `type` chooses a circle, pentagon, hexagon, octagon or hexagram. The radius is the distance to the sides.
struct CropPolygon : ShapeMask {
    static constexpr const char* name = "crop_polygon";
    static constexpr About about{
        "Hides the outside of a circle, pentagon, hexagon, octagon or hexagram, or its inside.", "JWildfire"};
    static constexpr Parameter parameters[] = {
        {"type", 4, whole(0, 4), truncated(0, 4)}, {"radius", 0.35, real(0.3, 1.5)}, inversion};

    static auto prepare(const Setup& setup) {
        const auto [type, radius, invert] = take<3>(setup).all;
        double sides = 6;
        if (type == 1) sides = 5;
        if (type == 3) sides = 8;
        const Vec2<double> turn = from_polar(1.0, two_pi<double> / sides);
        return Values{type, radius, invert, turn.x, turn.y};
    }

    FLAMBEAU_FORMULA {
        const auto [type, radius, invert, cosine, sine] = take<5>(in).all;
        // By symmetry three neighbouring sides are enough. These are the distances along their normals.
        const Vec2<Real> turn{cosine, -sine};
        const Vec2<Real> first{type == 1 ? -in.y : abs(in.y), abs(in.x)};
        const Vec2<Real> second = product(first, turn);
        const Real alternate = max(first.x, product(second, turn).x);
        const Real reach = type == 4 ? min(alternate, second.x) : max(alternate, second.x);
        return masked(in, (type == 0 ? in.radius() : reach) <= radius, invert);
    }
};

struct CropStars : ShapeMask {
    static constexpr const char* name = "crop_stars";
    static constexpr About about{
        "Hides the outside of a star of `n` points, which `r2` sharpens, or its inside.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"radius", 0.35, real(0.3, 2)},
                                               {"n", 3, whole(3, 9), truncated(3, 9)},
                                               {"r2", 0.333, real(0, 0.8), between(0, 1)},
                                               inversion};

    static auto prepare(const Setup& setup) {
        const auto [radius, points, sharpness, invert] = take<4>(setup).all;
        const double sector = pi<double> / points;
        const double slant = pi<double> / (2 + square(sharpness) * (points - 2));
        return Values{sector, slant, radius * sin(slant - sector), invert};
    }

    FLAMBEAU_FORMULA {
        const auto [sector, slant, side_distance, invert] = take<4>(in).all;
        // JWildfire measures the bearing along a diamond, which bends the sides.
        const Real bearing = half_pi<Real> * (1 - in.y / nonzero(abs(in.x) + abs(in.y)));
        const Real from_notch = abs(wrap(bearing, 2 * sector) - sector);
        return masked(in, in.radius() * sincos_near(slant - from_notch).sin <= side_distance, invert);
    }
};

struct CropTrapezoid : ShapeMask {
    static constexpr const char* name = "crop_trapezoid";
    static constexpr About about{"Hides the outside of a trapezoid, or its inside.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"LMay Base_Sup.", 0.5, real(0.3, 1.5)},
                                               {"LMin Base_Inf.", 0.2, real(0, 1)},
                                               {"height", 0.5, real(0.3, 1.5)},
                                               inversion};

    FLAMBEAU_FORMULA {
        const auto [low_width, high_width, height, invert] = take<4>(in).all;
        const Real width = lerp(low_width, high_width, (in.y / height + 1) / 2);
        return masked(in, both(abs(in.y) < height, abs(in.x) < width), invert);
    }
};

struct CropVesica : ShapeMask {
    static constexpr const char* name = "crop_vesica";
    static constexpr About about{"Hides the outside of the lens that two circles share, or its inside.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {
        {"width", 0.2, real(-0.5, 0.2)}, {"height", 0.1, real(0.1, 1)}, inversion};

    FLAMBEAU_FORMULA {
        const auto [width, height, invert] = take<3>(in).all;
        return masked(in, length(Vec2<Real>{abs(in.x) + Real(0.8) + width, in.y}) <= 1 + height, invert);
    }
};

/// A diagonal cross with round ends.
template <bool Stays>
struct SaltireMask : ShapeMask {
    static constexpr Parameter parameters[] = {
        {"radius", 0.1, real(0.05, 0.4)}, {"w width", 0.5, real(0.3, 1), between(0, 1)}, inversion};

    FLAMBEAU_FORMULA {
        const auto [radius, width, invert] = take<3>(in).all;
        const Real along = min(abs(in.x) + abs(in.y), width) / 2;
        return masked(in, length(Vec2<Real>{abs(in.x) - along, abs(in.y) - along}) <= radius, invert, Stays);
    }
};

struct CropX : SaltireMask<true> {
    static constexpr const char* name = "crop_x";
    static constexpr About about{"Hides the outside of a diagonal cross with round ends, or its inside.",
                                 "JWildfire"};
};

struct PostCropX : SaltireMask<false> {
    static constexpr const char* name = "post_crop_x";
    static constexpr About about{"Applies `crop_x` last, and sends the hidden points to the origin.",
                                 "JWildfire"};
    static constexpr Stage stage = Stage::post;
};

struct CropTriangle : Variation {
    static constexpr const char* name = "crop_triangle";
    static constexpr About about{"Hides the outside of a triangle.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"x1", 0, real(-1.5, 0)},    {"y1", 0.5, real(0.3, 1.5)},
                                               {"x2", 0.5, real(0.3, 1.5)}, {"y2", 0.5, real(0.3, 1.5)},
                                               {"x3", 0, real(-1, 1)},      {"y3", -0.5, real(-1.5, -0.3)}};
    static constexpr u32 uses = uses_hiding;

    FLAMBEAU_FORMULA {
        const auto [x1, y1, x2, y2, x3, y3] = take<6>(in).all;
        const Vec2<Real> a{x1 - in.x, y1 - in.y};
        const Vec2<Real> b{x2 - in.x, y2 - in.y};
        const Vec2<Real> c{x3 - in.x, y3 - in.y};
        // Seen from inside, all three sides run the same way round.
        const Real ab = a.x * b.y - a.y * b.x;
        const Real bc = b.x * c.y - b.y * c.x;
        const Real ca = c.x * a.y - c.y * a.x;
        in.state.is_hidden = both(min(min(ab, bc), ca) < 0, max(max(ab, bc), ca) > 0);
        return in.weight * in.point();
    }
};

}  // namespace flambeau::variations
