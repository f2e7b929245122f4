// Abstract compositions on a grid, in which a hash decides what each cell holds.
#pragma once

#include "genome/variations/shared/block_hash.h"
#include "genome/variations/shared/cell_noise.h"
#include "genome/variations/tilings/dots.h"

namespace flambeau::variations {

struct DeStijl : Variation {
    static constexpr const char* name = "de_stijl";
    static constexpr About about{
        "Colours the plane in squares with lines across them, at a size for each region.", "JWildfire"};
    static constexpr Parameter parameters[] = {
        {"max_size", 0.5, real(0.3, 1)},
        {"min_size", 0.1, real(0.05, 0.3)},
        {"chaos", 5, real(0.5, 5)},
        {"line_thickness", 0.02, real(0, 0.5)},
        {"seed", 12345, whole(0, 99999), truncated(-0x1p31, 0x1p31 - 1)}};
    static constexpr u32 uses = uses_color;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        const auto [largest, smallest, region, thickness, seed] = take<5>(setup).all;
        const auto [high, low] = hashed_blocks::split_seed(seed).all;
        return Values{largest, smallest, region, thickness / 40, high, low};
    }

    FLAMBEAU_FORMULA {
        using namespace hashed_blocks;
        const auto [largest, smallest, region, half_width, seed_high, seed_low] = take<6>(in).all;
        const u32 seed = joined_seed(seed_high, seed_low);
        const u32 key = word_of(floor(in.x / region)) * 31337 ^ word_of(floor(in.y / region)) * 8191;
        const Real size = max(lerp(smallest, largest, hash<Real>(seed + key)), Real(1e-6));
        const Vec2<Real> node{nearest(in.x / size), nearest(in.y / size)};
        const Vec2<Real> offset = in.point() - size * node;
        const u32 cell = (seed + word_of(node.x) * 73856093) ^ word_of(node.y) * 19349663;
        const bool is_on_line = min(abs(offset.x), abs(offset.y)) < half_width;
        in.state.color = is_on_line ? 0 : Real(0.5) - PointgridWf::displacement<Real>(cell);
        return in.weight * in.point();
    }
};

struct GeometricPrimitives : Variation {
    static constexpr const char* name = "geometricPrimitives";
    static constexpr About about{
        "Draws discs, squares, triangles or hexagons at some nodes of a grid, and lines between them.",
        "JWildfire"};
    static constexpr Parameter parameters[] = {{"line_vs_shape_mix", 0.5, real(0.2, 0.8), between(0, 1)},
                                               {"density", 0.5, real(0, 1)},
                                               {"scale", 2, real(1, 4)},
                                               {"gridSize", 1, real(0.3, 1)},
                                               {"seed", 0, real(0, 100)},
                                               {"grid_jitter", 0, real(0, 0.5), at_least(0)},
                                               {"shape_type", 0, whole(0, 3), truncated(0, 3)},
                                               {"shape_mix_enable", 0, whole(0, 1), truncated(0, 1)},
                                               {"fill_prob", 0.5, real(-1, 1)},
                                               {"radius", 0.45, real(0.2, 0.6)},
                                               {"hollow", 0.8, real(0.5, 1), between(0, 1)},
                                               {"square_size", 0.9, real(0.4, 1)},
                                               {"connection_mode", 0, whole(0, 1), truncated(0, 1)},
                                               {"recursion_depth", 0, whole(0, 4), truncated(0, 50)},
                                               {"recursion_shape_mix", 0.5, real(0, 1), between(0, 1)},
                                               {"recursion_scale", 0.25, real(0.1, 0.4)}};
    static constexpr int draws = 6;
    static constexpr u32 uses = uses_hiding;
    static constexpr bool is_scalar = true;

    static constexpr int disc = 0, box = 1, triangle = 2, hexagon = 3;

    /// Gives the parameters, and then the tail of the seed.
    static auto prepare(const Setup& setup) {
        Values<double, 17> constants{};
        for (int i = 0; i < 16; ++i) constants.all[i] = setup.constants[i];
        constants.all[4] = cell_noise::head(setup.constants[4]);
        constants.all[16] = cell_noise::tail(setup.constants[4]);
        return constants;
    }

