// A hash of a block's place in a grid.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations::hashed_blocks {

FLAMBEAU_INLINE u32 signed_shift(u32 word, int bits) {
    return static_cast<u32>(static_cast<int>(word) >> bits);
}

/// Thomas Wang's hash, on signed words. In [0, 1].
template <class Real>
FLAMBEAU_INLINE Real hash(u32 word) {
    word = (word ^ 61U ^ signed_shift(word, 16)) * 9U;
    word = (word ^ signed_shift(word, 4)) * 0x27d4eb2dU;
    return static_cast<Real>(static_cast<int>(word ^ signed_shift(word, 15))) * Real(1.0 / 0x7fffffff);
}

template <class Real>
FLAMBEAU_INLINE u32 word_of(Real x) {
    return static_cast<u32>(to_int(x));
}

/// A seed as two halves, each of which a float holds exactly.
inline Values<double, 2> split_seed(double seed) {
    return {floor(seed / 0x1p16), wrap(seed, 0x1p16)};
}

template <class Real>
FLAMBEAU_INLINE u32 joined_seed(Real high, Real low) {
    return (word_of(high) << 16) + word_of(low);
}

}  // namespace flambeau::variations::hashed_blocks
