// Dots, polygons and blocks, laid out on a grid or a spiral.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace layouts {

/// The constants for `in_polygon`.
inline Values<double, 4> polygon_constants(double sides) {
    // Warping the angle gives the corners, which reach further, about their share of the points.
    const double warp = 6.5 / pow(sides, 1.3);
    return {sides, warp, pi<double> / sides / atan(warp), cos(pi<double> / sides)};
}

/// A point of a regular polygon in the unit circle, with a side across +y, and a hole of a relative size. It
/// reads the first four constants. It takes three draws.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> in_polygon(const Input<Real, Random>& in, Real hole) {
    const auto [sides, warp, unwarp, apothem] = take<4>(in).all;
    const Real off_middle = unwarp * atan(warp * (2 * in.random() - 1));
    const Real bearing = off_middle + two_pi<Real> * floor(sides * in.random()) / sides;
    return swapped(from_polar(lerp(hole, Real(1), sqrt(in.random())) * apothem / cos(off_middle), bearing));
}

}  // namespace layouts

struct Sunflower : Variation {
    static constexpr const char* name = "sunflower";
    static constexpr About about{
        "Fills polygons on Vogel's spiral, sized and coloured by their distance from the rim or the "
        "centre.",
        "Jesus Sosa"};
    // JWildfire writes `color`, but it has no effect.
    static constexpr Parameter parameters[] = {{"nPoints", 500, whole(50, 1000), truncated(10, 1000)},
                                               {"shape", 10, whole(3, 12), truncated(3, 20)},
                                               {"scale", 0.02, real(0.02, 0.1), between(0, 100)},
                                               {"angle", 180, real(170, 190), between(0, 360)},
                                               {"filling f._filling", 0, real(0, 1), between(0, 1)},
                                               {"invert", 0, whole(0, 1), truncated(0, 1)},
                                               {"color", 0, real(0, 1), between(0, 1)}};
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_color;

    static auto prepare(const Setup& setup) {
        const auto [count, shape, scale, angle, hole, is_inverted] = take<6>(setup).all;
        const auto [sides, warp, unwarp, apothem] = layouts::polygon_constants(shape).all;
        return Values{
            sides, warp,       unwarp, apothem, count, scale, angle * (3 - sqrt(5.0)) * degree<double>,
            hole,  is_inverted};
    }

    FLAMBEAU_FORMULA {
        const auto [count, scale, divergence, hole, is_inverted] = take_from<5>(in.constants + 4).all;
        const Real seed = floor(count * in.random()) + 1;
        const Real radius = sqrt(seed / (count + 1));
        const Real size = is_inverted != 0 ? radius : 1 - radius;
        in.state.color = size;
        return in.weight *
               (from_polar(radius, seed * divergence) + scale * size * layouts::in_polygon(in, hole));
    }
};

struct Vogel : Variation {
    static constexpr const char* name = "vogel";
    static constexpr About about{
        "Copies the plane along Vogel's spiral, whose seeds are a golden angle apart.", "Victor Ganora"};
    static constexpr Parameter parameters[] = {{"n", 20, whole(3, 40), rounded(1)}, {"scale", 1, real(0, 1)}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        constexpr auto golden_angle = Real(2.39996322972865332);
        const auto [count, scale] = take<2>(in).all;
        const Real seed = floor(count * in.random()) + 1;
        return in.weight * (in.radius() + sqrt(seed)) *
               (from_polar(Real(1), seed * golden_angle) + scale * in.point());
    }
};

struct Szubieta : Variation {
    static constexpr const char* name = "szubieta";
    static constexpr About about{"Fills a grid of discs, coloured by the bits of their column and row.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"width", 128, whole(32, 128), truncated(32, 256)},
                                               {"height", 128, whole(32, 128), truncated(32, 256)},
                                               {"type", 0, whole(0, 1), truncated(0, 1)},
                                               {"scale", 0.5, real(0.2, 0.7), between(0, 1)}};
    static constexpr int draws = 5;
    static constexpr u32 uses = uses_color;

    static auto prepare(const Setup& setup) {
        const auto [width, height, type, scale] = take<4>(setup).all;
        const auto [sides, warp, unwarp, apothem] = layouts::polygon_constants(20).all;
        return Values{sides, warp, unwarp, apothem, width, height, type, scale};
    }

