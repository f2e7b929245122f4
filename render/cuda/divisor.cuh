#pragma once

#include "base/portable.h"

namespace flambeau::cuda {

/// Division by a multiplication, for a divisor above 1 and any 32-bit dividend.
class Divisor {
public:
    FLAMBEAU_INLINE explicit Divisor(u32 value) : reciprocal_(~0ULL / value + 1) {}

    __device__ __forceinline__ u32 quotient(u32 dividend) const {
        return static_cast<u32>(__umul64hi(reciprocal_, dividend));
    }

private:
    u64 reciprocal_;
};

}  // namespace flambeau::cuda
