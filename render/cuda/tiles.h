// The second half of plotting: each tile's records are summed in shared memory, and added to the histogram.
#pragma once

#include "base/cuda/device.h"
#include "render/cuda/launch.h"

namespace flambeau::cuda {

/// Copies of the palette in a block's shared memory. With so many, no two lanes' loads conflict.
inline constexpr u32 most_palette_copies = 8;

struct TilePalette {
    const Shade* shades;  ///< The program's.
    u32 count;            ///< Of an instant's shades.
    u32 copies;           ///< Zero if the instants differ, so that each page's palette is read where it lies.
    bool is_translucent;
};

/// For each place of a tile.
constexpr u32 tile_words(bool is_translucent) {
    return is_translucent ? 3 : 2;
}

/// Sums the pages that `target.counters` counts. It does not wait.
void sum_tiles(const Target& target, const TilePalette& palette);

/// The same for tiles of rows. `shades` are the program's.
void sum_row_tiles(const Target& target, const Shade* shades, const Device& device);

}  // namespace flambeau::cuda
