// What an iteration kernel is given, and how it lays out shared memory.
#pragma once

#include "render/cuda/any_engine.h"
#include "render/cuda/tiling.h"
#include "render/cuda/walker_state.h"
#include "render/develop/histogram.h"

namespace flambeau::cuda {

inline constexpr u32 warp_size = 32;
inline constexpr u32 whole_warp = 0xffffffffU;
inline constexpr u32 most_threads = 1024;

/// Of an iteration kernel, whose threads need more registers than a full block has.
inline constexpr u32 walk_threads = 640;

inline constexpr u32 most_walkers = walkers_per_thread<float> * walk_threads;

/// Steps whose shuffles are drawn together. A launch that ends with a round draws what a longer one would.
inline constexpr u32 longest_round = 128;

/// Steps between two looks at how full a block's buckets are.
inline constexpr u32 longest_stint = 32;

/// The sorted kernel tells this many xforms apart. More share buckets.
inline constexpr u32 most_buckets = 128;
inline constexpr u32 bucket_bytes = 80;

/// How the sorted kernel lays out its walkers (see block_sort.cuh).
struct Sorting {
    u32 bucket_shift;  ///< From an xform to its bucket.
    u32 buckets;
    u32 spare_threads;    ///< That may be left idle so that groups start warps.
    bool shares_threads;  ///< Otherwise each walker has a thread, and so its picks, to itself.

    /// Of the sort's memory, which has each thread's xform, and a bucket for each lane that lays them out.
    FLAMBEAU_INLINE u32 bytes() const {
        return walk_threads * sizeof(u16) + round_up(buckets, warp_size) * bucket_bytes;
    }
};

/// A block keeps a walker as a cell in each of one or two planes. Its z is in a plane of its own.
inline constexpr u32 cell_bytes = 16;

/// The dealt kernel's table has two cells for each item of a slot. An odd size spreads them over the banks.
template <class Real>
inline constexpr u32 slot_bytes = (2 * walkers_per_thread<Real> + 1) * cell_bytes;

/// For a table whose planes have so many cells.
template <class Real>
FLAMBEAU_INLINE constexpr u32 table_bytes(u32 cells, bool is_solid) {
    return round_up<u32>(cells * (sizeof(Walker<Real>) + (is_solid ? sizeof(Real) : 0)), cell_bytes);
}

struct Counters {
    u64 landed;       ///< Not counting the samples that were logged.
    u64 logged_hits;  ///< 255 times those.
    u64 reseeded;
    u32 pages;  ///< Asked for, which may be more than the log has.
};

/// One step's shuffle and cut, which the whole block shares.
struct alignas(16) Deal {
    u32 stride, shift;  ///< Fractions of the number of slots, in units of 2^-32.
    u32 spread;         ///< From each item's slot to the next's, in bytes of the table of walkers.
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

/// From the plane to the thinning map, with its ring, and from a colour coordinate to the palette.
template <class Real>
struct alignas(16) View {
    AffineMap<Real> camera;
    u32 left, top;
    u32 places;  ///< In the palette.
};

/// What a block may keep of its walkers between the parts of their lives.
inline constexpr u32 parked_bytes = 64U << 10;
static_assert(most_walkers * sizeof(SolidWalker<float>) <= parked_bytes);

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
    Rulers rulers;
    Spill* spills;
    u32 spills_each;  ///< For each warp.
    Counters* counters;
};

template <class Real>
struct Launch {
    CodeView<Real> program;
    Target target;
    Work work;
    u32 first_step, end_step;  ///< The part of the walkers' lives that this launch covers.
    u64 first_cohort, cohorts_each, instants;
    u32 slots;        ///< For walkers, in each item.
    u32 plane_bytes;  ///< Of the table of walkers.
    Sorting sorting;
    bool plots;
    SharedLayout shared;
    u8* parked;          ///< `parked_bytes` for each block.
    AnyEngine* engines;  ///< One for each thread, carried from launch to launch.
};

}  // namespace flambeau::cuda