    /// Returns a number between -1 and 1 for a node. It is chaotic, so it needs double.
    template <class Real>
    FLAMBEAU_INLINE static Real hash(Vec2<Real> node, double salt) {
        const double large =
            sin(dot(cell_noise::widened(node), Vec2<double>{13.9898, 73.233}) + salt) * 43758.5453;
        return static_cast<Real>(large - trunc(large));
    }

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> step(int direction) {
        const Real way = direction % 2 == 0 ? 1 : -1;
        return choose(direction < 2, Vec2<Real>{way, 0}, {0, way});
    }

    /// Returns a random point of a shape of radius 1, or of a square of side 1. It takes two draws.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> in_shape(const Input<Real, Random>& in, int shape, bool is_filled,
                                               Real hollow) {
        const Real around = in.random();
        const Real depth = in.random();
        const Real radius = is_filled ? sqrt(depth) : 1;
        if (shape == disc)
            return from_polar(is_filled ? radius : lerp(hollow, Real(1), depth), two_pi<Real> * around);
        const Real not_square = shape == triangle ? 3 : 6;
        const Real sides = shape == box ? 4 : not_square;
        const Real sector = two_pi<Real> / sides;
        const Real first = shape == hexagon ? 0 : pi<Real> / (shape == box ? 4 : 2);
        const Real corner = first + sector * floor(sides * around);
        const Real size = shape == box ? radius / sqrt2<Real> : radius;
        return lerp(from_polar(size, corner), from_polar(size, corner + sector), fraction(sides * around));
    }

    FLAMBEAU_FORMULA {
        const auto [line_share, density, scale, pitch, seed_head, jitter, kind, mixes, fill_share, radius,
                    hollow, width, joins_shapes, beads, box_share, bead_scale, seed_tail] = take<17>(in).all;
        const double seed = cell_noise::joined(seed_head, seed_tail);
        const Vec2<Real> node{nearest(scale * in.x), nearest(scale * in.y)};
        in.state.is_hidden = !(hash(node, seed) < density);
        if (in.state.is_hidden) return {};
        const auto place_of = [&, shift = jitter](Vec2<Real> at) FLAMBEAU_INLINE_LAMBDA {
            return shift == 0 ? at
                              : at + shift * Vec2<Real>{hash(at, seed + 40) - Real(0.5),
                                                        hash(at, seed + 50) - Real(0.5)};
        };
        Vec2<Real> centre = place_of(node);
        int shape = to_int(kind);
        Real gain = bead_scale;
        double fill_salt = seed + 20;
        if (in.random() < line_share) {
            // Two bits hold each direction that a line may take.
            int directions = 0;
            int count = 0;
            for (int i = 0; i < 4; ++i) {
                if (joins_shapes == 0 || hash(node + step<Real>(i), seed) < density)
                    directions |= i << 2 * count++;
            }
            in.state.is_hidden = count == 0;
            if (in.state.is_hidden) return {};
            const Vec2<Real> end =
                place_of(node + step<Real>(directions >> 2 * to_int(Real(count) * in.random()) & 3));
            const Real along = in.random();
            const Real bead = floor(beads * along);
            centre = lerp(centre, end, beads == 0 ? along : (bead + Real(0.5)) / beads);
            if (beads == 0) return in.weight * pitch * centre;
            shape = in.random() < box_share ? box : disc;
            fill_salt = seed + 30 + static_cast<double>(bead);
        } else {
            if (mixes != 0) shape = to_int(floor(4 * hash(node, seed + 10)));
            // Half of the mixed shapes are none of the four, and JWildfire leaves their points at the origin.
            if (shape < 0) return {};
            gain = pitch * hash(node, shape - seed);
        }
        const Vec2<Real> p = in_shape(in, shape, hash(node, fill_salt) < fill_share, hollow);
        return in.weight * (pitch * centre + gain * (shape == box ? width : radius) * p);
    }
};

}  // namespace flambeau::variations
