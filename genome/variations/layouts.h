// Dots, polygons and blocks, laid out on a grid or a spiral.
#pragma once

#include "genome/variations/figures.h"

namespace flambeau::variations {

namespace layouts {

/// The constants for `in_polygon`.
inline Values<double, 4> polygon_constants(double sides) {
    // Warping the angle gives the corners, which reach further, about their share of the points.
    const double warp = 6.5 / pow(sides, 1.3);
    return {sides, warp, pi<double> / sides / atan(warp), cos(pi<double> / sides)};
}

/// A point of a regular polygon in the unit circle, with a side across +y, and a hole of a relative size. It
/// reads the first four constants. Three draws.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> in_polygon(const Input<Real, Random>& in, Real hole) {
    const auto [sides, warp, unwarp, apothem] = take<4>(in).all;
    const Real off_middle = unwarp * atan(warp * (2 * in.random() - 1));
    const Real bearing = off_middle + two_pi<Real> * floor(sides * in.random()) / sides;
    return swapped(from_polar(lerp(hole, Real(1), sqrt(in.random())) * apothem / cos(off_middle), bearing));
}

}  // namespace layouts

/// Polygons on Vogel's spiral, sized and coloured by their distance from the rim or, inverted, the centre.
struct Sunflower : Variation {
    static constexpr const char* name = "sunflower";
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

/// Copies of the plane on Vogel's spiral, whose seeds are a golden angle apart.
struct Vogel : Variation {
    static constexpr const char* name = "vogel";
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

/// A grid of discs, coloured by the bits of their column and row.
struct Szubieta : Variation {
    static constexpr const char* name = "szubieta";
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

/// The points of a grid, each displaced by a fixed amount.
struct PointgridWf : Variation {
    static constexpr const char* name = "pointgrid_wf";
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

    /// Within a half of zero: the first number that JWildfire's multiply-with-carry generator gives, which
    /// depends on the low half of its seed.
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

/// A board with every other square raised, and perhaps walls between the two levels.
struct CheckerboardWf : Variation {
    static constexpr const char* name = "checkerboard_wf";
    static constexpr Parameter parameters[] = {{"position", 3, real(-1, 3)},
                                               {"size", 10, real(2, 10)},
                                               {"axis", 2, whole(0, 2), rounded(0, 2)},
                                               {"checker_size", 0.2, real(0.05, 0.3)},
                                               {"displ_amount", 0.05, real(0, 0.1)},
                                               {"checker_color1", 0.25, real(0, 0.5), between(0, 1)},
                                               {"checker_color2", 0.75, real(0.5, 1), between(0, 1)},
                                               {"side_color", 0.375, real(0, 1), between(0, 1)},
                                               {"with_sides", 1, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_color;

    static auto prepare(const Setup& setup) {
        const auto [position, size, axis, pitch, rise, high_color, low_color, wall_color, has_walls] =
            take<9>(setup).all;
        const double squares = nearest(1 / pitch);
        const double walls = squares * pitch >= 1 ? squares : squares + 1;
        const double wall_share = has_walls != 0 && walls > 1 ? 4 * rise / (1 + 4 * rise) : 0;
        return Values{position,   size,      axis,       pitch, rise,
                      high_color, low_color, wall_color, walls, wall_share};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [position, size, axis, pitch, rise, high_color, low_color, wall_color, walls, wall_share] =
            take<10>(in).all;
        const Vec3<Real> draw{in.random(), in.random(), in.random()};
        const Real choice = in.random();
        const bool is_wall = choice < wall_share;
        const bool is_low = is_odd(floor(draw.x / pitch) + floor(draw.y / pitch));
        const Vec2<Real> wall{floor(walls * draw.x) * pitch, draw.y};
        const Vec3<Real> on_wall =
            with_z(choose(choice < min(wall_share, Real(1)) / 2, wall, swapped(wall)), draw.z * rise);
        const Vec3<Real> p = choose(is_wall, on_wall, with_z(draw.xy(), is_low ? Real(0) : rise));
        const Real square_color = is_low ? low_color : high_color;
        in.state.color = is_wall ? wall_color : square_color;
        return in.weight * figures::cycled(size * p + Vec3<Real>{-size / 2, -size / 2, position}, axis);
    }
};

/// Replaces each cell of space with a cube that has a colour for each face. The weight has no effect.
struct Grid3dWf : Variation {
    static constexpr const char* name = "grid3d_wf";
    static constexpr Parameter parameters[] = {
        {"size", 0.1, real(0.05, 0.3)},         {"size_spread", 0, real(0, 0.5)},
        {"spacing", 0.75, real(0.4, 1)},        {"alpha", 0, real(-1, 1)},
        {"alpha_spread", 0, real(0, 0.5)},      {"beta", 0, real(-1, 1)},
        {"beta_spread", 0, real(0, 0.5)},       {"gamma", 0, real(-1, 1)},
        {"gamma_spread", 0, real(0, 0.5)},      {"c1", 0.1, real(0, 1), between(0, 1)},
        {"c2", 0.2, real(0, 1), between(0, 1)}, {"c3", 0.3, real(0, 1), between(0, 1)},
        {"c4", 0.4, real(0, 1), between(0, 1)}, {"c5", 0.5, real(0, 1), between(0, 1)},
        {"c6", 0.6, real(0, 1), between(0, 1)}};
    static constexpr int draws = 3;
    static constexpr u32 uses = uses_z | uses_color;

    /// Each byte is the cell's share of one spread.
    template <class Real>
    FLAMBEAU_INLINE static u32 hash_of(Vec3<Real> cell) {
        const auto stirred = [](u32 word, Real index) FLAMBEAU_INLINE_LAMBDA {
            word = (word + static_cast<u32>(to_int(index))) * 0x9e3779b1U;
            return word ^ word >> 15;
        };
        return stirred(stirred(stirred(stirred(0x2545f491U, cell.x), cell.y), cell.z), Real(1));
    }

    template <class Real>
    FLAMBEAU_INLINE static Real share_of(Real spread, u32 bits) {
        return max(spread, Real(0)) * static_cast<Real>(static_cast<int>(bits & 255)) / 255;
    }

    /// Turns about x, and relabels the axes so that y is next.
    template <class Real>
    FLAMBEAU_INLINE static Vec3<Real> rolled(Vec3<Real> p, Real angle) {
        return with_z(rotated(Vec2<Real>{p.y, p.z}, angle), p.x);
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [size, size_spread, spacing, alpha, alpha_spread, beta, beta_spread, gamma, gamma_spread] =
            take<9>(in).all;
        const auto [c1, c2, c3, c4, c5, c6] = take_from<6>(in.constants + 9).all;
        const Vec3<Real> cell{trunc(in.x / size), trunc(in.y / size), trunc(in.z / size)};
        const u32 hash = hash_of(cell);
        const Real face = floor(6 * in.random());
        const Vec3<Real> colors = choose(is_odd(face), Vec3<Real>{c2, c4, c6}, Vec3<Real>{c1, c3, c5});
        const Real upright_color = face < 2 ? colors.x : colors.y;
        in.state.color = face < 4 ? upright_color : colors.z;

        Vec3<Real> p = figures::on_cube(face, figures::in_square(in));
        p = rolled(p, alpha + share_of(alpha_spread, hash));
        p = rolled(p, beta + share_of(beta_spread, hash >> 8));
        p = rolled(p, gamma + share_of(gamma_spread, hash >> 16));
        return size * cell + spacing * (size + share_of(size_spread, hash >> 24) / 10) * p;
    }
};

}  // namespace flambeau::variations
