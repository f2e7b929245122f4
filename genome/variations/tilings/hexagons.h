// Variations on the tilings by hexagons and by triangles.
#pragma once

#include "genome/variations/shared/branches.h"
#include "genome/variations/shared/cell_noise.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace honeycomb {

template <class Real>
inline constexpr Real third_turn = two_pi<Real> / 3;

/// Hexagons here have a corner at the top, 1 from the centre. A cell's x counts widths, by halves in odd
/// rows, and its y counts rows.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> centre_of(Vec2<Real> cell) {
    return {sqrt3<Real> * cell.x, Real(1.5) * cell.y};
}

/// The even rows' centres form a rectangular grid, and so do the odd rows'. The nearer candidate wins.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> cell_of(Vec2<Real> p) {
    const Vec2<Real> scaled{p.x / sqrt3<Real>, p.y / 3};
    const Vec2<Real> even{rint(scaled.x), 2 * rint(scaled.y)};
    const Vec2<Real> odd{floor(scaled.x) + Real(0.5), 2 * floor(scaled.y) + 1};
    const Vec2<Real> from_even = p - centre_of(even);
    const Vec2<Real> from_odd = p - centre_of(odd);
    return choose(dot(from_even, from_even) < dot(from_odd, from_odd), even, odd);
}

/// 0 at a hexagon's centre and 1 on its edge.
template <class Real>
FLAMBEAU_INLINE Real norm(Vec2<Real> offset) {
    const Real across = abs(offset.x) / sqrt3<Real>;
    return max(2 * across, across + abs(offset.y));
}

/// Whether a Truchet tile lies the other way. Seed 1 turns every fourth, and higher seeds half at random.
template <class Real>
FLAMBEAU_INLINE bool is_turned(Vec2<Real> cell, Real column, double seed) {
    if (seed == 1) return !is_odd(column) && !is_odd(cell.y);
    return seed >= 2 && cell_noise::sine_hash(centre_of(cell_noise::widened(cell)), seed) < 0.5;
}

/// Bends a strip of the plane into the arcs of random tiles. The conformal bend is the exponential, and the
/// other is its first two terms.
template <bool IsConformal>
struct Fill : Variation {
    static constexpr Parameter parameters[] = {{"n", 3, whole(1, 6), rounded()},
                                               {"flipx", 1, whole(0, 1), rounded(0, 1)},
                                               {"flipy", 1, whole(0, 1), rounded(0, 1)},
                                               {"spreadx", 1, real(0.5, 3)},
                                               {"spready", 1, real(0.5, 3)},
                                               {"seed", IsConformal ? 13 : 0, whole(0, 20), rounded()}};
    static constexpr int draws = 6;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        const auto [n, flip_x, flip_y, spread_x, spread_y, seed] = take<6>(setup).all;
        const double scale = pi<double> / nonzero(3 * n);
        // The two forms take the flags in opposite senses.
        const double sense = IsConformal ? -1 : 1;
        return Values{
            3 * n,    scale,    1 / sinhcosh(scale).cosh, sense * (1 - 2 * flip_x), sense * (1 - 2 * flip_y),
            spread_x, spread_y, cell_noise::head(seed),   cell_noise::tail(seed)};
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Real either_way(const Input<Real, Random>& in, Real v) {
        return in.random() < Real(0.5) ? v : -v;
    }

    FLAMBEAU_FORMULA {
        const auto [copies, scale, shrink, sign_x, sign_y, spread_x, spread_y, seed, tail] = take<9>(in).all;
        const Real column = floor(either_way(in, spread_x * log(1 - in.random())));
        const Real row = floor(either_way(in, spread_y * log(1 - in.random())));
        const Vec2<Real> cell{column + either_way(in, row / 2), row};
        const bool turned = is_turned(cell, column, cell_noise::joined(seed, tail));
        const Vec2<Real> strip = scale * (turned ? Vec2<Real>{sign_x * in.x, sign_y * in.y} : in.point());
        const Real radius = IsConformal ? shrink * exp(strip.x) : 1 + strip.x;
        const Vec2<Real> ring = from_polar(radius, strip.y + 2 * scale * floor(copies * in.random()));
        // Each third of the ring goes to the corner opposite it.
        const Real level = ring.y < 0 ? -sqrt3<Real> : sqrt3<Real>;
        const bool is_left = -sqrt3<Real> * ring.x > abs(ring.y);
        const Vec2<Real> arc = ring - (is_left ? Vec2<Real>{-2, 0} : Vec2<Real>{1, level});
        const Vec2<Real> tilt{sqrt3<Real> / 4, turned ? Real(-0.25) : Real(0.25)};
        return in.weight * (centre_of(cell) + product(arc, tilt));
    }
};

}  // namespace honeycomb

