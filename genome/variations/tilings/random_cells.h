// Variations that give each cell of a grid a shape, a size or a place by a hash.
#pragma once

#include "genome/variations/shared/block_hash.h"
#include "genome/variations/shared/cell_noise.h"
#include "genome/variations/shared/outlines.h"

namespace flambeau::variations {

struct Bwrands : Variation {
    static constexpr const char* name = "bwrands";
    static constexpr About about{
        "Puts a bubble, a `loonie` or a flower of random size in each square of a grid.", "dark-beam"};
    static constexpr Parameter parameters[] = {{"cellsize", 1, real(0.3, 1.5)},
                                               {"space", 0, real(0, 0.7)},
                                               {"gain", 1.25, real(0.5, 2)},
                                               {"inner_twist", 0, real(-2, 2)},
                                               {"outer_twist", 0, real(-2, 2)},
                                               {"seed", 3210, whole(0, 9999), rounded(-0x1p31, 0x1p31 - 1)},
                                               {"rrot", 1, real(0, 1), between(0, 1)},
                                               {"rmin", 0.25, real(0, 1), between(0, 1)},
                                               {"loonie_chance", 0.5, real(0, 1), between(0, 1)},
                                               {"petals_chance", 0.5, real(0, 1), between(0, 1)},
                                               {"minpetals", 3, whole(3, 6), rounded(1, 1000)},
                                               {"maxpetals", 20, whole(6, 20), rounded(1, 1000)}};
    static constexpr int draws = 1;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        const auto [size, space, gain, inner_twist, outer_twist, seed, turns, least, loonies, flowers, fewest,
                    most] = take<12>(setup).all;
        const double radius = size / (1 + square(space)) / 2;
        const double lens_gain = square(gain) / radius + 1e-6;
        const double rim = lens_gain * radius;
        const double fill = rim > 2 ? rim : 1 + square(rim) / 4;
        return Values{size,
                      square(radius),
                      lens_gain,
                      fill,
                      inner_twist,
                      outer_twist,
                      wrap(seed, 0x1p16),
                      two_pi<double> * turns,
                      least,
                      loonies,
                      flowers,
                      min(fewest, most),
                      abs(most - fewest) + 1};
    }

    /// The hash passes two words of 16 bits through four rounds.
    struct Words {
        u32 x, y;

        FLAMBEAU_INLINE Words interleaved(u32 mask) const {
            return {(x & mask) | (y & (mask ^ 0xffffU)), (y & mask) | (x & (mask ^ 0xffffU))};
        }

        FLAMBEAU_INLINE Words multiplied() const { return {bytes_of(x, y), bytes_of(y, x)}; }

        FLAMBEAU_INLINE static u32 bytes_of(u32 high, u32 low) {
            return ((857 * high - 4) & 0xff00U) | ((8 - 977 * low) & 0xffU);
        }

        FLAMBEAU_INLINE static Words of(u32 column, u32 row, u32 seed) {
            const Words first{column ^ 0xb641U, row ^ 0x9d81U};
            const u32 key = (first.x * first.y + seed) & 0xffffU;
            const Words second = first.interleaved(0x5a5a);
            return Words{second.x << 8 ^ key >> 8, key << 8 ^ second.y >> 8}.interleaved(0xaaaa);
        }
    };

    FLAMBEAU_FORMULA {
        using cell_noise::word;
        const auto [size, full_area, gain, fill, inner_twist, outer_twist, seed, most_rotation, least,
                    loonies, flowers, fewest_petals, petal_counts] = take<13>(in).all;
        const Vec2<Real> center = cell_noise::centre_of(in.point(), size);
        const Words words = Words::of(word(floor(in.x / size)), word(floor(in.y / size)), word(seed));
        const Real share = lerp(least, Real(1), Real(words.x) / 65535);
        const Real area = share * full_area;
        Vec2<Real> p = in.point() - center;
        if (!(dot(p, p) <= area)) return in.weight * in.point();

        const Words later = words.multiplied();
        const Real kind = Real(later.x) / 65535;
        Real twist_scale = 1;
        if (kind < loonies) {
            p = sqrt(area / dot(p, p) - 1) * p;
        } else if (kind > loonies && kind < loonies + flowers) {
            const Real petals = fewest_petals + Real((later.y >> 3) % max(word(petal_counts), 1U));
            const Real petal = abs(2 * fraction(petals * (angle_of(p) / two_pi<Real> + Real(0.5))) - 1);
            const bool is_inner = in.random() < petal / 2 + Real(0.25);
            p = (is_inner ? Real(1.1) * petal * (1 - length(p))
                          : sqrt(area) / nonzero(length(p)) - 1 + petal) *
                p;
        } else {
            p = fill / (1 + square(gain) * dot(p, p) / (4 * share)) * p;
            twist_scale = sqrt(share);
        }
        const Real twist = lerp(inner_twist, outer_twist, twist_scale * dot(p, p) / full_area);
        return in.weight * (center + rotated(p, -twist - most_rotation * Real(words.y) / 65535));
    }
};

