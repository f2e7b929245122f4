// What a solid keeps of its samples: the nearest in each bin, and the nearest to each light in each cell of
// its shadow map.
//
// Every word holds a maximum, so the order of the samples cannot matter. A bin's words are those of an
// ordinary histogram, and each begins with the sample's depth:
//
//   extra     depth (32 bits), x within the bin (16), y within the bin (16)
//   wide[c]   depth (32 bits), a random rank (16), red, green, blue or the material (16)
//
// The rank picks one of several samples at the same depth, as a flat face has. Zero is an empty word.
#pragma once

#include "genome/variations/shared/paint.h"
#include "render/develop/histogram.h"

namespace flambeau::solid {

using Point = Vec3<float>;

inline constexpr int most_shadow_maps = 8;

/// A material's number is kept in so many steps to a unit.
inline constexpr u32 material_steps = 4096;

/// The material of a point that shows only the shadows that fall on it.
inline constexpr u32 no_material = 0xffffU;

template <class Real>
FLAMBEAU_INLINE Point narrowed(Vec2<Real> position, Real depth) {
    return {static_cast<float>(position.x), static_cast<float>(position.y), static_cast<float>(depth)};
}

/// An affine map of space.
struct PointMap {
    Point rows[3];
    Point offset;

    FLAMBEAU_INLINE Point turned(Point p) const {
        return {variations::dot(rows[0], p), variations::dot(rows[1], p), variations::dot(rows[2], p)};
    }

