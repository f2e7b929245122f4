#pragma once

#include "rng/engine.h"
#include "rng/modular.h"

namespace flambeau::rng {

/// Marsaglia's multiply-with-carry generator with lag 1 and base 2^32. With a multiplier from the table
/// its period is a*2^31 - 1, about 2^63. `Streams<Mwc>` makes seeded ones.
struct Mwc : WordEngine {
    u32 a = 0;  ///< The multiplier.
    u32 x = 0;  ///< The value, which is also the last output.
    u32 c = 0;  ///< The carry, which is below `a`.

    constexpr Mwc() = default;
    FLAMBEAU_HD constexpr Mwc(u32 multiplier, u32 value, u32 carry) : a(multiplier), x(value), c(carry) {}

    FLAMBEAU_INLINE u32 operator()() {
#if defined(__CUDA_ARCH__)
        // This is one wide multiply-add. From the C++ below, the compiler makes that and a needless addition.
        asm("{ .reg .u32 low; mad.lo.cc.u32 low, %2, %0, %1; madc.hi.u32 %1, %2, %0, 0; mov.u32 %0, low; }"
            : "+r"(x), "+r"(c)
            : "r"(a));
#else
        set_state(u64{a} * x + c);
#endif
        return x;
    }

    FLAMBEAU_HD constexpr void discard(u64 steps) { jump(a, steps); }

    /// Skips `count` subsequences of 2^40 steps.
    FLAMBEAU_HD constexpr void discard_subsequences(u64 count) {
        jump(detail::power_mod(a, 1ULL << 40, modulus()), count);
    }

    /// Why this state cannot be used, or null if it can.
    FLAMBEAU_HD constexpr const char* fault() const {
        if (a < 2) return "the multiplier a must be at least 2";
        if (c >= a) return "the carry c must be below the multiplier a";
        // Besides 0 and m, a composite modulus has fixed points wherever (a - 1) * state is a multiple of it.
        if (u64{a} * x + c == state()) return "the state is stuck: a step leaves x and c unchanged";
        return nullptr;
    }

    FLAMBEAU_HD constexpr u64 modulus() const { return (u64{a} << 32) - 1; }

    FLAMBEAU_HD friend constexpr bool operator==(const Mwc& l, const Mwc& r) {
        return l.a == r.a && l.x == r.x && l.c == r.c;
    }

private:
    FLAMBEAU_HD constexpr u64 state() const { return u64{c} << 32 | x; }

    FLAMBEAU_INLINE constexpr void set_state(u64 state) {
        x = static_cast<u32>(state);
        c = static_cast<u32>(state >> 32);
    }

    // A step multiplies the state by a, modulo m.
    FLAMBEAU_HD constexpr void jump(u64 factor, u64 times) {
        set_state(detail::multiply_mod(state(), detail::power_mod(factor, times, modulus()), modulus()));
    }
};

}  // namespace flambeau::rng
