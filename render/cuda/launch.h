// What an iteration kernel is given, and how it lays out shared memory.
#pragma once

#include "render/cuda/any_engine.h"
#include "render/cuda/tiling.h"
#include "render/histogram.h"

namespace flambeau::cuda {

inline constexpr u32 warp_size = 32;
inline constexpr u32 whole_warp = 0xffffffffU;
inline constexpr u32 most_threads = 1024;

/// The walkers that a thread of the dealt kernel moves at once. More would leave too few warps for a small
/// job.
inline constexpr int hands = 3;

/// Of the dealt kernel, whose threads need more registers than a full block has.
inline constexpr u32 dealt_threads = 640;

/// Its table has two places for each hand of a slot. An odd size spreads them over the banks.
inline constexpr u32 slot_bytes = (2 * hands + 1) * sizeof(Walker<float>);

inline constexpr u32 most_walkers = hands * dealt_threads;
static_assert(most_walkers >= most_threads);

/// Steps whose shuffles are drawn together. A launch that ends with a round draws what a longer one would.
inline constexpr u32 longest_round = 128;

/// Steps between two looks at how full a block's buckets are.
inline constexpr u32 longest_stint = 32;

/// The sorted kernel tells this many groups apart; more share a bucket.
inline constexpr u32 sort_buckets = 16;

struct Counters {
    u64 landed;       ///< Not counting the samples that were logged.
    u64 logged_hits;  ///< 255 times those.
    u64 reseeded;
    u32 pages;  ///< Asked for, which may be more than the log has.
};

/// One step's shuffle and cut, which the whole block shares.
struct alignas(16) Deal {
    u32 stride, shift;  ///< Fractions of the number of slots, in units of 2^-32.
    u32 spread;         ///< From each hand's slot to the next's, in bytes of the table of walkers.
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

/// Offsets in a block's shared memory, in bytes. The thinning map comes first.
struct SharedLayout {
    u32 walkers, extra, code, buckets, counts, cache, end;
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
    ProgramView<Real> program;
    Target target;
    Work work;
    u32 first_step, end_step;  ///< The part of the walkers' lives that this launch covers.
    u64 first_cohort, cohorts_each, instants;
    u32 slots;        ///< For walkers, in each hand.
    u32 table_bytes;  ///< Of the dealt kernel's walkers.
    bool plots;
    SharedLayout shared;
    u32 memories_each;   ///< The values that a thread has of `program.memories`.
    void* parked;        ///< `most_walkers` for each block, between the parts of their lives.
    AnyEngine* engines;  ///< One for each thread, carried from launch to launch.
};

}  // namespace flambeau::cuda
