// Many generators from one seed. Stream i is a function of the seed and i alone, so any thread can make its
// own, on the host or the device.
#pragma once

#include "rng/mwc.h"

namespace flambeau::rng {

/// Stream i is subsequence i of the seeded generator.
template <class Engine>
class Streams {
public:
    FLAMBEAU_HD explicit Streams(u64 seed) : first_(seed) {}

    FLAMBEAU_HD Engine operator[](u64 index) const {
        Engine engine = first_;
        engine.discard_subsequences(index);
        return engine;
    }

private:
    Engine first_;
};

inline constexpr int multiplier_bits = 19;
inline constexpr u32 multiplier_count = 1U << multiplier_bits;

#if !defined(__CUDACC_RTC__)
/// The embedded table of `multiplier_count` multipliers, largest first, in host memory.
const u32* multiplier_table();
#endif

/// The first `multiplier_count` streams have distinct multipliers. Each later set of that many deals the
/// table again, in a new order and with new starting points on cycles of about 2^63 steps.
template <>
class Streams<Mwc> {
public:
#if !defined(__CUDACC_RTC__)
    explicit Streams(u64 seed) : Streams(seed, multiplier_table()) {}
#endif

    /// `table` is a copy of `multiplier_table()` that the caller of `operator[]` can read.
    FLAMBEAU_HD Streams(u64 seed, const u32* table) : seed_(seed), table_(table) {}

    FLAMBEAU_HD Mwc operator[](u64 index) const {
        const u64 order = derive_seed(derive_seed(seed_, 0), index >> multiplier_bits);
        const u32 a = table_[shuffled(static_cast<u32>(index % multiplier_count), order)];
        // The state is from 1 to m - 1, which leaves out the two stuck states and keeps the carry below a.
        const u64 state = 1 + derive_seed(derive_seed(seed_, 1), index) % (Mwc(a, 0, 0).modulus() - 1);
        return {a, static_cast<u32>(state), static_cast<u32>(state >> 32)};
    }

private:
    // A Feistel network: a permutation of the table's indices that needs no storage.
    FLAMBEAU_HD static u32 shuffled(u32 index, u64 key) {
        constexpr int low_bits = multiplier_bits / 2;
        constexpr int high_bits = multiplier_bits - low_bits;
        for (u64 round = 0; round < 8; ++round) {
            const u32 low = index % (1U << low_bits);
            const auto noise = static_cast<u32>(derive_seed(key, round << 32 | low));
            index = low << high_bits | ((index >> low_bits) ^ noise) % (1U << high_bits);
        }
        return index;
    }

    u64 seed_;
    const u32* table_;
};

}  // namespace flambeau::rng
