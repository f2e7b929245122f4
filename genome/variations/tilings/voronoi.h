// Voronoi cells round scattered sites.
#pragma once

#include "genome/variations/shared/cell_noise.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Voron : Variation {
    static constexpr const char* name = "Voron";
    static constexpr About about{
        "Shrinks each Voronoi cell toward its site. Each square of a grid has up to `Num` sites.",
        "eralex61"};
    static constexpr Parameter parameters[] = {{"K", 0.99, real(0.4, 1)},
                                               {"Step", 0.25, real(0.1, 1), not_zero()},
                                               {"Num", 1, whole(1, 4), rounded(1, 25)},
                                               {"XSeed", 3, whole(1, 100), rounded()},
                                               {"YSeed", 7, whole(1, 100), rounded()}};
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        using namespace cell_noise;
        const auto [scale, step, most, seed_x, seed_y] = take<5>(setup).all;
        return Values{scale, step, most, head(seed_x), tail(seed_x), head(seed_y), tail(seed_y)};
    }

    FLAMBEAU_FORMULA {
        using namespace cell_noise;
        const auto [scale, step, most, x_head, x_tail, y_head, y_tail] = take<7>(in).all;
        const u32 seed_x = word(x_head) + word(x_tail);
        const u32 seed_y = word(y_head) + word(y_tail);
        const Vec2<Real> home = corner_of(Vec2<Real>{in.x / step, in.y / step});
        // The origin stands in where no site is within 20.
        Vec2<Real> closest{};
        Real least = 400;
        for (int around = 0; around < 9; ++around) {
            const Vec2<Real> corner = home + neighbour<Real>(around);
            const u32 i = word(corner.x);
            const u32 j = word(corner.y);
            const u32 last = word(most * integer_hash<Real>(19 * i + 257 * j + seed_x));
            for (u32 n = 0; n <= last; ++n) {
                const Vec2<Real> within{integer_hash<Real>(n + 64 * i + 15 * j + seed_x),
                                        integer_hash<Real>(n + 21 * i + 33 * j + seed_y)};
                const Vec2<Real> site = step * (corner + within);
                const Real distance = dot(in.point() - site, in.point() - site);
                closest = choose(distance < least, site, closest);
                least = min(least, distance);
            }
        }
        return in.weight * lerp(closest, in.point(), scale);
    }
};

/// A blurred disc, broken into Voronoi cells. `distort` moves the sites off their grid by simplex noise, of
/// which `z` picks a slice. Distorted cells look like other programs' but are not the same ones.
struct Crackle : Variation {
    static constexpr const char* name = "crackle";
    static constexpr About about{"Fills a blurred disc that is broken into Voronoi cells.", "slobo777"};
    static constexpr Parameter parameters[] = {{"cellsize", 1, real(0.2, 1.5), at_least(0.0001)},
                                               {"power", 0.2, real(0, 1)},
                                               {"distort", 0, real(0, 1)},
                                               {"scale", 1, real(0.7, 1)},
                                               {"z", 0, real(0, 10)}};
    static constexpr int draws = 4;
    static constexpr bool is_scalar = true;
    static constexpr Caveat caveat{
        "its cells are distorted by another pattern of noise than in other programs", "distort"};
    static constexpr u32 traits = drops_z_in_jwildfire;

    // Sites are too far apart for their noise to be related, so each picks from a stock of displacements.
    static constexpr int stock_side = 15;
    static constexpr int stock_size = stock_side * stock_side;
    static constexpr int stock_start = 3;

