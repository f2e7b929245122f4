// The second half of plotting: each tile's records are summed in shared memory, and added to the histogram.
#pragma once

#include "base/cuda/device.h"
#include "render/cuda/launch.h"

namespace flambeau::cuda {

/// The most copies of the palette in a block's shared memory. With so many, no two lanes' loads conflict.
inline constexpr u32 most_palette_copies = 8;

struct TilePalette {
    const Shade* shades;  ///< The program's shades.
    u32 count;            ///< The number of shades in an instant.
    u32 copies;  ///< The copies in shared memory. With none, as when instants differ, `shades` is read.
    bool is_translucent;
};

/// Returns the words of shared memory that each place of a tile needs.
constexpr u32 tile_words(bool is_translucent) {
    return is_translucent ? 3 : 2;
}

/// Sums the pages that `target.counters` counts. It does not wait.
void sum_tiles(const Target& target, const TilePalette& palette);

/// Sums the pages as `sum_tiles` does, for tiles of rows. `shades` are the program's.
void sum_row_tiles(const Target& target, const Shade* shades, const Device& device);

}  // namespace flambeau::cuda
