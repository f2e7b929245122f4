// Cuts space into patches along the levels of a noise.
#pragma once

#include "genome/variations/shared/block_hash.h"
#include "genome/variations/shared/space.h"
#include "genome/variations/table.h"

namespace flambeau::variations {

namespace patches {

/// A cell of the unit lattice, and a place within it.
template <class Real>
struct LatticePoint {
    u32 i, j, k;
    Vec3<Real> within;
};

/// Returns a number between -1 and 1 for a node of the lattice.
template <class Real>
FLAMBEAU_INLINE Real hash(u32 i, u32 j, u32 k) {
    using hashed_blocks::signed_shift;
    u32 word = i * 374761393 + j * 668265263 + k * 1103515245;
    word = (word ^ signed_shift(word, 13)) * 1274126177;
    return static_cast<Real>(static_cast<int>(word ^ signed_shift(word, 16))) * Real(2.0 / 0x7fffffff) - 1;
}

template <class Real>
FLAMBEAU_INLINE Real value_noise(const LatticePoint<Real>& p) {
    const auto share = [](Real t, u32 is_far) FLAMBEAU_INLINE_LAMBDA {
        const Real eased = t * t * (3 - 2 * t);
        return is_far != 0 ? eased : 1 - eased;
    };
    Real sum = 0;
    for (u32 corner = 0; corner < 8; ++corner) {
        const u32 i = corner & 1;
        const u32 j = corner >> 1 & 1;
        const u32 k = corner >> 2;
        sum += share(p.within.x, i) * share(p.within.y, j) * share(p.within.z, k) *
               hash<Real>(p.i + i, p.j + j, p.k + k);
    }
    return sum;
}

/// Returns twice the distance to the nearest of the points that the cells hold, less 1.
template <class Real>
FLAMBEAU_INLINE Real cellular_noise(const LatticePoint<Real>& p) {
    Real least = 9;
    for (u32 cell = 0; cell < 27; ++cell) {
        const u32 x = cell % 3;
        const u32 y = cell / 3 % 3;
        const u32 z = cell / 9;
        const u32 i = p.i + x - 1;
        const u32 j = p.j + y - 1;
        const u32 k = p.k + z - 1;
        const Vec3<Real> site{hash<Real>(i, j, k) - 1, hash<Real>(j, k, i) - 1, hash<Real>(k, i, j) - 1};
        const Vec3<Real> offset = Vec3<Real>{Real(x), Real(y), Real(z)} + Real(0.5) * site - p.within;
        least = min(least, dot(offset, offset));
    }
    return 2 * sqrt(least) - 1;
}

/// Perlin's improved noise, as JWildfire's `camouflage` has it: each interpolation runs from the eased
/// coordinate to the nearer value, by the farther value. So it jumps at the faces of the cells.
template <class Real>
FLAMBEAU_INLINE Real gradient_noise(const LatticePoint<Real>& p, const float* permutation) {
    const auto shuffled = [&](u32 index)
                              FLAMBEAU_INLINE_LAMBDA { return static_cast<u32>(permutation[index & 255]); };
    const auto mixed = [](Real t, Real nearer, Real farther) FLAMBEAU_INLINE_LAMBDA {
        return lerp(t * t * t * (t * (6 * t - 15) + 10), nearer, farther);
    };
    Real values[8];
    for (u32 corner = 0; corner < 8; ++corner) {
        const u32 i = corner & 1;
        const u32 j = corner >> 1 & 1;
        const u32 k = corner >> 2;
        const u32 gradient = shuffled(shuffled(shuffled(p.i + i) + p.j + j) + p.k + k) & 15;
        const auto [x, y, z] = p.within - Vec3<Real>{Real(i), Real(j), Real(k)};
        const Real x_or_z = gradient == 12 || gradient == 14 ? x : z;
        const Real first = gradient < 8 ? x : y;
        const Real second = gradient < 4 ? y : x_or_z;
        values[corner] = ((gradient & 1) == 0 ? first : -first) + ((gradient & 2) == 0 ? second : -second);
    }
    const auto [x, y, z] = p.within;
    return mixed(z, mixed(y, mixed(x, values[0], values[1]), mixed(x, values[2], values[3])),
                 mixed(y, mixed(x, values[4], values[5]), mixed(x, values[6], values[7])));
}

}  // namespace patches

struct Camouflage : Variation {
    static constexpr const char* name = "camouflage";
    static constexpr About about{
        "Cuts space into patches by the levels of a noise, and colours each. It gives a displacement that "
        "turns and shifts the patch.",
        "JWildfire"};
    static constexpr int most_octaves = 32;
    static constexpr Parameter parameters[] = {{"seed", 1000, real(0, 2000)},
                                               {"scale", 2, real(0.5, 3)},
                                               {"noiseType", 0, whole(0, 2), truncated(0, 2)},
                                               {"levels", 4, whole(2, 8), truncated(1)},
                                               {"octaves", 5, whole(1, 5), truncated(1, most_octaves)},
                                               {"persistence", 0.5, real(0.3, 0.7)},
                                               {"lacunarity", 2, real(1.5, 2.5)},
                                               {"stretch", 1, real(0.5, 2)},
                                               {"rotation", 0.5, real(0, 0.5)},
                                               {"displacement", 0.1, real(0, 0.3)},
                                               {"zOffset", 0.1, real(0, 0.3)},
                                               {"colorize", 1, whole(0, 1)}};
    static constexpr u32 uses = uses_z | uses_color;
    static constexpr bool is_scalar = true;

    /// Gives the seed's whole part in two halves, its fraction and the other parameters. The table is a
    /// permutation.
    static void build(TableBuilder& builder);

    FLAMBEAU_SOLID_FORMULA {
        using namespace hashed_blocks;
        const auto [seed_high, seed_low, seed_fraction, scale, kind, levels, octaves, persistence, lacunarity,
                    stretch, rotation, shift, rise, colorize] = take_built<14>(in).all;
        // The seed is a distance along z for value noise, and along the diagonal for the others.
        const u32 seed = joined_seed(seed_high, seed_low);
        const u32 seed_across = kind == 0 ? 0 : seed;
        const Vec3<Real> offset = seed_fraction * (kind == 0 ? Vec3<Real>{0, 0, 1} : Vec3<Real>{1, 1, 1});
        Vec3<Real> p = scale * Vec3<Real>{in.x, stretch * in.y, in.z};
        Real noise = 0;
        Real amplitude = 1;
        for (int i = 0; i < most_octaves && Real(i) < octaves; ++i) {
            const auto [x, y, z] = p + offset;
            const patches::LatticePoint<Real> at{word_of(floor(x)) + seed_across,
                                                 word_of(floor(y)) + seed_across,
                                                 word_of(floor(z)) + seed,
                                                 {fraction(x), fraction(y), fraction(z)}};
            if (kind == 0) noise += amplitude * patches::value_noise(at);
            if (kind == 1) noise += amplitude * patches::gradient_noise(at, table_of(in));
            if (kind == 2) noise += amplitude * patches::cellular_noise(at);
            p = lacunarity * p;
            amplitude *= persistence;
        }
        const Real step = floor(noise * levels);
        const Real level = step / levels;
        // The half keeps a rounded quotient from falling short of a whole number.
        if (colorize > Real(0.5)) in.state.color = level - floor((step + Real(0.5)) / levels);
        const Vec2<Real> turned = rotated(in.point(), two_pi<Real> * rotation * level) - in.point();
        return in.weight * (with_z(turned, Real(0)) + level * Vec3<Real>{shift, shift, rise});
    }
};

}  // namespace flambeau::variations