    FLAMBEAU_INLINE Point operator()(Point p) const { return turned(p) + offset; }
};

/// Returns a word that grows with the number, and is above zero.
FLAMBEAU_INLINE u32 ordered(float value) {
    const auto bits = bit_cast<u32>(value);
    return bits << 1 == 0 || bits >> 31 == 0 ? bits | 1U << 31 : ~bits;
}

FLAMBEAU_INLINE float from_ordered(u32 word) {
    return bit_cast<float>(word >> 31 != 0 ? word ^ 1U << 31 : ~word);
}

/// Returns random bits that follow from the two words.
FLAMBEAU_INLINE u32 scrambled(u32 first, u32 second) {
    u32 word = first * 0x9e3779b1U ^ second * 0x85ebca77U;
    word = (word ^ word >> 16) * 0x7feb352dU;
    word = (word ^ word >> 15) * 0x846ca68bU;
    return word ^ word >> 16;
}

template <class Word>
FLAMBEAU_INLINE Word peek(const Word& word) {
#if defined(__CUDACC__)
    return word;
#else
    return __atomic_load_n(&word, __ATOMIC_RELAXED);
#endif
}

/// Makes the word at least that value, whatever other threads do to it.
template <class Word>
FLAMBEAU_INLINE void raise_to(Word& word, Word value) {
#if defined(__CUDA_ARCH__)
    atomicMax(&word, value);
#else
    Word held = peek(word);
    while (held < value &&
           !__atomic_compare_exchange_n(&word, &held, value, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
    }
#endif
}

/// A bin's column or row, and a place within it in 65,536ths.
struct Coordinate {
    u32 whole, within;

    /// `start` is the whole bins that were taken out of the camera's offset.
    template <class Real>
    FLAMBEAU_INLINE static Coordinate of(Real at, u32 start) {
        constexpr Real far = 1U << 30;
        const Real near = math::abs(at) < far ? at : far;
        const Real floor = math::floor(near);
        return {static_cast<u32>(static_cast<int>(floor)) + start,
                static_cast<u32>(math::min(static_cast<int>((near - floor) * 65536), 65535))};
    }
};

struct Surface {
    HistogramView bins;
    float eye, perspective;
    u32* shadow_cells;  ///< The shadow maps in turn. A cell has the greatest height towards its light.
    u32 map_count, map_size;
    PointMap to_maps[most_shadow_maps];  ///< From the camera's space to a column, a row and a height.

    FLAMBEAU_INLINE u64 shadow_cell_count() const { return u64{map_count} * map_size * map_size; }

    FLAMBEAU_INLINE float distance_at(float depth) const { return eye - perspective * depth; }

    /// Returns the point of the camera's space, given its projection and its depth.
    FLAMBEAU_INLINE Point unprojected(Point seen) const {
        return with_z(distance_at(seen.z) * seen.xy(), seen.z);
    }

    /// Returns the cell at that column and row, or null outside the map.
    FLAMBEAU_INLINE u32* cell_at(u32 map, Point at) const {
        const auto side = static_cast<float>(map_size);
        if (!both(both(at.x >= 0, at.x < side), both(at.y >= 0, at.y < side))) return nullptr;
        return shadow_cells + (u64{map} * map_size + static_cast<u32>(at.y)) * map_size +
               static_cast<u32>(at.x);
    }

    /// Takes a sample, given its projection and depth, and where that is among the bins. Returns whether it
    /// landed in one.
    FLAMBEAU_INLINE bool record(Point seen, Coordinate x, Coordinate y,
                                const variations::Paint& paint) const {
        if (!(math::abs(seen.z) < 1e30F)) return false;
        const bool only_receives = (paint.rgb & variations::shows_only_shadows) != 0;
        if (!only_receives) cast_shadows(seen);
        if (!both(both(x.whole < bins.width, y.whole < bins.height), distance_at(seen.z) > 0)) return false;
        const u32 bin = y.whole * bins.width + x.whole;
        const u64 depth = u64{ordered(seen.z)} << 32;
        const u64 nearest = peek(bins.extra[bin]);
        if (nearest >> 32 > depth >> 32) return true;

        if (const u64 place = depth | x.within << 16 | y.within; place > nearest)
            raise_to(bins.extra[bin], place);
        const u64 rank = depth | (scrambled(bit_cast<u32>(seen.x), bit_cast<u32>(seen.y)) & 0xffff0000U);
        u64* const words = bins.wide[bin].channels;
        if (nearest >> 32 == depth >> 32 && peek(words[0]) >> 16 > rank >> 16) return true;
        FLAMBEAU_UNROLL
        for (int c = 0; c < 3; ++c) raise_to(words[c], rank | (paint.rgb >> 10 * c & 1023));
        const bool has_material = both(!only_receives, paint.material >= 0);
        raise_to(words[3],
                 rank | (has_material ? static_cast<u32>(math::min(paint.material, 15.0F) * material_steps)
                                      : no_material));
        return true;
    }

    // The rest read a bin, once no more samples are coming.

    FLAMBEAU_INLINE bool is_filled(u64 bin) const { return bins.extra[bin] != 0; }

    FLAMBEAU_INLINE float depth_in(u64 bin) const {
        return from_ordered(static_cast<u32>(bins.extra[bin] >> 32));
    }

    FLAMBEAU_INLINE Vec2<float> place_in(u64 bin) const {
        const auto word = static_cast<u32>(bins.extra[bin]);
        return 0x1p-16F * Vec2<float>{static_cast<float>(word >> 16), static_cast<float>(word & 0xffffU)};
    }

    /// Returns the colour, in which 1 is the highest level of paint.
    FLAMBEAU_INLINE Point color_in(u64 bin) const {
        const u64* const words = bins.wide[bin].channels;
        const auto level = [&](int c) { return static_cast<float>(static_cast<u32>(words[c]) & 0xffffU); };
        return 1.0F / 1020 * Point{level(0), level(1), level(2)};
    }

    FLAMBEAU_INLINE u32 material_in(u64 bin) const {
        return static_cast<u32>(bins.wide[bin].channels[3]) & 0xffffU;
    }

private:
    FLAMBEAU_INLINE void cast_shadows(Point seen) const {
        for (u32 map = 0; map < map_count; ++map) {
            const Point at = to_maps[map](unprojected(seen));
            u32* const cell = cell_at(map, at);
            if (cell != nullptr && ordered(at.z) > peek(*cell)) raise_to(*cell, ordered(at.z));
        }
    }
};

}  // namespace flambeau::solid