    static auto prepare(const Setup& setup) {
        const auto [size, power, distortion, scale, z] = take<5>(setup).all;
        Values<double, stock_start + 2 * stock_size> constants{{size / 2, power, scale}};
        int next = stock_start;
        for (int i = 0; i < stock_side; ++i) {
            for (int j = 0; j < stock_side; ++j) {
                const Vec3<double> at{2.5 * i, 2.5 * j, 2.5 * z};
                const Vec3<double> elsewhere{at.y + 30.2, at.x - 12.1, at.z + 19.8};
                constants.all[next++] = distortion * cell_noise::simplex(at);
                constants.all[next++] = distortion * cell_noise::simplex(elsewhere);
            }
        }
        return constants;
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> site_of(const Input<Real, Random>& in, Vec2<Real> node) {
        using namespace cell_noise;
        const u32 at = stock_start + 2 * multiply_high(node_bits(word(node.x), word(node.y), 0), stock_size);
        return node + Vec2<Real>{in.constants[at], in.constants[at + 1]};
    }

    /// Also gives the level of the point in its cell, which is 0 at the site and 1 on the edge.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> broken(const Input<Real, Random>& in, Real& level) {
        using namespace cell_noise;
        const auto [spacing, power, scale] = take<3>(in).all;
        const Vec3<Real> blur{in.random(), in.random(), in.random()};
        const Real radius = (blur.x + blur.y) / 2 + (blur.z - Real(0.5)) / 4;
        const Vec2<Real> p = radius / spacing * in.random_direction();

        Vec2<Real> home{};
        auto least = static_cast<Real>(infinity());
        for (int around = 0; around < 9; ++around) {
            const Vec2<Real> node = corner_of(p) + neighbour<Real>(around);
            const Vec2<Real> offset = p - site_of(in, node);
            home = choose(dot(offset, offset) < least, node, home);
            least = min(least, dot(offset, offset));
        }

        const Vec2<Real> site = site_of(in, home);
        level = static_cast<Real>(-infinity());
        for (int around = 0; around < 8; ++around) {
            const Vec2<Real> across = site_of(in, home + neighbour<Real>(around)) - site;
            level = max(level, 2 * dot(p - site, across) / nonzero(dot(across, across)));
        }
        level = nonzero(level);
        return in.weight * spacing * lerp(site, p, scale * pow(abs(level), power) / level);
    }

    FLAMBEAU_FORMULA {
        Real level = 0;
        return broken(in, level);
    }
};

struct DcCrackle : Crackle {
    static constexpr const char* name = "dc_crackle_wf";
    static constexpr About about{"As `crackle`, and colours each cell from its site outwards.", "slobo777"};
    static constexpr Parameter parameters[] = {
        Crackle::parameters[0],           Crackle::parameters[1], Crackle::parameters[2],
        Crackle::parameters[3],           Crackle::parameters[4], {"color_scale", 0.5, real(0.3, 1)},
        {"color_offset", 0, real(0, 0.3)}};
    static constexpr u32 uses = uses_color;
    static constexpr Caveat caveat{
        "its cells are distorted by another pattern of noise than in other programs", "distort"};

    static constexpr int color_start = stock_start + 2 * stock_size;

    static auto prepare(const Setup& setup) {
        const auto cells = Crackle::prepare(setup);
        Values<double, color_start + 2> constants{};
        for (int i = 0; i < color_start; ++i) constants.all[i] = cells.all[i];
        for (int i = 0; i < 2; ++i) constants.all[color_start + i] = setup.constants[5 + i];
        return constants;
    }

    FLAMBEAU_FORMULA {
        Real level = 0;
        const Vec2<Real> result = broken(in, level);
        in.state.color = saturate(in.constants[color_start] * level + in.constants[color_start + 1]);
        return result;
    }
};

struct Crackle2 : Variation {
    static constexpr const char* name = "crackle2";
    static constexpr About about{
        "Draws the edges of a grid whose nodes are moved at random. The weight has no effect.",
        "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {{"cellsize", 1, real(0.5, 2), at_least(0.0001)}};
    static constexpr int draws = 2;
    static constexpr bool is_scalar = true;

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> moved(Vec2<Real> node, Real size) {
        using namespace cell_noise;
        constexpr double seed = 34554;
        const Vec2<double> key = widened(node);
        return size * node + narrowed<Real>({sine_hash(key, seed), sine_hash({key.y, 3 * key.x}, seed + 7)});
    }

    FLAMBEAU_FORMULA {
        const auto [size] = take<1>(in).all;
        const Vec2<Real> node = cell_noise::corner_of(in.point());
        const Real way = floor(4 * in.random());
        const Real sense = is_odd(way) ? 1 : -1;
        const Vec2<Real> step = way < 2 ? Vec2<Real>{sense, 0} : Vec2<Real>{0, sense};
        return lerp(moved(node, size), moved(node + step, size), in.random());
    }
};

}  // namespace flambeau::variations
