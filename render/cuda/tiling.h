// How a sample finds its cell in the thinning map, and its tile in the log.
#pragma once

#include "render/program/walker.h"

namespace flambeau::cuda {

/// A sample is kept if a random number below this is under its cell's chance. It has many divisors, and so
/// gives many whole factors.
inline constexpr u32 certain = 240;

/// A sample times this still fits a digit of `HistogramView::packed`.
inline constexpr u32 most_thinning = 120;

/// The chance that a sample is plotted, for each cell of bins (see thinning.h). A ring of cells with no
/// chance lies around those that cover the histogram, and stands for all that is outside.
struct ThinningMap {
    u8* chances;
    u32 cell_width, cell_height;
    u32 columns, rows;  ///< The size of the map in cells, including the ring.

    FLAMBEAU_INLINE u32 cells() const { return columns * rows; }

    FLAMBEAU_INLINE u32 bytes() const { return round_up(cells(), 16U); }

    /// Returns a cell's index. `column` and `row` are counted from the first cell that covers bins.
    FLAMBEAU_INLINE u32 cell_in(u32 column, u32 row) const { return (row + 1) * columns + column + 1; }

    FLAMBEAU_INLINE ThinningMap transposed() const {
        return {chances, cell_height, cell_width, rows, columns};
    }

    FLAMBEAU_INLINE u32 transposed_cell(u32 cell) const { return cell % columns * rows + cell / columns; }

    FLAMBEAU_INLINE bool is_on_ring(u32 cell) const {
        return cell % columns - 1 >= columns - 2 || cell / columns - 1 >= rows - 2;
    }
};

/// A sample in one word: its place in the palette, above its entry in the tile or its xform. Tiles of rows
/// have more entries, and their records the `Tiling`'s own `index_bits`.
struct Record {
    static constexpr u32 index_bits = 15;

    u32 bits;

    FLAMBEAU_INLINE static Record of(u32 color, u32 index) { return {(color << index_bits) + index}; }
    FLAMBEAU_INLINE u32 color() const { return bits >> index_bits; }
    FLAMBEAU_INLINE u32 index() const { return bits % (1U << index_bits); }
};

/// Samples are logged by tile, so that each tile can later be summed in shared memory.
///
/// The places y * pitch + x, counted from the corner of the map's ring, are dealt to the tiles in turn. So a
/// tile is no region of the picture, and whatever the flame, all get about as many samples: a block's buckets
/// fill together, and no tile takes longer to sum than the others.
///
/// A block has too few buckets for the tiles of a very large histogram. Then x and y change places, and the
/// pitch is a multiple of the tiles, so that whole rows are dealt. Such a tile is summed in the L2 cache.
struct Tiling {
    u32 pitch;
    u32 tile_bits;
    u32 entries;  ///< The places in a tile.
    u32 depth;    ///< The records in a bucket: a multiple of 4, or zero if nothing is logged.
    u32 index_bits = Record::index_bits;
    bool is_by_rows = false;

    FLAMBEAU_INLINE u32 tiles() const { return 1U << tile_bits; }

    /// A page is a copy of a block's buckets.
    FLAMBEAU_INLINE u32 page_records() const { return depth << tile_bits; }
};

/// What plotting would otherwise work out from the map and the tiling at each step. Columns, places and tiles
/// are counted in bytes of records.
struct alignas(8) PlotConstants {
    u32 last_x, last_y;         ///< The last coordinates, on the far side of the ring.
    float per_column, per_row;  ///< 1 / a cell's size, rounded up so that a product's floor is the quotient.
    u32 columns;                ///< The columns of the map.
    u32 pitch, tile_mask, entry_shift;
    u32 color_unit;  ///< The value in a record of one place in the palette.

    FLAMBEAU_INLINE static PlotConstants of(const ThinningMap& upright, const Tiling& tiling) {
        const ThinningMap map = tiling.is_by_rows ? upright.transposed() : upright;
        constexpr u32 word = sizeof(Record);
        const auto inverse = [](u32 value) {
            const float nearest = 1 / static_cast<float>(value);
            return bit_cast<float>(bit_cast<u32>(nearest) +
                                   (static_cast<double>(nearest) * value < 1 ? 1 : 0));
        };
        return {word * map.columns * map.cell_width - 1,
                map.rows * map.cell_height - 1,
                inverse(word * map.cell_width),
                inverse(map.cell_height),
                map.columns,
                word * tiling.pitch,
                word * (tiling.tiles() - 1),
                tiling.tile_bits + 2,
                1U << tiling.index_bits};
    }
};

/// The range of the program's shades that a page's records use.
struct alignas(8) PagePalette {
    u32 first, count;
};

/// The log, whose arrays are in device memory.
struct LogView {
    Record* records;
    PagePalette* palettes;
    u32 capacity;  ///< The number of pages that the log can hold.
    Tiling tiling;
    u32 color_shift;  ///< The low bits of a place in the palette for which a record has no room.
};

}  // namespace flambeau::cuda
