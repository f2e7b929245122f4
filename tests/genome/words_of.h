#pragma once

#include "base/portable.h"

namespace flambeau::test {

/// A point's draws in turn, from its word. A float and a double draw nearly the same number.
template <class Real>
struct WordsOf {
    u32 word;
    u32 count = 0;

    FLAMBEAU_INLINE u32 operator()() {
        const u32 draw = count++ / (sizeof(Real) / sizeof(u32));
        return word + draw * draw * 0x9e3779b9U + draw * (word >> 20) * 0x2545f491U;
    }
};

}  // namespace flambeau::test
