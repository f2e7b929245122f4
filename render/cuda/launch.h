// What an iteration kernel is given, and how it lays out shared memory.
#pragma once

#include "render/cuda/any_engine.h"
#include "render/cuda/tiling.h"
#include "render/cuda/walker_state.h"
#include "render/develop/histogram.h"

namespace flambeau::solid {
struct Surface;
}  // namespace flambeau::solid

namespace flambeau::cuda {

inline constexpr u32 warp_size = 32;
inline constexpr u32 whole_warp = 0xffffffffU;
inline constexpr u32 most_threads = 1024;

/// The most threads in an iteration kernel's block. A full block would have too few registers for each.
inline constexpr u32 walk_threads = 640;

inline constexpr u32 most_walkers = walkers_per_thread<float> * walk_threads;

/// The length of a segment: the steps whose shuffles are drawn together. A launch that ends with a segment
/// draws the same random numbers as a longer one would.
inline constexpr u32 segment_steps = 128;

/// The most steps between two checks of how full a block's buckets are.
inline constexpr u32 longest_check_interval = 32;

/// The sorted kernel tells this many xforms apart. More share buckets.
inline constexpr u32 most_buckets = 128;
inline constexpr u32 bucket_bytes = 80;

/// How the sorted kernel lays out its walkers (see block_sort.cuh).
struct Sorting {
    u32 bucket_shift;  ///< The right shift that turns an xform's index into its bucket's.
    u32 buckets;
    u32 spare_threads;    ///< The threads that may be left idle so that groups start warps.
    bool shares_threads;  ///< Whether several walkers share a thread, and so its picks.

    /// The size of the sort's memory: each thread's xform, and a bucket for each lane that lays them out.
    FLAMBEAU_INLINE u32 bytes() const {
        return walk_threads * sizeof(u16) + round_up(buckets, warp_size) * bucket_bytes;
    }
};

/// A block keeps a walker as a cell in each of one or two planes. Its paint and its z have planes of their
/// own.
inline constexpr u32 cell_bytes = 16;

/// The dealt kernel's table has two cells for each item of a slot. An odd size spreads them over the banks.
template <class Real>
inline constexpr u32 slot_bytes = (2 * walkers_per_thread<Real> + 1) * cell_bytes;

/// Returns the size of a table of walkers whose planes have so many cells.
template <class Real>
FLAMBEAU_INLINE constexpr u32 table_bytes(u32 cells, bool is_solid, bool is_painted) {
    const u32 more = (is_solid ? sizeof(Real) : 0) + (is_painted ? sizeof(variations::Paint) : 0);
    return round_up<u32>(cells * (sizeof(Walker<Real>) + more), cell_bytes);
}

struct Counters {
    u64 landed;       ///< The samples that landed, except those summed in shared memory.
    u64 logged_hits;  ///< 255 times the samples that were summed in shared memory.
    u64 reseeded;
    u32 pages;  ///< The pages asked for, which may be more than the log has.
};

/// One step's shuffle and cut, which the whole block shares.
struct alignas(16) Deal {
    u32 stride, shift;  ///< Fractions of the number of slots, in units of 2^-32.
    u32 spread;         ///< The distance between successive items' slots, in bytes of the walkers' table.
    u32 cut;
};

/// A sample that is not logged. Its record holds its xform.
struct alignas(8) Spill {
    u32 bin;
    Record record;
};

/// Spills wait until a warp has this many.
inline constexpr u32 spills_to_drain = 96;

/// An entry of a block's cache of hot bins. Its odd size spreads each member over all the banks.
struct HotBin {
    u32 bin;
    u32 sums[4];
};

/// The maps from the plane to the thinning map, with its ring, and from a colour coordinate to the palette.
template <class Real>
struct alignas(16) View {
    AffineMap<Real> camera;
    u32 left, top;
    u32 places;  ///< The number of places in the palette.
};

/// The memory in which a block saves its walkers between launches.
inline constexpr u32 saved_walker_bytes = 96U << 10;
static_assert(most_walkers * sizeof(PaintedWalker<float>) <= saved_walker_bytes);

/// Offsets in a block's shared memory, in bytes. The thinning map comes first.
struct SharedLayout {
    u32 view, walkers, extra, xforms, code, buckets, counts, cache, end;
    u32 cache_entries;
};

/// Where samples go.
struct Target {
    HistogramView histogram;
    ThinningMap thinning;
    LogView log;
    PlotConstants plot_constants;
    Spill* spills;
    u32 spills_each;  ///< The room in `spills` for each warp.
    Counters* counters;
    const solid::Surface* surface;  ///< If there is one, the samples go to it and are not summed.
};

template <class Real>
struct Launch {
    CodeView<Real> program;
    Target target;
    Work work;
    u32 first_step, end_step;  ///< The steps of the walkers' lives that this launch covers.
    u64 first_cohort, cohorts_each, instants;
    u32 slots;        ///< The slots in a block. Each holds one thread's items.
    u32 plane_bytes;  ///< The size of one plane of the table of walkers.
    Sorting sorting;
    bool plots;
    SharedLayout shared;
    u8* saved_walkers;   ///< The walkers between launches, in `saved_walker_bytes` for each block.
    AnyEngine* engines;  ///< A generator for each thread, carried from launch to launch.
};

}  // namespace flambeau::cuda
