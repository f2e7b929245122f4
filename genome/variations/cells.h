// Voronoi cells round scattered sites, and clouds of noise.
#pragma once

#include "genome/variations/cell_noise.h"

namespace flambeau::variations {

/// Shrinks each Voronoi cell toward its site. Each square of a grid has up to `Num` sites.
struct Voron : Variation {
    static constexpr const char* name = "Voron";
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
    static constexpr Parameter parameters[] = {{"cellsize", 1, real(0.2, 1.5), at_least(0.0001)},
                                               {"power", 0.2, real(0, 1)},
                                               {"distort", 0, real(0, 1)},
                                               {"scale", 1, real(0.7, 1)},
                                               {"z", 0, real(0, 10)}};
    static constexpr int draws = 4;
    static constexpr bool is_scalar = true;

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

    FLAMBEAU_FORMULA {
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

        // 0 at the site and 1 on the cell's edge.
        const Vec2<Real> site = site_of(in, home);
        auto level = static_cast<Real>(-infinity());
        for (int around = 0; around < 8; ++around) {
            const Vec2<Real> across = site_of(in, home + neighbour<Real>(around)) - site;
            level = max(level, 2 * dot(p - site, across) / nonzero(dot(across, across)));
        }
        level = nonzero(level);
        return in.weight * spacing * lerp(site, p, scale * pow(abs(level), power) / level);
    }
};

/// The edges of a grid whose nodes are moved at random. The weight plays no part.
struct Crackle2 : Variation {
    static constexpr const char* name = "crackle2";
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

namespace noise_cloud {

template <class Real>
struct Sample {
    Vec2<Real> point;
    Real reach;  ///< How far out it is, for the fading of the edge.
};

/// Where the noise is read: on a plane, through one of three inversions, or on one of two bubbles.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> mapped(Vec2<Real> p, Real map, Real z) {
    if (map == 0) return with_z(p, z);
    if (map < 4) return with_z(1 / nonzero(dot(p, p) + (map == 1 ? 0 : (4 - map) / 4)) * p, z);
    return with_z(p, z + (map - 3) * sqrt(abs(Real(0.25) - dot(p, p))));
}

/// A square, a disc or a blur, coloured by octaves of simplex noise and thinned where that is out of range.
/// The noise looks like other programs' but is not the same. Fractorium's octaves are finer along x than
/// along y, and no finer along z; JWildfire's are even.
template <bool IsEven>
struct Cloud : Variation {
    static constexpr Parameter parameters[] = {{"shape", 0, whole(0, 2), rounded(0, 2)},
                                               {"map", 0, whole(0, 5), rounded(0, 5)},
                                               {"select_centre", 0, real(-0.3, 0.3), between(-1, 1)},
                                               {"select_range", 1, real(0.1, 1), between(0.1, 2)},
                                               {"centre", 0.25, real(0, 1)},
                                               {"range", 0.25, real(0.1, 0.6)},
                                               {"edge", 0, real(0, 0.5)},
                                               {"scale", 1, real(1, 6)},
                                               {"octaves", 2, whole(1, 4), rounded(1, 5)},
                                               {"amps", 2, real(1.5, 3)},
                                               {"freqs", 2, real(1.5, 3)},
                                               {"z", 0, real(0, 2)},
                                               {"select_bailout", 10, whole(2, 20), rounded(2, 1000)},
                                               {"color_only", 0, whole(0, 0), rounded(0, 1)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_color;
    static constexpr bool is_scalar = true;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Sample<Real> sample(const Input<Real, Random>& in, Stream<Real>& random,
                                               Real shape, Real size, bool keeps_point) {
        if (IsEven && in.weight == 0) return {in.point(), 0};
        const Vec2<Real> drawn{random(), random()};
        if (shape == 0) {
            const Vec2<Real> p = size * ((keeps_point ? in.point() : drawn) - Vec2<Real>{0.5, 0.5});
            const Real larger = abs(p.x) > abs(p.y) ? p.x : p.y;
            // JWildfire fades only the two sides that are on the positive axes.
            return {p, IsEven ? larger : abs(larger)};
        }
        const Real reach = size * (shape == 1 ? sqrt(drawn.x) : drawn.x);
        return {from_polar(reach / 2, two_pi<Real> * drawn.y), reach};
    }

    template <class Real>
    FLAMBEAU_INLINE static Real noise_at(Vec3<Real> p, int octaves, Real damping, Real frequency) {
        Real sum = 0;
        Real divisor = 1;
        for (int octave = 0; octave < octaves; ++octave) {
            sum += cell_noise::simplex(p) / nonzero(divisor);
            divisor *= damping;
            p = IsEven ? frequency * p : Vec3<Real>{square(frequency) * p.x, frequency * p.y, p.z};
        }
        return sum;
    }

    FLAMBEAU_FORMULA {
        const auto [shape, map, wanted, tolerance, color, color_range, edge] = take<7>(in).all;
        const auto [scale, octaves, damping, frequency, z, retries, keeps_point] =
            take_from<7>(in.constants + 7).all;
        const Real lowest = wanted - tolerance < -2 ? -3 : min(wanted - tolerance, Real(0.75));
        const Real highest = max(wanted + tolerance, Real(-0.75));
        Stream<Real> random(in);
        Sample<Real> found{};
        Real noise = 0;
        for (int left = to_int(retries); left >= 0; --left) {
            found = sample(in, random, shape, 1 + edge, keeps_point != 0);
            noise = noise_at(scale * mapped(found.point, map, z), to_int(octaves), damping, frequency);
            // Toward the edge the noise is pushed away from zero, and so out of range.
            const Real fade = found.reach > 1 - edge ? (found.reach - 1 + edge) / (2 * edge) : 0;
            const Real level = noise * (1 + 20 * square(fade)) + (noise > 0 ? 2 : -2) * fade;
            if (!(level < lowest || level > highest)) break;
        }
        in.state.color = fraction(color + color_range * noise);
        return in.weight * found.point;
    }
};

}  // namespace noise_cloud

/// A shape that is coloured and thinned by Perlin noise.
struct DcPerlin : noise_cloud::Cloud<false> {
    static constexpr const char* name = "dc_perlin";
};

struct DcPerlinInJwildfire : noise_cloud::Cloud<true> {
    static constexpr const char* name = "dc_perlin";
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

}  // namespace flambeau::variations
