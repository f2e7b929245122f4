#include "rng/tools/primes.h"

#include <algorithm>
#include <array>
#include <bit>

#include "rng/mwc.h"

namespace flambeau::rng {
namespace {

// Miller-Rabin with these bases has no false positive below 3 * 10^23 (Sorenson and Webster, 2015).
constexpr std::array<u64, 12> bases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

bool is_strong_probable_prime(u64 n, u64 base) {
    const int twos = std::countr_zero(n - 1);
    u64 power = detail::power_mod(base, (n - 1) >> twos, n);
    if (power == 1) return true;
    for (int i = 0; i < twos; ++i, power = detail::multiply_mod(power, power, n)) {
        if (power == n - 1) return true;
    }
    return false;
}

}  // namespace

bool is_prime(u64 n) {
    if (n < 2) return false;
    for (const u64 base : bases) {
        if (n % base == 0) return n == base;
    }
    return std::ranges::all_of(bases, [n](u64 base) { return is_strong_probable_prime(n, base); });
}

bool has_safe_modulus(u32 multiplier) {
    const u64 m = Mwc(multiplier, 0, 0).modulus();
    const auto divides_either = [m](u64 base) { return m % base == 0 || m / 2 % base == 0; };
    return std::ranges::none_of(bases, divides_either) && is_prime(m) && is_prime(m / 2);
}

}  // namespace flambeau::rng
