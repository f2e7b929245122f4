// What the generators share.
#pragma once

#include "base/portable.h"

namespace flambeau::rng {

/// The members that `std::uniform_random_bit_generator` asks of a source of 32-bit words.
struct WordEngine {
    using result_type = u32;
    FLAMBEAU_HD static constexpr u32 min() { return 0; }
    FLAMBEAU_HD static constexpr u32 max() { return 0xffffffffU; }
};

namespace detail {

/// 2^64 divided by the golden ratio: its multiples spread over the 64-bit integers as evenly as any can.
inline constexpr u64 golden_step = 0x9e3779b97f4a7c15ULL;

/// SplitMix64's finaliser (Steele, Lea and Flood): a bijection in which every bit affects every other.
FLAMBEAU_HD constexpr u64 mix(u64 z) {
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9ULL;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebULL;
    return z ^ (z >> 31);
}

}  // namespace detail

/// A new seed for each (seed, index), unrelated to its neighbours in either.
FLAMBEAU_HD constexpr u64 derive_seed(u64 seed, u64 index) {
    return detail::mix(detail::mix(seed + detail::golden_step) + (index + 1) * detail::golden_step);
}

}  // namespace flambeau::rng