struct HexModulus : Variation {
    static constexpr const char* name = "hex_modulus";
    static constexpr About about{"Wraps the plane into one hexagon.", "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {{"size", 1, real(0.3, 1.5)}};

    FLAMBEAU_FORMULA {
        using namespace honeycomb;
        const auto [size] = take<1>(in).all;
        const Vec2<Real> p = sqrt3<Real> / 2 / nonzero(size) * in.point();
        return 2 / sqrt3<Real> * in.weight * (p - centre_of(cell_of(p)));
    }
};

struct Hexes : Variation {
    static constexpr const char* name = "hexes";
    static constexpr About about{
        "Turns the content of each hexagon of a grid, and raises its distance from the centre to a power.",
        "slobo777"};
    static constexpr Parameter parameters[] = {{"cellsize", 1, real(0.2, 1.2)},
                                               {"power", 1, real(0.3, 2)},
                                               {"rotate", 0.166, real(-0.5, 0.5)},
                                               {"scale", 1, real(0.6, 1.1)}};
    static constexpr u32 traits = drops_z_in_jwildfire;

    static auto prepare(const Setup& setup) {
        const auto [size, power, turns, scale] = take<4>(setup).all;
        return Values{size, power, scale, cos(two_pi<double> * turns), sin(two_pi<double> * turns)};
    }

    FLAMBEAU_FORMULA {
        using namespace honeycomb;
        const auto [size, power, scale, cosine, sine] = take<5>(in).all;
        // These hexagons have a side at the top.
        const Vec2<Real> p = 1 / nonzero(size) * swapped(in.point());
        const Vec2<Real> centre = centre_of(cell_of(p));
        const Vec2<Real> turned = product(p - centre, {cosine, sine});
        const Real before = nonzero(norm(p - centre));
        const Real after = nonzero(norm(turned));
        // The middle turns rigidly, and the rim keeps to the hexagon.
        const Real rim = saturate((max(before, after) - Real(0.5)) / Real(0.3));
        const Real stretch = scale * pow(before, power) * lerp(1 / before, 1 / after, rim);
        return in.weight * size * swapped(centre + stretch * turned);
    }
};

struct HexRand : Variation {
    static constexpr const char* name = "hex_rand";
    static constexpr About about{"Fills a rhombus of hexagons of random sizes.", "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {{"x", 10, whole(1, 10)},
                                               {"y", 10, whole(1, 10)},
                                               {"size", 1, real(0.5, 1)},
                                               {"power", 1, real(0, 2)},
                                               {"density", 1, real(0.5, 1), between(0, 1)},
                                               {"seed", 1, real(0, 100)}};
    static constexpr int draws = 5;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        using namespace cell_noise;
        const auto [x, y, size, power, density, seed] = take<6>(setup).all;
        return Values{size / sqrt3<double>, power,     density, head(x), tail(x), head(y), tail(y),
                      head(seed),           tail(seed)};
    }

    FLAMBEAU_FORMULA {
        using namespace cell_noise;
        const auto [largest, power, density, x, x_tail, y, y_tail, seed, seed_tail] = take<9>(in).all;
        const double column = static_cast<double>(floor(2 * x * in.random())) - joined(x, x_tail);
        const double row = static_cast<double>(floor(2 * y * in.random())) - joined(y, y_tail);
        const Vec2<double> centre{column + row / 2, sqrt3<double> / 2 * row};
        const Vec2<Real> on_side{sqrt3<Real> / 2, in.random() - Real(0.5)};
        const Vec2<Real> on_edge = rotated(on_side, pi<Real> / 3 * floor(6 * in.random()));
        const Real inward = sqrt(in.random());
        if (static_cast<Real>(sine_hash(swapped(centre), joined(seed, seed_tail))) >= density) return {};
        const Real size = largest * pow(static_cast<Real>(sine_hash(centre, joined(seed, seed_tail))), power);
        return in.weight * (narrowed<Real>(centre) + size * inward * on_edge);
    }
};

