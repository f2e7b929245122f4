#include <bit>

#include "base/embed.h"
#include "rng/streams.h"

static_assert(std::endian::native == std::endian::little, "the table is stored little-endian");

FLAMBEAU_EMBED(flambeau::u32, flambeau_multipliers, "mwc_multipliers.bin");

const flambeau::u32* flambeau::rng::multiplier_table() {
    return flambeau_multipliers;
}
