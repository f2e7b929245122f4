// The noises of weighting fields. They are those of Jordan Peck's FastNoise, which JWildfire uses.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// A node of the lattice of whole coordinates, with the seed.
struct NoiseNode {
    u32 seed, x, y, z;

    template <class Real>
    FLAMBEAU_INLINE static NoiseNode at(u32 seed, Vec3<Real> whole) {
        return {seed, static_cast<u32>(to_int(whole.x)), static_cast<u32>(to_int(whole.y)),
                static_cast<u32>(to_int(whole.z))};
    }

    FLAMBEAU_INLINE NoiseNode moved(int dx, int dy, int dz) const { return {seed, x + dx, y + dy, z + dz}; }

    FLAMBEAU_INLINE int cubed() const {
        const u32 key = seed ^ 1619 * x ^ 31337 * y ^ 6971 * z;
        return static_cast<int>(60493 * key * key * key);
    }

    FLAMBEAU_INLINE int hash() const { return cubed() >> 13 ^ cubed(); }

    /// Returns a value from -1 to 1.
    template <class Real>
    FLAMBEAU_INLINE Real value() const {
        return Real(cubed()) * Real(0x1p-31);
    }

    /// Returns the product of the offset with one of the twelve gradients of Perlin's improved noise.
    template <class Real>
    FLAMBEAU_INLINE Real slope(Vec3<Real> offset) const {
        const int choice = hash() & 15;
        const Real first = choice < 8 ? offset.x : offset.y;
        const Real x_or_z = (choice & 13) == 12 ? offset.x : offset.z;
        const Real second = choice < 4 ? offset.y : x_or_z;
        return ((choice & 1) != 0 ? -first : first) + ((choice & 2) != 0 ? -second : second);
    }
};

template <class Real>
FLAMBEAU_INLINE Vec3<Real> floor_of_each(Vec3<Real> p) {
    return {floor(p.x), floor(p.y), floor(p.z)};
}

/// Blends `corner(node, offset)` of the eight nodes round the point.
template <class Real, class Corner>
FLAMBEAU_INLINE Real blended_corners(u32 seed, Vec3<Real> p, const Corner& corner) {
    const Vec3<Real> within = p - floor_of_each(p);
    const NoiseNode node = NoiseNode::at(seed, floor_of_each(p));
    const auto eased = [](Real t) FLAMBEAU_INLINE_LAMBDA { return t * t * t * (t * (6 * t - 15) + 10); };
    const auto edge = [&](int y, int z) FLAMBEAU_INLINE_LAMBDA {
        return lerp(corner(node.moved(0, y, z), within - Vec3<Real>{0, Real(y), Real(z)}),
                    corner(node.moved(1, y, z), within - Vec3<Real>{1, Real(y), Real(z)}), eased(within.x));
    };
    return lerp(lerp(edge(0, 0), edge(1, 0), eased(within.y)), lerp(edge(0, 1), edge(1, 1), eased(within.y)),
                eased(within.z));
}

struct ValueNoise {
    template <class Real>
    FLAMBEAU_INLINE static Real at(u32 seed, Vec3<Real> p, const Real* /*settings*/) {
        return blended_corners(seed, p, [](NoiseNode node, Vec3<Real> /*offset*/) FLAMBEAU_INLINE_LAMBDA {
            return node.value<Real>();
        });
    }
};

struct PerlinNoise {
    template <class Real>
    FLAMBEAU_INLINE static Real at(u32 seed, Vec3<Real> p, const Real* /*settings*/) {
        return blended_corners(seed, p, [](NoiseNode node, Vec3<Real> offset) FLAMBEAU_INLINE_LAMBDA {
            return node.slope(offset);
        });
    }
};

