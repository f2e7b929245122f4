// The sums of both back ends. They are exact integers, so the order of the additions cannot matter, and none
// saturates.
//
// A sample is one 64-bit addition to four 16-bit digits, which keeps more of the histogram in the caches.
// Whoever makes a digit overflow moves the carry to the 64-bit sums.
#pragma once

#include "render/program/layout.h"

namespace flambeau {

/// A bin's sums are `wide` plus the four digits of `packed`.
struct HistogramView {
    u64* packed;
    Bin* wide;
    /// A plain render's hidden hits, a guided one's squared weights, or a solid's depths. It is null if the
    /// scene needs none of them.
    u64* extra;
    u32 width, height;

    FLAMBEAU_INLINE u64 channel(u64 bin, int index) const {
        return wide[bin].channels[index] + (packed[bin] >> 16 * index & 0xffffU);
    }

    FLAMBEAU_INLINE Light sums(u64 bin) const {
        const auto sum = [&](int index) {
            return static_cast<float>(static_cast<long long>(channel(bin, index)));
        };
        return {sum(0), sum(1), sum(2), sum(3)};
    }

    /// Returns 255 times the samples in the bin, for a plain render.
    FLAMBEAU_INLINE u64 hits(u64 bin) const { return channel(bin, 3) + (extra != nullptr ? extra[bin] : 0); }
};

/// No digit that is added reaches 2^15, so a digit overflowed exactly if its top bit is in the result.
template <class Word>
FLAMBEAU_INLINE Word fallen_bits(Word old, Word added) {
    return old & ~(old + added) & static_cast<Word>(0x8000800080008000ULL);
}

/// Calls `add(digit, amount)` with what the wide sums need for the carries out of a word of digits.
template <class Word, class Add>
FLAMBEAU_INLINE void for_each_carry(Word fallen, const Add& add) {
    constexpr u32 digits = sizeof(Word) / sizeof(u16);
    FLAMBEAU_UNROLL
    for (u32 digit = 0; digit < digits; ++digit) {
        if ((fallen >> (16 * digit + 15) & 1) == 0) continue;
        add(digit, 1ULL << 16);
        // The carry went into the next digit, where it does not belong.
        if (digit + 1 < digits) add(digit + 1, ~0ULL);
    }
}

}  // namespace flambeau
