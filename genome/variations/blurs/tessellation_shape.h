// Shapes with wavy edges, to fill or to crop to.
#pragma once

#include "genome/variations/shared/outlines.h"

namespace flambeau::variations {

namespace tessellation {

enum class Wave : u8 { bump, sine, triangle, square, saw };

/// The profiles pinch both edges of a pair, shift both, or move only the right and the top.
enum class Kind : u8 { square, rectangle, triangle, hexagon, pinched, shifted, tabbed, round };

/// How far an edge stands out, along its length from -1 to 1.
template <class Real>
struct Profile {
    Wave kind;
    Real amplitude;
    Real frequency;  ///< For a bump it is the width.
    Real phase;      ///< For a bump it is the place, and for a square wave the share that is high.

    FLAMBEAU_INLINE Real operator()(Real place) const {
        const Real along = clamp(place, Real(-1), Real(1));
        if (abs(frequency) <= Real(1e-6)) return 0;
        const Real waves = frequency * (along + 1) / 2;
        const Real turn = fraction(waves + phase);
        switch (kind) {
            case Wave::bump:
                if (!(abs(along - phase) < frequency / 2)) return 0;
                return amplitude * square(sincos_near(pi<Real> * (along - phase) / frequency).cos);
            case Wave::sine: return amplitude * sincos_near(two_pi<Real> * turn).sin;
            case Wave::triangle: return amplitude * (1 - abs(4 * turn - 2));
            case Wave::square:
                return fraction(waves) < clamp(abs(phase), Real(0.01), Real(0.99)) ? amplitude : -amplitude;
            default: return amplitude * (2 * turn - 1);
        }
    }
};

template <class Real>
struct Tile {
    Kind kind;
    Real size;
    Vec2<Real> half;
    Profile<Real> upright, level;

    FLAMBEAU_INLINE Vec2<Real> offsets(Vec2<Real> p) const {
        return {upright(p.y / half.y), level(p.x / half.x)};
    }

    FLAMBEAU_INLINE Real radius_at(Real turn) const { return max(size + upright(2 * turn - 1), Real(0)); }

    FLAMBEAU_INLINE bool covers(Vec2<Real> p) const {
        if (kind == Kind::triangle) return outlines::triangle_size(sqrt3<Real> / size * p) <= 1;
        if (kind == Kind::hexagon) return outlines::hexagon_size(p) <= abs(size);
        if (kind == Kind::round) return length(p) <= radius_at(outlines::positive_angle(p) / two_pi<Real>);
        const Vec2<Real> offset = kind < Kind::pinched ? Vec2<Real>{0, 0} : offsets(p);
        const Vec2<Real> low = (kind == Kind::tabbed ? Vec2<Real>{0, 0} : offset) - half;
        const Vec2<Real> high = kind == Kind::pinched ? half - offset : half + offset;
        return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y;
    }

    /// A random point of the triangle of the origin and two others.
    FLAMBEAU_INLINE static Vec2<Real> in_triangle(Vec2<Real> first, Vec2<Real> second, Vec2<Real> shares) {
        const Vec2<Real> folded = shares.x + shares.y > 1 ? Vec2<Real>{1, 1} - shares : shares;
        return folded.x * first + folded.y * second;
    }

    /// A random point of the tile, or the origin if a hundred tries find none.
    FLAMBEAU_INLINE Vec2<Real> random_point(Stream<Real>& random) const {
        Vec2<Real> shares{random(), random()};
        if (kind == Kind::round)
            return from_polar(sqrt(shares.x) * radius_at(shares.y), two_pi<Real> * shares.y);
        if (kind == Kind::triangle || kind == Kind::hexagon) {
            const Real sides = kind == Kind::triangle ? 3 : 6;
            const Vec2<Real> first =
                kind == Kind::triangle ? Vec2<Real>{0, size / sqrt3<Real>} : Vec2<Real>{size, 0};
            const Vec2<Real> second =
                product(first, {kind == Kind::triangle ? Real(-0.5) : Real(0.5), sqrt3<Real> / 2});
            return rotated(in_triangle(first, second, shares),
                           two_pi<Real> / sides * floor(sides * random()));
        }
        const bool is_searched = kind == Kind::pinched || kind == Kind::tabbed;
        const Vec2<Real> high =
            is_searched ? half + Vec2<Real>{abs(upright.amplitude), abs(level.amplitude)} : half;
        const Vec2<Real> low = Real(-1) * (kind == Kind::tabbed ? half : high);
        for (int i = 0; i < 100; ++i) {
            const Vec2<Real> p{lerp(low.x, high.x, shares.x), lerp(low.y, high.y, shares.y)};
            if (kind == Kind::shifted) return p + offsets(p);
            if (!is_searched || covers(p)) return p;
            shares = {random(), random()};
        }
        return {0, 0};
    }
};

}  // namespace tessellation

/// Mode 0 moves the point towards the shape by the weight times the strength, and mode 1 crops to it. Either
/// takes the place of the sum.
struct TessShape : Variation {
    static constexpr const char* name = "tess_shape";
    static constexpr About about{"Fills a polygon, or a tile or disc with wavy edges, or hides its outside.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"strength", 1, real(0.6, 1)},
                                               {"shapeSize", 0.8, real(0.5, 3)},
                                               {"shapeType", 0, whole(0, 7), rounded(0, 7)},
                                               {"shapeAspectRatio", 1, real(0.5, 2)},
                                               {"lrRadialAmp", 0.2, real(-0.3, 0.3)},
                                               {"lrRadialWidthFreq", 0.6, real(0.5, 3)},
                                               {"tbAmp", 0.2, real(-0.3, 0.3)},
                                               {"tbWidthFreq", 0.6, real(0.5, 3)},
                                               {"lrRadialPosPhaseDuty", 0, real(-0.5, 0.5)},
                                               {"tbPosPhaseDuty", 0, real(-0.5, 0.5)},
                                               {"lrRadialProfileType", 0, whole(0, 4), rounded(0, 4)},
                                               {"tbProfileType", 0, whole(0, 4), rounded(0, 4)},
                                               {"operationMode", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_sum | uses_hiding;
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        using namespace tessellation;
        const auto [strength, size, type, aspect, upright_amplitude, upright_frequency, level_amplitude,
                    level_frequency, upright_phase, level_phase, upright_type, level_type, is_cropping] =
            take<13>(in).all;
        const Tile<Real> tile{
            static_cast<Kind>(to_int(type)),
            size,
            {nonzero(type == 0 ? size : aspect * size) / 2, nonzero(size) / 2},
            {static_cast<Wave>(to_int(upright_type)), upright_amplitude, upright_frequency, upright_phase},
            {static_cast<Wave>(to_int(level_type)), level_amplitude, level_frequency, level_phase}};
        Vec2<Real> p = in.point();
        if (is_cropping != 0) {
            in.state.is_hidden = !tile.covers(p);
            if (in.state.is_hidden) return {0, 0};
        } else {
            Stream<Real> random(in);
            const Real share = saturate(in.weight * strength);
            p = (1 - share) * p + share * tile.random_point(random);
        }
        in.state.sum.x = in.state.sum.y = 0;
        return p;
    }
};

}  // namespace flambeau::variations
