// Distributions over any generator of 32-bit words, for the host and the device.
#pragma once

#include "base/math.h"

namespace flambeau::rng {

/// Returns two outputs as one number, with the first as the high half.
template <class Engine>
FLAMBEAU_INLINE u64 wide_word(Engine& engine) {
    const u64 high = engine();
    return high << 32 | engine();
}

/// Returns a uniform number in [0, 1): a float from the top 24 bits of one output, a double from the top 53
/// of two. More bits than the significand holds would round up to 1.
template <class Real, class Engine>
FLAMBEAU_INLINE Real uniform(Engine& engine) {
    if constexpr (sizeof(Real) == sizeof(float)) {
        return static_cast<float>(static_cast<int>(engine() >> 8)) * 0x1p-24F;
    } else {
        return static_cast<double>(wide_word(engine) >> 11) * 0x1p-53;
    }
}

/// Returns a uniform number in [-1, 1).
template <class Real, class Engine>
FLAMBEAU_INLINE Real uniform_signed(Engine& engine) {
    return 2 * uniform<Real>(engine) - 1;
}

/// An unbiased integer in [0, n), for n > 0 (Lemire, "Fast random integer generation in an interval").
template <class Engine>
FLAMBEAU_INLINE u32 below(Engine& engine, u32 n) {
    u64 product = u64{engine()} * n;
    if (static_cast<u32>(product) < n) {
        const u32 surplus = (0U - n) % n;
        while (static_cast<u32>(product) < surplus) product = u64{engine()} * n;
    }
    return static_cast<u32>(product >> 32);
}

/// An unbiased integer in [0, n). Zero stands for 2^64.
template <class Engine>
FLAMBEAU_HD u64 below_wide(Engine& engine, u64 n) {
    u64 word = wide_word(engine);
    if (n == 0) return word;
    const u64 surplus = (0ULL - n) % n;
    while (word < surplus) word = wide_word(engine);
    return word % n;
}

/// Shuffles by the Fisher-Yates method.
template <class Engine, class T>
FLAMBEAU_HD void shuffle(Engine& engine, T* items, u32 count) {
    for (; count > 1; --count) {
        T& other = items[below(engine, count)];
        T last = static_cast<T&&>(items[count - 1]);
        items[count - 1] = static_cast<T&&>(other);
        other = static_cast<T&&>(last);
    }
}

template <class Real>
struct NormalPair {
    Real first, second;
};

/// Two independent normal values by the Box-Muller transform. They lie within 5.77 deviations of the mean
/// in float and 8.58 in double.
template <class Real, class Engine>
FLAMBEAU_INLINE NormalPair<Real> normal_pair(Engine& engine, Real mean = 0, Real deviation = 1) {
    // The height is in (0, 1], so its logarithm is finite. The hardware's can be a little above zero next
    // to 1.
    const Real height = 1 - uniform<Real>(engine);
    const Real radius = deviation * math::sqrt(math::max(-2 * math::log(height), Real(0)));
    const math::SinCos<Real> direction = math::sincos_near(math::pi<Real> * uniform_signed<Real>(engine));
    return {mean + radius * direction.cos, mean + radius * direction.sin};
}

/// Draws normal values in pairs. An odd count discards the second value of the last pair.
template <class Real, class Engine>
FLAMBEAU_HD void fill_normal(Engine& engine, Real* values, u64 count, Real mean = 0, Real deviation = 1) {
    for (u64 i = 0; i < count; i += 2) {
        const NormalPair<Real> pair = normal_pair(engine, mean, deviation);
        values[i] = pair.first;
        if (i + 1 < count) values[i + 1] = pair.second;
    }
}

}  // namespace flambeau::rng
