// Truchet tilings whose arcs change across the plane, and whose tiles are painted within one another.
#pragma once

#include "genome/variations/tilings/truchet.h"

namespace flambeau::variations {

struct Truchet2 : Variation {
    static constexpr const char* name = "truchet2";
    static constexpr About about{
        "Keeps the points on or off Truchet arcs, whose shape and width vary along x.", "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {{"exponent1", 1, real(0.7, 2), between(-1, 3)},
                                               {"exponent2", 2, real(0.7, 2), between(-1, 3)},
                                               {"width1", 0.5, real(0.2, 1), between(-1, 2)},
                                               {"width2", 0.5, real(0.2, 1), between(-1, 2)},
                                               {"scale", 10, real(3, 15)},
                                               {"seed", 50, whole(0, 100)},
                                               {"inverse", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr bool is_scalar = true;
    static constexpr u32 traits = acts_without_weight | drops_z_in_jwildfire;

    static auto prepare(const Setup& setup) {
        const auto [first_power, second_power, first_width, second_width, period, seed, is_inverse] =
            take<7>(setup).all;
        return truchet::constants(1, 1, 1, abs(seed), first_power, second_power, first_width, second_width,
                                  period, is_inverse);
    }

    FLAMBEAU_FORMULA {
        const auto [first_power, second_power, first_width, second_width, period, is_inverse] =
            take_from<6>(in.constants + truchet::tile_constants).all;
        const Real share = abs(2 * fraction(in.x / period) - 1);
        const Real width = min(lerp(first_width, second_width, share), Real(1));
        const Real power = lerp(first_power, second_power, share);
        if (width <= 0 || power <= 0) return in.weight * in.point();
        const bool is_mirrored = truchet::mirrors_tile(in, cell_noise::node_of(in.point()));
        const Vec2<Real> p{is_mirrored ? 1 - fraction(in.x) : fraction(in.x), fraction(in.y)};
        // Only the inner power is limited, as in JWildfire.
        const auto off_arc = [&](Real x, Real y) FLAMBEAU_INLINE_LAMBDA {
            return abs(pow(pow(x, min(power, Real(2))) + pow(y, min(power, Real(2))), 1 / power) - Real(0.5));
        };
        const bool is_on_arc =
            min(off_arc(p.x, p.y), off_arc(1 - p.x, 1 - p.y)) < (pow(Real(2), 1 / power) - 1) * width / 2;
        const Real far = is_inverse == 0 ? Real(100) : Real(10000);
        return choose(is_on_arc == (is_inverse == 0), in.weight * in.point(), Vec2<Real>{far, far});
    }
};

#define FLAMBEAU_SHADE_PARAMETERS(n)                                                                        \
    {"K" #n "1A", 0.5, real(0.3, 0.7)}, {"K" #n "2A", 0.5, real(0, 1)}, {"K" #n "1B", 0.5, real(0.3, 0.7)}, \
    {                                                                                                       \
        "K" #n "2B", 0.5, real(0, 1)                                                                        \
    }

/// It plays a chaos game of its own with four maps, and ignores the point and the weight. Each map has two
/// rules for the colour, and the Truchet tile that the game lands on chooses between them.
struct TruchetAe : Variation {
    static constexpr const char* name = "truchet_ae";
    static constexpr About about{
        "Fills a square or a triangle, and paints Truchet patterns within one another.", "eralex61"};
    static constexpr Parameter parameters[] = {{"seed", 0, whole(0, 1000), rounded()},
                                               {"step", 0.5, real(0.2, 1)},
                                               {"width", 0.25, real(0.1, 0.4)},
                                               {"angle", 0, real(-0.5, 0.5)},
                                               {"layout", 0, whole(0, 4), rounded(0, 4)},
                                               {"style", 0, whole(0, 5), rounded(0, 5)},
                                               FLAMBEAU_SHADE_PARAMETERS(0),
                                               FLAMBEAU_SHADE_PARAMETERS(1),
                                               FLAMBEAU_SHADE_PARAMETERS(2),
                                               FLAMBEAU_SHADE_PARAMETERS(3)};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_color | uses_memory;
    static constexpr bool is_scalar = true;

    /// The steps that a new game takes to forget where it began.
    static constexpr int settling_steps = 16;

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> mapped(Vec2<Real> p, int layout, int map) {
        const Real x = p.x / 2;
        const Real y = p.y / 2;
        const Real across = map % 2 == 0 ? 1 : -1;
        const Real up = map < 2 ? 1 : -1;
        const Real rise = sqrt3<Real> / 2;
        switch (4 * layout + map) {
            case 0: return {x + 1, y > Real(0.3) ? y - Real(0.3) : y + Real(1.7)};
            case 9: return {x - 1, y - 1};
            case 10:
            case 13: return {x - 1, y + 1};
            case 11: return {-x - 1, 1 - y};
            case 12: return {x, y};
            case 14: return {-y - 1, x - 1};
            case 15: return {y + 1, 1 - x};
            case 18: return {x, y - rise};
            case 19: return {x, rise - y};
            default: break;
        }
        return layout == 1 ? Vec2<Real>{across * (1 - x), up * (y + 1)}
                           : Vec2<Real>{x + across, y + (layout == 4 ? rise : up)};
    }

    /// Tells whether a place in a tile, about its centre, takes the first rule. `chance` picks the tile.
    template <class Real>
    FLAMBEAU_INLINE static bool takes_first(Vec2<Real> p, Real chance, int style, Real width,
                                            bool is_odd_tile) {
        if (style == 0) {
            const Real slant = abs(chance > Real(0.5) ? p.y - p.x : p.y + p.x);
            return slant > width && slant < 1 - width;
        }
        if (style == 1 || style == 4) {
            const int way = min(to_int(chance * (style == 1 ? 4 : 8)), 7);
            const Real diagonal = way % 2 == 0 ? p.x - p.y : p.x + p.y;
            const Real straight = way % 2 == 0 ? -p.x : -p.y;
            const bool is_on_side = ((way < 4 ? diagonal : straight) > 0) == (way % 4 < 2);
            return (2 * max(abs(p.x), abs(p.y)) < 1 - width) != is_on_side;
        }
        if (style == 3 && chance >= Real(0.666666)) return 2 * min(abs(p.x), abs(p.y)) > width;
        const bool is_mirrored = chance >= (style == 3 ? Real(0.333333) : Real(0.5));
        const Vec2<Real> q{is_mirrored ? -p.x : p.x, p.y};
        const Vec2<Real> corner{0.5, 0.5};
        const Real radius = min(length(q - corner), length(q + corner));
        if (style != 5) return abs(abs(radius - Real(0.5)) - Real(0.5)) < (1 - width) / 2;
        const bool is_in_dot = length(Vec2<Real>{abs(p.x), abs(p.y)} - corner) < width;
        return ((radius < Real(0.5)) != is_in_dot) != (is_odd_tile != is_mirrored);
    }

    FLAMBEAU_FORMULA {
        using cell_noise::word;
        const auto [seed, size, width, angle, layout, style] = take<6>(in).all;
        Stream<Real> random(in);
        Real* const memory = in.state.memory;
        const bool is_new = !(abs(memory[0]) < 4);
        Vec2<Real> p = choose(is_new, Vec2<Real>{random(), random()}, Vec2<Real>{memory[0], memory[1]});
        Real color = is_new ? Real(0) : memory[2];
        const Vec2<Real> to_tiles = from_polar(1 / size, pi<Real> * angle);
        for (int i = is_new ? settling_steps : 1; i > 0; --i) {
            const int map = to_int(4 * random()) % 4;
            p = mapped(p, to_int(layout), map);
            const Vec2<Real> place = product(p, to_tiles);
            const Vec2<Real> tile = cell_noise::corner_of(place);
            const Real chance = cell_noise::integer_hash<Real>(word(tile.x) + 34 * word(tile.y) + word(seed));
            const bool is_first = takes_first(place - tile - Vec2<Real>{0.5, 0.5}, chance, to_int(style),
                                              width, is_odd(tile.x + tile.y));
            const Real* const rule = in.constants + 6 + 4 * map + (is_first ? 0 : 2);
            color = saturate(wrap(rule[0] * color + rule[1], map == 2 && !is_first ? Real(0.5) : Real(1)));
        }
        memory[0] = p.x;
        memory[1] = p.y;
        in.state.color = memory[2] = color;
        return p;
    }
};

#undef FLAMBEAU_SHADE_PARAMETERS

}  // namespace flambeau::variations