struct DrunkenTiles : Variation {
    static constexpr const char* name = "drunken_tiles";
    static constexpr About about{
        "Twists and enlarges one of twelve shapes at a random place in each square of a grid.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"seed", 1, whole(0, 9999), truncated(-0x1p31, 0x1p31 - 1)},
                                               {"cellsize", 0.5, real(0.3, 1.5), at_least(1e-9)},
                                               {"radius_factor", 1, real(0.5, 1.2), at_least(1e-9)},
                                               {"offset_strength", 0.25, real(0, 0.4)},
                                               {"shape_boundary_type", 0, whole(0, 11), truncated(0, 11)},
                                               {"aspect_ratio", 1, real(0.5, 2)},
                                               {"inner_radius_factor", 0.5, real(0.2, 0.8), between(0, 1)},
                                               {"arm_width_factor", 0.3, real(0.1, 0.6), between(0, 1)},
                                               {"spacing", 0.1, real(-0.3, 0.3)},
                                               {"inner_twist", 0, real(-3, 3)},
                                               {"outer_twist", pi<double>, real(-3, 3)},
                                               outlines::petals,
                                               outlines::tips,
                                               outlines::cloud_amplitude,
                                               outlines::cloud_frequency};
    static constexpr bool is_scalar = true;

    enum class Shape : u8 {
        circle,
        square,
        ellipse,
        triangle,
        rhombus,
        hexagon,
        star_core,
        cross,
        ring,
        flower,
        star,
        cloud
    };

    /// The parameters, with the seed's upper half in its place and its lower half last.
    static auto prepare(const Setup& setup) {
        const auto [high, low] = hashed_blocks::split_seed(setup.constants[0]).all;
        Values<double, 16> constants{{high}};
        for (int i = 1; i < 15; ++i) constants.all[i] = setup.constants[i];
        constants.all[15] = low;
        return constants;
    }

    /// The first two numbers that `JavaRandom` gives for this seed, to 26 bits.
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> first_numbers(u32 seed) {
        constexpr u64 multiplier = 0x5deece66d;
        const u64 extended = seed >> 31 != 0 ? ~u64{~seed} : seed;
        const u64 first = (extended ^ multiplier) * multiplier + 11;
        const u64 third = (first * multiplier + 11) * multiplier + 11;
        return Real(0x1p-26) * Vec2<Real>{Real(first >> 22 & 0x3ffffff), Real(third >> 22 & 0x3ffffff)};
    }

    /// Whether the point is on the inner side of all ten edges of a star, which only its core is.
    template <class Real>
    FLAMBEAU_INLINE static bool is_in_core(Vec2<Real> p, Real depth) {
        const Vec2<Real> tenth{Real(0.8090169943749475), Real(0.5877852522924731)};
        const Vec2<Real> normal{depth * tenth.y, 1 - depth * tenth.x};
        Vec2<Real> turned{p.y, p.x};
        for (int tip = 0; tip < 5; ++tip) {
            if (normal.x * turned.x + normal.y * abs(turned.y) > normal.x) return false;
            turned = product(turned, product(tenth, tenth));
        }
        return true;
    }

