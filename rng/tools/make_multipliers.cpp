// Writes assets/mwc_multipliers.bin to standard output. docs/rng.md describes the format.
#include <cstdio>

#include "rng/streams.h"
#include "rng/tools/primes.h"
#include "rng/tools/spectral.h"

int main() {
    using namespace flambeau;
    u32 found = 0;
    for (u32 a = 0xffffffffU; found < rng::multiplier_count; --a) {
        if (!rng::has_safe_modulus(a) || !rng::passes_spectral_test(a)) continue;
        for (int shift = 0; shift < 32; shift += 8) std::putchar(static_cast<u8>(a >> shift));
        ++found;
    }
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0 ? 0 : 1;
}