struct HexTruchet : Variation {
    static constexpr const char* name = "hex_truchet";
    static constexpr About about{"Fills the arcs of a rhombus of hexagonal Truchet tiles.",
                                 "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {
        {"size", 1, real(0.1, 1), between(-1, 1)}, {"side", 1, whole(1, 5)}, {"seed", 1, real(0, 100)}};
    static constexpr int draws = 4;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        using namespace cell_noise;
        const auto [size, reach, seed] = take<3>(setup).all;
        const double margin = 0.425 * (1 - size);
        return Values{square(0.15 + margin), square(1 - margin), head(reach),
                      tail(reach),           head(seed),         tail(seed)};
    }

    FLAMBEAU_FORMULA {
        using namespace cell_noise;
        const auto [inner_squared, outer_squared, reach, reach_tail, seed, seed_tail] = take<6>(in).all;
        const Vec2<Real> pick = corner_of((2 * reach + 1) * Vec2<Real>{in.random(), in.random()});
        const Vec2<double> key = 2 * (widened(pick) - joined(reach, reach_tail) * Vec2<double>{1, 1});
        const Vec2<Real> centre = narrowed<Real>({key.x + key.y / 2, sqrt3<double> / 2 * key.y});
        const Real tilt = sine_hash(key, joined(seed, seed_tail)) < 0.5 ? pi<Real> / 6 : -pi<Real> / 6;
        const Real thirds = 3 * in.random();
        const Real radius = sqrt(lerp(inner_squared, outer_squared, in.random()));
        const Vec2<Real> corner =
            from_polar(2 / sqrt3<Real>, tilt + honeycomb::third_turn<Real> * floor(thirds));
        return in.weight *
               (centre + corner + from_polar(radius, tilt + honeycomb::third_turn<Real> * (thirds + 1)));
    }
};

struct TruchetHexFill : honeycomb::Fill<false> {
    static constexpr const char* name = "Truchet_hex_fill";
    static constexpr About about{"Fills the arcs of hexagonal Truchet tiles with copies of a strip.",
                                 "Tatyana Zabanova"};
};

struct TruchetHexFillInJwildfire : honeycomb::Fill<true> {
    static constexpr const char* name = "Truchet_hex_fill";
    static constexpr About about{"As `Truchet_hex_fill`, but the strip is bent conformally.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr u32 traits = drops_z_in_jwildfire;
};

/// Clears the arcs of hexagonal Truchet tiles, or all else. `mode` sends the cleared points to the tile's
/// centre, to the arc's corner or to its edges.
struct TruchetHexCrop : Variation {
    static constexpr const char* name = "Truchet_hex_crop";
    static constexpr About about{"Clears the arcs of hexagonal Truchet tiles, or all else.",
                                 "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {{"wd", 0.2, real(0.05, 0.35), between(0, 5)},
                                               {"mode", 0, whole(0, 2), rounded(0, 2)},
                                               {"inv", 0, whole(0, 1), rounded(0, 1)},
                                               {"seed", 0, whole(0, 20), rounded()}};
    static constexpr int draws = 1;
    static constexpr bool is_scalar = true;
    static constexpr Setting jwildfire_defaults[] = {{"wd", 0.05}, {"seed", 13}};
    static constexpr u32 traits = drops_z_in_jwildfire;

    static auto prepare(const Setup& setup) {
        const auto [half_width, mode, inverted, seed] = take<4>(setup).all;
        return Values{half_width, mode, inverted, cell_noise::head(seed), cell_noise::tail(seed)};
    }

