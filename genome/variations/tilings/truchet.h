// Square Truchet tiles: two arcs round opposite corners, mirrored or not from tile to tile.
#pragma once

#include "genome/variations/shared/cell_noise.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace truchet {

// The congruential generator that chooses the tiles.
inline constexpr u32 multiplier = 32747;
inline constexpr u32 increment = 12345;
inline constexpr u32 modulus = 65535;

inline constexpr int tile_constants = 8;

/// The constants that the functions here take, and then the variation's own.
template <class... More>
auto constants(double exponent, double arc_width, double scale, double seed, More... more) {
    using namespace cell_noise;
    const double stride = sqrt(1.5 * seed) / nonzero(2 * seed);
    const double half_width = (pow(2.0, 1 / exponent) - 1) * arc_width / 2;
    return Values{head(seed), tail(seed),   head(stride), tail(stride), scale,
                  exponent,   1 / exponent, half_width,   more...};
}

inline double scale_of(const Setup& setup, double rotation) {
    return (cos(rotation) + sin(rotation)) / setup.weight;
}

/// Seeds 0 and 1 lay all tiles one way. Any other goes by the parity of the generator's step from `state`.
template <class Real, class Random>
FLAMBEAU_INLINE bool mirrors(const Input<Real, Random>& in, double state) {
    const auto [seed] = take<1>(in).all;
    const double raw = state * multiplier + increment;
    const double next = raw - modulus * trunc(raw / modulus);
    const double parity = next - 2 * trunc(next / 2);
    return seed == 0 || seed == 1 ? seed == 1 : !(parity < 1);
}

template <class Real, class Random>
FLAMBEAU_INLINE bool mirrors_tile(const Input<Real, Random>& in, Vec2<Real> node) {
    using namespace cell_noise;
    const auto [seed, seed_tail, stride_head, stride_tail] = take<4>(in).all;
    const double stride = joined(stride_head, stride_tail);
    const Vec2<double> at = stride * widened(node);
    return mirrors(in, (at.x + at.y + at.x * at.y + joined(seed, seed_tail)) * stride / 2);
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> folded_node(Vec2<Real> p) {
    return cell_noise::node_of(Vec2<Real>{abs(p.x), abs(p.y)});
}

/// How a point lies in its tile.
template <class Real>
struct Arcs {
    Vec2<Real> place;   ///< Where it is drawn.
    Real lower, upper;  ///< Its distances from the arcs' corners. The arcs are at a half.
    Real half_width;

    FLAMBEAU_INLINE bool is_on(Real distance) const { return abs(distance - Real(0.5)) < half_width; }
    FLAMBEAU_INLINE Real hits() const { return Real(is_on(lower) ? 1 : 0) + Real(is_on(upper) ? 1 : 0); }

    /// Points on an arc stay, and the others go through the origin to the far side.
    FLAMBEAU_INLINE Vec2<Real> filled(Vec2<Real> point) const { return 2 * hits() * place - point; }
};

template <class Real, class Random>
FLAMBEAU_INLINE Arcs<Real> arcs_at(const Input<Real, Random>& in, bool is_mirrored) {
    const auto [scale, exponent, root, half_width] = take_from<4>(in.constants + 4).all;
    const Vec2<Real> within{fraction(scale * in.x), fraction(scale * in.y)};
    const Real x = is_mirrored ? 1 - within.x : within.x;
    return {cell_noise::corner_of(in.point()) + within, pow(pow(x, exponent) + pow(within.y, exponent), root),
            pow(pow(1 - x, exponent) + pow(1 - within.y, exponent), root), half_width};
}

}  // namespace truchet

/// Keeps the points on the arcs, and sends the rest to the origin. As in Fractorium, `extended` and
/// `arc_width` do nothing, and the exponent gives the width.
struct Truchet : Variation {
    static constexpr const char* name = "Truchet";
    static constexpr About about{
        "Keeps the points on the arcs of Truchet tiles, and sends the rest to the origin.", "TyrantWave"};
    static constexpr Parameter parameters[] = {{"extended", 1, whole(0, 1)},
                                               {"exponent", 2, real(0.5, 2), between(0x1p-52, 2)},
                                               {"arc_width", 1, real(0.1, 1), between(0x1p-52, 1)},
                                               {"rotation", 0, real(-0.3, 0.3)},
                                               {"size", 1, real(0.5, 1.5), at_least(0x1p-52)},
                                               {"seed", 50, whole(0, 100)}};
    static constexpr bool is_scalar = true;
    static constexpr Setting fractorium_defaults[] = {{"arc_width", 0.5}};