    /// `size` is the point's distance from the centre, as the shape's twist measures it.
    template <class Real>
    FLAMBEAU_INLINE static bool covers(Shape shape, Vec2<Real> p, Real size, const Real* constants) {
        using namespace outlines;
        const auto [aspect, depth, arm] = take_from<3>(constants + 5).all;
        const auto [petal_count, tip_count, amplitude, frequency] = take_from<4>(constants + 11).all;
        switch (shape) {
            case Shape::ellipse: return square(p.x) + square(aspect * p.y) <= 1;
            case Shape::triangle: return triangle_size(p) <= 1;
            case Shape::hexagon: return hexagon_size(swapped(p)) <= 1;
            case Shape::star_core: return is_in_core(p, max(depth, Real(0.01)));
            case Shape::cross: return square_size(p) <= 1 && min(abs(p.x), abs(p.y)) <= max(arm, Real(0.01));
            case Shape::ring: return size >= min(depth, Real(0.99)) && size <= 1;
            case Shape::flower: return size <= abs(cos(petal_count * angle_of(p)));
            case Shape::star: return size <= star_radius(positive_angle(p), tip_count, depth);
            case Shape::cloud: return size <= cloud_radius(angle_of(p), amplitude, frequency);
            default: return size <= 1;
        }
    }

    FLAMBEAU_FORMULA {
        using cell_noise::word;
        const auto [seed, pitch, filling, scatter, type] = take<5>(in).all;
        const auto [spacing, inner_twist, outer_twist] = take_from<3>(in.constants + 8).all;
        const u32 key = hashed_blocks::joined_seed(seed, in.constants[15]) ^ 31 * word(floor(in.x / pitch)) ^
                        word(floor(in.y / pitch));
        const Vec2<Real> center = cell_noise::centre_of(in.point(), pitch) +
                                  scatter * pitch * (Real(2) * first_numbers<Real>(key) - Vec2<Real>{1, 1});
        const Real radius = pitch * filling / 2;
        const Vec2<Real> p = 1 / radius * (in.point() - center);
        const auto shape = static_cast<Shape>(to_int(type));
        Real size = length(p);
        if (shape == Shape::square) size = outlines::square_size(p);
        if (shape == Shape::rhombus) size = (abs(p.x) + abs(p.y)) / sqrt2<Real>;
        if (!covers(shape, p, size, in.constants)) return in.weight * in.point();
        // What sticks out of the shape's square comes back in at the other side.
        const Vec2<Real> within{abs(p.x) > 1 ? p.x - 2 * side(p.x) : p.x,
                                abs(p.y) > 1 ? p.y - 2 * side(p.y) : p.y};
        const Real twist = lerp(inner_twist, outer_twist, min(size, Real(1)));
        return in.weight * (center + (1 + spacing) * radius * rotated(within, twist));
    }
};

struct RCircleblur : Variation {
    static constexpr const char* name = "r_circleblur";
    static constexpr About about{
        "Gathers the plane into discs of random size, near the whole points within `n` of the origin.",
        "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {{"n", 1, real(1, 5)},
                                               {"seed", 0, whole(0, 100)},
                                               {"dist", 0.5, real(0, 1)},
                                               {"min", 0.1, real(0, 0.5)},
                                               {"max", 1, real(0.5, 1.5)}};
    static constexpr int draws = 2;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        const auto [reach, seed, scatter, least, most] = take<5>(setup).all;
        return Values{abs(reach), cell_noise::head(seed), cell_noise::tail(seed), scatter, least, most};
    }

    /// A hash in (-1, 1). It is chaotic, so it needs double.
    template <class Real>
    FLAMBEAU_INLINE static Real hash(Vec2<Real> node, Vec2<double> factors, double seed) {
        const double noise = 43758.5453 * sin(dot(cell_noise::widened(node), factors) + seed);
        return Real(noise - trunc(noise));
    }

    FLAMBEAU_FORMULA {
        const auto [reach, seed_head, seed_tail, scatter, least, most] = take<6>(in).all;
        const double seed = cell_noise::joined(seed_head, seed_tail);
        const Real distance = fmod(in.radius(), reach);
        const Vec2<Real> node = cell_noise::node_of(from_polar(distance, in.angle() + distance));
        const Vec2<Real> offset{hash(node, {269.5, 183.3}, seed), hash(node, {127.1, 311.7}, seed)};
        const Real radius = lerp(least, most, hash(node, {78.233, 12.9898}, seed)) * sqrt(in.random()) / 2;
        return in.weight * (node + scatter * offset + radius * in.random_direction());
    }
};

}  // namespace flambeau::variations