    FLAMBEAU_FORMULA {
        using namespace honeycomb;
        const auto [half_width, mode, inverted, seed, seed_tail] = take<5>(in).all;
        const Real edge = Real(0.5) + (in.random() < Real(0.5) ? half_width : -half_width);
        const Vec2<Real> cell = cell_of(in.point());
        const Vec2<Real> centre = centre_of(cell);
        const bool turned = is_turned(cell, cell.x - cell.y / 2, cell_noise::joined(seed, seed_tail));
        const Real first = turned ? half_pi<Real> : pi<Real> / 6;
        const Real third = nearest((angle_of(in.point() - centre) - first) / third_turn<Real>);
        const Vec2<Real> corner = centre + from_polar(Real(1), first + third * third_turn<Real>);
        const Real distance = length(in.point() - corner);
        if ((abs(distance - Real(0.5)) < half_width) == (inverted != 0)) return in.weight * in.point();
        if (mode < 2) return in.weight * (mode == 0 ? centre : corner);
        return in.weight * lerp(corner, in.point(), edge / nonzero(distance));
    }
};

/// `boarders` on a tiling by triangles, followed by `julian`. `a` and `b` set two of the triangle's angles,
/// and `radius` is its incircle's.
struct Xtrb : Variation {
    static constexpr const char* name = "xtrb";
    static constexpr About about{
        "Draws a frame round each triangle of a tiling, and then takes a random root.", "Xyrus02"};
    static constexpr Parameter parameters[] = {{"power", 2, whole(1, 4), not_zero(rounded())},
                                               {"radius", 1, real(0.3, 1.2)},
                                               {"width", 0.5, real(0.3, 0.8)},
                                               {"dist", 1, real(0.5, 1.5)},
                                               {"a", 1, real(0.7, 1.2)},
                                               {"b", 1, real(0.7, 1.2)}};
    static constexpr int draws = 2;

    static auto prepare(const Setup& setup) {
        const auto [power, radius, width, dist, a, b] = take<6>(setup).all;
        const auto [branches, inverse_power, exponent] = root_constants(power, dist).all;
        const double angle_b = 0.047 + a;
        const double angle_c = 0.047 + b;
        const double tan_a = tan((pi<double> - angle_b - angle_c) / 2);
        const double tan_b = tan(angle_b / 2);
        const double tan_c = tan(angle_c / 2);
        const double perimeter = 2 * (tan_a + tan_b + tan_c);
        return Values{branches,
                      inverse_power,
                      exponent,
                      radius,
                      width,
                      sin(angle_c),
                      cos(angle_c),
                      (tan_b + tan_c) / perimeter,
                      (tan_a + tan_c) / perimeter,
                      (tan_a + tan_b) / perimeter};
    }

    /// Shrinks a point toward the nearest corner, or moves it out to the frame. It is given by its distances
    /// from the sides, whose dot product with the sides' shares of the perimeter is the radius.
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> framed(Vec3<Real> p, Vec3<Real> sides, Real radius, Real width,
                                             bool to_frame) {
        const Real least = min(min(p.x, p.y), p.z);
        const Real most = max(max(p.x, p.y), p.z);
        const Real middle = clamp(p.z, min(p.x, p.y), max(p.x, p.y));
        const Real other_side = p.y == least ? sides.y : sides.z;
        const Real near_side = p.x == least ? sides.x : other_side;
        const Real ratio = least / nonzero(middle);
        const Real push = width * radius / 3;
        const Real low = to_frame ? (1 - width) * least + push * ratio / near_side : width * least;
        const Real high =
            to_frame ? (1 - width) * middle + push * (3 - ratio) / (1 - near_side) : width * middle;
        const Vec3<Real> moved{p.x == least ? low : high, p.y == least ? low : high,
                               p.z == least ? low : high};
        // The largest distance follows from the other two.
        const Real excess = dot(moved, sides) - radius;
        return moved.xy() -
               Vec2<Real>{p.x == most ? excess / sides.x : 0, p.y == most ? excess / sides.y : 0};
    }

    FLAMBEAU_FORMULA {
        const auto [radius, width, sine, cosine, side_a, side_b, side_c] = take_from<7>(in.constants + 3).all;
        const Vec2<Real> heights{radius / side_a, radius / side_b};
        const Vec2<Real> p{in.y + radius, in.x * sine - in.y * cosine + radius};
        const Vec2<Real> within{wrap(p.x, heights.x), wrap(p.y, heights.y)};
        // Each parallelogram holds a triangle, and the same one turned half round.
        const Real third = (radius - side_a * within.x - side_b * within.y) / side_c;
        const Vec2<Real> upright = choose(third > 0, within, heights - within);
        const Vec2<Real> moved = framed(with_z(upright, abs(third)), {side_a, side_b, side_c}, radius, width,
                                        in.random() < 1 - square(width));
        const Vec2<Real> q = p + Real(third > 0 ? 1 : -1) * (moved - upright) - Vec2<Real>{radius, radius};
        const Root<Real> root = random_root<false>(Input<Real, Random>{
            (q.y + q.x * cosine) / sine, q.x, in.z, square(in.weight), in.constants, in.random, in.state});
        return from_polar(root.radius, root.angle);
    }
};

}  // namespace flambeau::variations
