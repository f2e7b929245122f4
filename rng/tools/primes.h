#pragma once

#include "base/portable.h"

namespace flambeau::rng {

/// Tests for a prime. The test is deterministic for every 64-bit number.
bool is_prime(u64 n);

/// Whether m = a*2^32 - 1 and (m - 1)/2 are both prime, which gives every unstuck state the full period.
bool has_safe_modulus(u32 multiplier);

}  // namespace flambeau::rng
