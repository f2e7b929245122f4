// A called formula's random numbers. The kernel draws two words for each call, so that the formulas need not
// know its generator.
#pragma once

#include "rng/lcg.h"

namespace flambeau::cuda {

struct SeedWords {
    u32 first, second;
};

/// A generator of the two seed words, and then of an LCG's that starts from both. Most formulas need only
/// two.
template <class Real>
class SeededWords {
public:
    FLAMBEAU_INLINE explicit SeededWords(SeedWords seed)
        : seed_(seed), rest_(rng::Lcg::from_state(u64{seed.first} << 32 | seed.second)) {}

    /// Returns the next word. A double takes two: the word that a float would take, and then a mix of that
    /// with a seed word.
    FLAMBEAU_INLINE u32 operator()() {
        constexpr int words_each = sizeof(Real) / sizeof(u32);
        const int draw = count_ / words_each;
        if (count_++ % words_each != 0) return last_ * 0x2545f491U ^ (draw == 0 ? seed_.second : seed_.first);
        const u32 given = draw == 0 ? seed_.first : seed_.second;
        last_ = draw < 2 ? given : rest_();
        return last_;
    }

private:
    SeedWords seed_;
    rng::Lcg rest_;
    u32 last_ = 0;
    int count_ = 0;
};

}  // namespace flambeau::cuda
