// Arithmetic modulo a 64-bit number, for skipping ahead. It avoids 128-bit integers, which NVRTC has only
// on request.
#pragma once

#include "base/portable.h"

namespace flambeau::rng::detail {

/// Returns (a + b) mod m. Both terms must be below m.
FLAMBEAU_HD constexpr u64 add_mod(u64 a, u64 b, u64 m) {
    return a >= m - b ? a - (m - b) : a + b;
}

FLAMBEAU_HD constexpr u64 multiply_mod(u64 a, u64 b, u64 m) {
#if defined(__CUDACC__)
    u64 product = 0;
    for (a %= m; b != 0; b >>= 1, a = add_mod(a, a, m)) {
        if ((b & 1) != 0) product = add_mod(product, a, m);
    }
    return product;
#else
    return static_cast<u64>(static_cast<__uint128_t>(a) * b % m);
#endif
}

FLAMBEAU_HD constexpr u64 power_mod(u64 base, u64 exponent, u64 m) {
    u64 power = 1 % m;
    for (; exponent != 0; exponent >>= 1, base = multiply_mod(base, base, m)) {
        if ((exponent & 1) != 0) power = multiply_mod(power, base, m);
    }
    return power;
}

}  // namespace flambeau::rng::detail