struct SimplexNoise {
    template <class Real>
    FLAMBEAU_INLINE static Real at(u32 seed, Vec3<Real> p, const Real* /*settings*/) {
        const auto diagonal = [](Real size) FLAMBEAU_INLINE_LAMBDA { return Vec3<Real>{size, size, size}; };
        const Vec3<Real> cell = floor_of_each(p + diagonal((p.x + p.y + p.z) / 3));
        const Vec3<Real> within = p - cell + diagonal((cell.x + cell.y + cell.z) / 6);
        const NoiseNode node = NoiseNode::at(seed, cell);
        // The way through the simplex steps along the largest coordinate first.
        const int x_leads = int{within.x >= within.y} + int{within.x >= within.z};
        const int y_leads = int{within.y > within.x} + int{within.y >= within.z};
        const int z_leads = 3 - x_leads - y_leads;
        const auto corner = [&](int steps) FLAMBEAU_INLINE_LAMBDA {
            const int x = int{x_leads + steps > 2};
            const int y = int{y_leads + steps > 2};
            const int z = int{z_leads + steps > 2};
            const Vec3<Real> offset =
                within - Vec3<Real>{Real(x), Real(y), Real(z)} + diagonal(Real(steps) / 6);
            return square(square(max(Real(0.6) - dot(offset, offset), Real(0)))) *
                   node.moved(x, y, z).slope(offset);
        };
        return 32 * (corner(0) + corner(1) + corner(2) + corner(3));
    }
};

struct CubicNoise {
    template <class Real>
    FLAMBEAU_INLINE static Real at(u32 seed, Vec3<Real> p, const Real* /*settings*/) {
        const Vec3<Real> within = p - floor_of_each(p);
        const NoiseNode node = NoiseNode::at(seed, floor_of_each(p));
        // Returns the weight of one of the four nodes in a row, counted from the one before the cell.
        const auto weight = [](int index, Real t) FLAMBEAU_INLINE_LAMBDA {
            const Real u = index < 2 ? t : 1 - t;
            return index == 0 || index == 3 ? -u * square(1 - u) : 1 + u * u * (u - 2);
        };
        Real sum = 0;
        for (int row = 0; row < 16; ++row) {
            Real along = 0;
            FLAMBEAU_UNROLL
            for (int x = 0; x < 4; ++x)
                along += weight(x, within.x) * node.moved(x - 1, row % 4 - 1, row / 4 - 1).value<Real>();
            sum += weight(row % 4, within.y) * weight(row / 4, within.z) * along;
        }
        return sum / Real(3.375);
    }
};

struct WhiteNoise {
    template <class Real>
    FLAMBEAU_INLINE static Real at(u32 seed, Vec3<Real> p, const Real* /*settings*/) {
        const auto folded = [](Real value) FLAMBEAU_INLINE_LAMBDA {
            const auto bits = bit_cast<int>(static_cast<float>(value));
            return static_cast<u32>(bits ^ bits >> 16);
        };
        return NoiseNode{seed, folded(p.x), folded(p.y), folded(p.z)}.value<Real>();
    }
};

/// The settings are the shares of the squared and the Manhattan distance, and a `CellResult`.
struct CellularNoise {
    /// FastNoise takes a site's direction from a table of random numbers, and this from the hash. So the
    /// cells have its size and character, and other outlines.
    template <class Real>
    FLAMBEAU_INLINE static Vec3<Real> site_of(NoiseNode node) {
        const auto index = Real(node.hash() & 255);
        const Real height = 1 - (2 * index + 1) / 256;
        return Real(0.45) *
               with_z(from_polar(sqrt(1 - square(height)), two_pi<Real> * fraction(Real(0.618034) * index)),
                      height);
    }

    template <class Real>
    FLAMBEAU_INLINE static Real at(u32 seed, Vec3<Real> p, const Real* settings) {
        const auto [squared, manhattan, result] = take_from<3>(settings).all;
        const Vec3<Real> middle{nearest(p.x), nearest(p.y), nearest(p.z)};
        const NoiseNode node = NoiseNode::at(seed, middle);
        Real least = 1e6;
        Real next = 1e6;
        NoiseNode owner = node;
        for (int i = 0; i < 27; ++i) {
            const int x = i / 9 - 1;
            const int y = i / 3 % 3 - 1;
            const int z = i % 3 - 1;
            const Vec3<Real> gap =
                middle - p + Vec3<Real>{Real(x), Real(y), Real(z)} + site_of<Real>(node.moved(x, y, z));
            const Real distance =
                squared * dot(gap, gap) + manhattan * (abs(gap.x) + abs(gap.y) + abs(gap.z));
            if (distance < least) owner = node.moved(x, y, z);
            next = max(min(next, distance), least);
            least = min(least, distance);
        }
        owner.seed = 0;
        const Real results[] = {
            owner.value<Real>() + 1, least, next, next + least, next - least, next * least, least / next};
        return results[to_int(result)] - 1;
    }
};

}  // namespace flambeau::variations
