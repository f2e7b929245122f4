// Numbers that look random but are fixed for each cell of a grid, and smooth noise made from them.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations::cell_noise {

/// A hash needs more of a constant than a float holds, so it travels as a head and a tail.
inline double head(double value) {
    return static_cast<double>(static_cast<float>(value));
}

inline double tail(double value) {
    return value - head(value);
}

template <class Real>
FLAMBEAU_INLINE double joined(Real head, Real tail) {
    return static_cast<double>(head) + static_cast<double>(tail);
}

/// The bits of a whole number.
template <class Real>
FLAMBEAU_INLINE u32 word(Real whole) {
    return static_cast<u32>(to_int(whole));
}

template <class Real>
FLAMBEAU_INLINE Vec2<double> widened(Vec2<Real> p) {
    return {static_cast<double>(p.x), static_cast<double>(p.y)};
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> narrowed(Vec2<double> p) {
    return {static_cast<Real>(p.x), static_cast<Real>(p.y)};
}

/// The lower corner of the unit square that holds `p`.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> corner_of(Vec2<Real> p) {
    return {floor(p.x), floor(p.y)};
}

/// The nearest point with whole coordinates.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> node_of(Vec2<Real> p) {
    return {rint(p.x), rint(p.y)};
}

/// The middle of the square that holds `p`, in a grid of squares of side `size`.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> centre_of(Vec2<Real> p, Real size) {
    return size * (corner_of(Vec2<Real>{p.x / size, p.y / size}) + Vec2<Real>{0.5, 0.5});
}

/// The steps to the eight squares round one, and last to itself.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> neighbour(int index) {
    const int place = (index + 5) % 9;
    const int column = place / 3;
    return {static_cast<Real>(column - 1), static_cast<Real>(place % 3 - 1)};
}

/// The one-line hash of shaders, in [0, 1). It is chaotic, so it needs double.
FLAMBEAU_INLINE double sine_hash(Vec2<double> p, double seed) {
    return fraction(sin(p.x * 12.9898 + p.y * 78.233 + seed) * 43758.5453);
}

/// Hugo Elias's integer noise, in [0, 1].
template <class Real>
FLAMBEAU_INLINE Real integer_hash(u32 key) {
    const u32 n = key ^ key << 13;
    const u32 bits = n * (n * n * 15731 + 789221) + 1376312589;
    return static_cast<Real>(static_cast<int>(bits & 0x7fffffffU)) * Real(1.0 / 0x7fffffff);
}

/// 32 well-mixed bits for a node of a lattice.
FLAMBEAU_INLINE u32 node_bits(u32 i, u32 j, u32 k) {
    u32 bits = (i + 1) * 0x9e3779b1U + j * 0x7feb352dU + k * 0x846ca68bU;
    bits = (bits ^ bits >> 16) * 0x85ebca6bU;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35U;
    return bits ^ bits >> 16;
}

template <class Real>
FLAMBEAU_INLINE Vec3<Real> gradient_at(Vec3<Real> node) {
    const u32 bits = node_bits(word(node.x), word(node.y), word(node.z));
    const Vec3<Real> cube{static_cast<Real>(bits & 1023), static_cast<Real>(bits >> 10 & 1023),
                          static_cast<Real>(bits >> 20 & 1023)};
    const Vec3<Real> direction = cube - Vec3<Real>{511.5, 511.5, 511.5};
    return 1 / length(direction) * direction;
}

/// Perlin's simplex noise, within about 1 of zero. Other programs take its unit gradients from a table of
/// random numbers, and this from a hash: the grain and strength are theirs, but the pattern is not.
template <class Real>
FLAMBEAU_INLINE Real simplex(Vec3<Real> p) {
    const Vec3<Real> diagonal{1, 1, 1};
    const Vec3<Real> skewed = p + dot(p, diagonal) / 3 * diagonal;
    const Vec3<Real> origin{floor(skewed.x), floor(skewed.y), floor(skewed.z)};
    const Vec3<Real> within = skewed - origin;
    // The simplex's corners are reached by a step along each axis, the largest coordinate first.
    const int rank_x = int{within.y > within.x} + int{within.z > within.x};
    const int rank_y = int{within.x >= within.y} + int{within.z > within.y};
    const int rank_z = 3 - rank_x - rank_y;
    Real sum = 0;
    for (int steps = 0; steps < 4; ++steps) {
        const Vec3<Real> corner{Real(rank_x < steps), Real(rank_y < steps), Real(rank_z < steps)};
        const Vec3<Real> offset = within - corner - dot(within - corner, diagonal) / 6 * diagonal;
        const Real reach = max(Real(0.6) - dot(offset, offset), Real(0));
        sum += square(square(reach)) * dot(gradient_at(origin + corner), offset);
    }
    return 32 * sum;
}

}  // namespace flambeau::variations::cell_noise
