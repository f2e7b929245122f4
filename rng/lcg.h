#pragma once

#include "rng/engine.h"

namespace flambeau::rng {

/// Knuth's MMIX linear congruential generator, with the high bits folded onto the weak low ones. Its period
/// is 2^64.
struct Lcg : WordEngine {
    u64 s = 1;

    constexpr Lcg() = default;
    FLAMBEAU_HD constexpr explicit Lcg(u64 seed) : s(seed + 1) {}

    FLAMBEAU_HD static constexpr Lcg from_state(u64 state) { return Lcg(state - 1); }

    FLAMBEAU_INLINE constexpr u32 operator()() {
        s = multiplier * s + increment;
        return static_cast<u32>((s >> 33) ^ s);
    }

    FLAMBEAU_HD constexpr void discard(u64 steps) {
        // Squares the map s -> scale*s + shift once for each bit (Brown, 1994).
        for (u64 scale = multiplier, shift = increment; steps != 0; steps >>= 1) {
            if ((steps & 1) != 0) s = scale * s + shift;
            shift *= scale + 1;
            scale *= scale;
        }
    }

    /// Skips `count` times 2^64/phi steps. A power of two would leave all streams with the same low bits.
    FLAMBEAU_HD constexpr void discard_subsequences(u64 count) { discard(count * detail::golden_step); }

    /// Returns null, since every state can be used.
    FLAMBEAU_HD static constexpr const char* fault() { return nullptr; }

    FLAMBEAU_HD friend constexpr bool operator==(const Lcg& l, const Lcg& r) { return l.s == r.s; }

private:
    static constexpr u64 multiplier = 6364136223846793005ULL;
    static constexpr u64 increment = 1442695040888963407ULL;
};

}  // namespace flambeau::rng
