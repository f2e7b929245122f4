#pragma once

#include "rng/engine.h"

namespace flambeau::rng {
namespace detail {

/// A linear map of 32-bit words over GF(2), as the images of the 32 single bits.
struct BitMatrix {
    u32 columns[32];

    FLAMBEAU_HD constexpr u32 operator()(u32 word) const {
        u32 image = 0;
        for (int bit = 0; word != 0; ++bit, word >>= 1) image ^= columns[bit] * (word & 1);
        return image;
    }
};

/// One Tausworthe component. Its state is the top K bits of a word, and its period 2^K - 1.
template <int K, int Q, int S>
struct Tausworthe {
    static constexpr u32 minimum = 1U << (32 - K);
    static constexpr u64 period = (1ULL << K) - 1;

    FLAMBEAU_INLINE static constexpr u32 step(u32 z) {
        return ((z & ~(minimum - 1)) << S) ^ (((z << Q) ^ z) >> (K - S));
    }

    /// A table of jumps, whose entry i makes 2^i steps.
    struct Jumps {
        BitMatrix by[K];
    };

    FLAMBEAU_HD static constexpr Jumps make_jumps() {
        Jumps jumps{};
        for (int bit = 0; bit < 32; ++bit) jumps.by[0].columns[bit] = step(1U << bit);
        for (int i = 1; i < K; ++i) {
            const BitMatrix& half = jumps.by[i - 1];
            for (int bit = 0; bit < 32; ++bit) jumps.by[i].columns[bit] = half(half.columns[bit]);
        }
        return jumps;
    }

    /// Makes count * 2^Shift steps.
    template <int Shift>
    FLAMBEAU_HD static u32 jump(u32 z, u64 count) {
        // A function makes the table, since with a constructor nvcc leaves the device's copy full of zeros.
        static constexpr Jumps jumps = make_jumps();
        if (count == 0) return z;
        u64 steps = (count % period << Shift % K) % period;
        // A whole period restores the top K bits only, so it is not the same as no step.
        if (steps == 0) steps = period;
        for (int i = 0; i < K; ++i) {
            if ((steps >> i & 1) != 0) z = jumps.by[i](z);
        }
        return z;
    }

    FLAMBEAU_HD static constexpr u32 from_bits(u64 bits) {
        return static_cast<u32>(1 + bits % period) * minimum;
    }
};

}  // namespace detail

/// L'Ecuyer's combined Tausworthe generator ("Tables of maximally equidistributed combined LFSR
/// generators", 1999). Its period is about 2^113.
class Lfsr113 : public WordEngine {
    using First = detail::Tausworthe<31, 6, 18>;
    using Second = detail::Tausworthe<29, 2, 2>;
    using Third = detail::Tausworthe<28, 13, 7>;
    using Fourth = detail::Tausworthe<25, 3, 13>;

public:
    u32 z1, z2, z3, z4;

    FLAMBEAU_HD constexpr Lfsr113() : Lfsr113(0) {}
    FLAMBEAU_HD constexpr Lfsr113(u32 word1, u32 word2, u32 word3, u32 word4)
        : z1(word1), z2(word2), z3(word3), z4(word4) {}
    FLAMBEAU_HD constexpr explicit Lfsr113(u64 seed)
        : Lfsr113(First::from_bits(derive_seed(seed, 0)), Second::from_bits(derive_seed(seed, 1)),
                  Third::from_bits(derive_seed(seed, 2)), Fourth::from_bits(derive_seed(seed, 3))) {}

    FLAMBEAU_INLINE constexpr u32 operator()() {
        z1 = First::step(z1);
        z2 = Second::step(z2);
        z3 = Third::step(z3);
        z4 = Fourth::step(z4);
        return z1 ^ z2 ^ z3 ^ z4;
    }

    FLAMBEAU_HD void discard(u64 steps) { jump<0>(steps); }

    /// Skips `count` subsequences of 2^55 steps.
    FLAMBEAU_HD void discard_subsequences(u64 count) { jump<55>(count); }

    /// Why this state cannot be used, or null if it can.
    FLAMBEAU_HD constexpr const char* fault() const {
        if (z1 < First::minimum) return "z1 must be at least 2";
        if (z2 < Second::minimum) return "z2 must be at least 8";
        if (z3 < Third::minimum) return "z3 must be at least 16";
        if (z4 < Fourth::minimum) return "z4 must be at least 128";
        return nullptr;
    }

    FLAMBEAU_HD friend constexpr bool operator==(const Lfsr113& l, const Lfsr113& r) {
        return l.z1 == r.z1 && l.z2 == r.z2 && l.z3 == r.z3 && l.z4 == r.z4;
    }

private:
    template <int Shift>
    FLAMBEAU_HD void jump(u64 count) {
        z1 = First::jump<Shift>(z1, count);
        z2 = Second::jump<Shift>(z2, count);
        z3 = Third::jump<Shift>(z3, count);
        z4 = Fourth::jump<Shift>(z4, count);
    }
};

}  // namespace flambeau::rng