    static auto prepare(const Setup& setup) {
        const auto [exponent, arc_width, rotation, size, seed] = take_from<5>(setup.constants + 1).all;
        const double scale = truchet::scale_of(setup, rotation);
        return truchet::constants(exponent, min(exponent, 1.0), scale, abs(seed), size);
    }

    FLAMBEAU_FORMULA {
        const auto arcs = truchet::arcs_at(in, truchet::mirrors_tile(in, cell_noise::node_of(in.point())));
        return in.constants[truchet::tile_constants] * arcs.hits() * arcs.place;
    }
};

struct TruchetInJwildfire : Variation {
    static constexpr const char* name = "Truchet";
    static constexpr About about{
        "As `Truchet`, but `extended` and `arc_width` act, and it may colour the arcs.",
        "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
    static constexpr Parameter parameters[] = {
        {"extended", 0, whole(0, 1), rounded(0, 1)},         {"exponent", 2, real(0.5, 2), between(0.001, 2)},
        {"arc_width", 0.5, real(0.1, 1), between(0.001, 1)}, {"rotation", 0, real(-0.3, 0.3)},
        {"size", 1, real(0.5, 1.5), between(0.001, 10)},     {"seed", 50, whole(0, 100)},
        {"direct_color", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr u32 uses = uses_color;
    static constexpr bool is_scalar = true;
    static constexpr u32 traits = drops_z_in_jwildfire;

    static auto prepare(const Setup& setup) {
        const auto [extended, exponent, arc_width, rotation, size, seed, colors] = take<7>(setup).all;
        const double scale = truchet::scale_of(setup, rotation);
        return truchet::constants(exponent, arc_width, scale, abs(seed), size, extended, colors);
    }

    /// The generator takes a number of steps that depends on the tile. Repeated squaring jumps them.
    template <class Real, class Random>
    FLAMBEAU_INLINE static bool mirrors_extended(const Input<Real, Random>& in, Vec2<Real> node) {
        using namespace truchet;
        const auto [seed, seed_tail] = take<2>(in).all;
        if (seed == 0 || seed == 1) return seed == 0;
        u32 steps = cell_noise::word(min(abs(node.x + node.y + node.x * node.y), Real(1000)));
        u32 state = cell_noise::word(cell_noise::joined(seed, seed_tail)) + steps;
        for (u32 factor = multiplier, term = increment; steps != 0; steps /= 2) {
            if (steps % 2 != 0) state = (state % modulus * factor + term) % modulus;
            term = term * (factor + 1) % modulus;
            factor = factor * factor % modulus;
        }
        return state % 2 == 0;
    }

    FLAMBEAU_FORMULA {
        const auto [size, extended, colors] = take_from<3>(in.constants + truchet::tile_constants).all;
        const Vec2<Real> node = cell_noise::node_of(in.point());
        const auto arcs = truchet::arcs_at(
            in, extended != 0 ? mirrors_extended(in, node) : truchet::mirrors_tile(in, node));
        if (colors != 0 && arcs.hits() > 0)
            in.state.color = saturate(arcs.is_on(arcs.upper) ? 1 - arcs.upper : arcs.lower);
        return size * arcs.hits() * arcs.place;
    }
};

struct TruchetInv : Variation {
    static constexpr const char* name = "Truchet_inv";
    static constexpr About about{
        "Keeps the points between the arcs of Truchet tiles, and sends the rest to the origin.",
        "Tatyana Zabanova and TyrantWave"};
    static constexpr Parameter parameters[] = {{"exponent", 2, real(0.5, 2), between(0.001, 2)},
                                               {"arc_width", 0.5, real(0.1, 1), between(0.001, 1)},
                                               {"rotation", 0, real(-0.3, 0.3)},
                                               {"size", 1, real(0.5, 1.5), at_least(0)},
                                               {"seed", 1, whole(0, 100)}};
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        const auto [exponent, arc_width, rotation, size, seed] = take<5>(setup).all;
        return truchet::constants(exponent, arc_width, truchet::scale_of(setup, rotation), seed, size);
    }

    FLAMBEAU_FORMULA {
        const auto arcs = truchet::arcs_at(in, truchet::mirrors_tile(in, cell_noise::node_of(in.point())));
        return (arcs.hits() == 0 ? in.constants[truchet::tile_constants] : 0) * arcs.place;
    }
};

struct TruchetFill : Variation {
    static constexpr const char* name = "Truchet_fill";
    static constexpr About about{
        "Makes Truchet tiles that are symmetric about the origin, where the points off the arcs fill the "
        "gaps.",
        "Tatyana Zabanova"};
    static constexpr const char* prefixes = "tf";
    static constexpr Parameter parameters[] = {{"exponent", 2, real(0.5, 2), cyclic(0.001, 2)},
                                               {"arc_width", 0.5, real(0.1, 1), cyclic(0.001, 1)},
                                               {"seed", 0, whole(0, 100)}};
    static constexpr bool is_scalar = true;
    static constexpr Setting jwildfire_defaults[] = {{"exponent", 0}, {"arc_width", 0}};
    static constexpr u32 traits = acts_without_weight;

    static auto prepare(const Setup& setup) {
        const auto [exponent, arc_width, seed] = take<3>(setup).all;
        return truchet::constants(exponent, arc_width, 1 / setup.weight, seed);
    }

    FLAMBEAU_FORMULA {
        using namespace truchet;
        return arcs_at(in, mirrors_tile(in, folded_node(in.point()))).filled(in.point());
    }
};

struct TruchetGlyph : Variation {
    static constexpr const char* name = "Truchet_glyph";
    static constexpr About about{"Applies `Truchet_fill` within a diamond in each square of a coarser grid.",
                                 "Tatyana Zabanova and TyrantWave"};
    static constexpr Parameter parameters[] = {{"exponent", 2, real(0.5, 2), between(0.001, 2)},
                                               {"arc_width", 0.5, real(0.1, 1), between(0.001, 1)},
                                               {"amp", 6, whole(2, 8), at_least(0x1p-52)},
                                               {"max", 0.9, real(0.6, 1.3), at_least(0)},
                                               {"angle", 45, real(0, 90)},
                                               {"seed", 1, whole(0, 100)}};
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        const auto [exponent, arc_width, spacing, extent, degrees, seed] = take<6>(setup).all;
        const Vec2<double> turn = from_polar(1.0, -degrees * degree<double>);
        return truchet::constants(exponent, arc_width, 1 / setup.weight, seed, spacing, spacing * extent / 2,
                                  turn.x, turn.y);
    }

    FLAMBEAU_FORMULA {
        using namespace cell_noise;
        using namespace truchet;
        const auto [seed, seed_tail] = take<2>(in).all;
        const auto [spacing, reach, cosine, sine] = take_from<4>(in.constants + tile_constants).all;
        const Vec2<Real> offset = product(in.point() - centre_of(in.point(), spacing), {cosine, sine});
        if (abs(offset.x) + abs(offset.y) >= reach) return in.point();
        const double state = sine_hash(widened(folded_node(in.point())), joined(seed, seed_tail));
        return arcs_at(in, mirrors(in, state)).filled(in.point());
    }
};

struct TruchetKnot : Variation {
    static constexpr const char* name = "truchet_knot";
    static constexpr About about{
        "Weaves a basket: a bar at the corner of the point's square, upright and level by turns.",
        "Fractorium"};
    static constexpr int draws = 2;

    FLAMBEAU_FORMULA {
        const Vec2<Real> corner = cell_noise::corner_of(in.point());
        const Vec2<Real> bar{Real(0.5) * (in.random() - Real(0.5)), Real(1.3) * (in.random() - Real(0.5))};
        return in.weight * (corner + choose(is_odd(corner.x + corner.y), swapped(bar), bar));
    }
};

}  // namespace flambeau::variations