    FLAMBEAU_FORMULA {
        const auto [width, height, type, scale] = take_from<4>(in.constants + 4).all;
        const Vec2<Real> cell{floor(width * in.random()), floor(height * in.random())};
        const int i = to_int(cell.x);
        const int j = to_int(cell.y);
        const Real rings = abs(static_cast<Real>(i * i + j * j - 2 * (i | j)));
        const auto weave = static_cast<Real>(i & 2 * (j - (i ^ j)));
        // The half keeps a multiple of 255 clear of rounding.
        in.state.color = (type == 0 ? rings - 255 * floor((rings + Real(0.5)) / 255) : weave) / 255;
        return in.weight / 10 *
               (cell - Vec2<Real>{width / 2, height / 2} + scale * layouts::in_polygon(in, Real(0)));
    }
};

struct PointgridWf : Variation {
    static constexpr const char* name = "pointgrid_wf";
    static constexpr About about{"Draws the points of a grid, each displaced by a fixed amount.",
                                 "Andreas Maschke"};
    static constexpr Parameter parameters[] = {{"xmin", -3, real(-3, -1)},
                                               {"xmax", 3, real(1, 3)},
                                               {"xcount", 32, whole(4, 40), rounded()},
                                               {"ymin", -3, real(-3, -1)},
                                               {"ymax", 3, real(1, 3)},
                                               {"ycount", 32, whole(4, 40), rounded()},
                                               {"distortion", 2.3, real(0, 2.5)},
                                               {"seed", 1234, whole(0, 9999), rounded()}};
    static constexpr int draws = 2;

    static auto prepare(const Setup& setup) {
        const auto [left, right, columns, top, bottom, rows, distortion, seed] = take<8>(setup).all;
        return Values{left,
                      (right - left) / columns,
                      columns,
                      top,
                      (bottom - top) / rows,
                      rows,
                      max(distortion, 0.0),
                      wrap(seed, 65536.0)};
    }

    /// A displacement within a half of zero. It is the first number that JWildfire's multiply-with-carry
    /// generator gives, which depends on the low half of its seed.
    template <class Real>
    FLAMBEAU_INLINE static Real displacement(u32 seed) {
        const int low = static_cast<int>(seed << 16) >> 16;
        const u32 high = 36969 * seed + static_cast<u32>(low >> 16);
        return Real(0.5) -
               abs(static_cast<Real>(static_cast<int>((high << 16) + static_cast<u32>(low)))) * Real(0x1p-31);
    }

    FLAMBEAU_FORMULA {
        const auto [left, width, columns, top, height, rows, distortion, seed] = take<8>(in).all;
        const Vec2<Real> cell{floor(columns * in.random()), floor(rows * in.random())};
        const auto i = static_cast<u32>(to_int(cell.x));
        const auto j = static_cast<u32>(to_int(cell.y));
        const auto key = static_cast<u32>(to_int(seed));
        const Vec2<Real> shift{displacement<Real>((key + 1563) * i + j),
                               displacement<Real>((key + 6715) * j + i)};
        return in.weight * (Vec2<Real>{left + width * cell.x, top + height * cell.y} + distortion * shift);
    }
};

struct Dust : Variation {
    static constexpr const char* name = "dust";
    static constexpr About about{"Sends each unit square to one speck.", "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {
        {"density", 5, real(2, 20), not_zero()}, {"distortion", 1, real(0.1, 1)}, {"power", 1, real(0.5, 2)}};
    static constexpr bool is_scalar = true;

    // The hash magnifies the density's rounding, so it comes in two parts.
    static auto prepare(const Setup& setup) {
        const auto [density, distortion, power] = take<3>(setup).all;
        const auto coarse = static_cast<double>(static_cast<float>(clamp(density, -1e30, 1e30)));
        return Values{coarse, density - coarse, distortion, power};
    }

    FLAMBEAU_INLINE static double sine_hash(double x, double y, double seed) {
        return fraction(43758.5453 * sin(12.9898 * x + 78.233 * y + seed));
    }

    FLAMBEAU_FORMULA {
        const auto [coarse, fine, distortion, power] = take<4>(in).all;
        const double density = static_cast<double>(coarse) + static_cast<double>(fine);
        const double x = fmod(static_cast<double>(floor(abs(in.x))), density) / density;
        const double y = fmod(static_cast<double>(floor(abs(in.y))), density) / density;
        const Real turns = static_cast<Real>(x) + distortion * static_cast<Real>(sine_hash(x, y, 1));
        const Real radius = static_cast<Real>(y) + distortion * static_cast<Real>(sine_hash(y, x, 2));
        return from_polar(in.weight * exp(power * log(radius)), two_pi<Real> * turns);
    }
};

}  // namespace flambeau::variations
