// What an iteration kernel is given, and how it lays out shared memory.
#pragma once

#include "render/cuda/any_engine.h"
#include "render/layout.h"
#include "render/walker.h"

namespace flambeau::cuda {

inline constexpr u32 warp_size = 32;
inline constexpr u32 most_threads = 1024;

/// The walkers that a thread of the dealt kernel moves at once. More leave too few warps to hide latency.
inline constexpr int hands = 2;

inline constexpr u32 most_walkers = hands * most_threads;

/// Steps between two flushes of the cache of hot bins, whose 32-bit sums last that long at any opacity.
inline constexpr u32 longest_round = 128;

/// The sorted kernel tells this many groups apart; more share a bucket.
inline constexpr u32 sort_buckets = 16;

/// A bin's sums are `wide` plus the four 16-bit digits of `packed`.
struct HistogramView {
    u64* packed;
    Bin* wide;
    u64* hidden_hits;  ///< Null unless the palette is translucent.
    u32 width, height;

    FLAMBEAU_INLINE u64 channel(u64 bin, int index) const {
        return wide[bin].channels[index] + (packed[bin] >> 16 * index & 0xffffU);
    }
};

/// A sample times this still fits the digits of `packed` and the sums of `HotBin`.
inline constexpr u32 most_thinning = 32;

/// For each cell of bins, how many samples make one that is plotted. See thinning.h.
struct ThinningMap {
    u8* factors;
    u32 x_shift, y_shift;  ///< A cell is 2^x_shift by 2^y_shift bins.
    u32 columns, cells;

    FLAMBEAU_INLINE u32 cell_of(const Landing& landing) const {
        return (landing.y >> y_shift) * columns + (landing.x >> x_shift);
    }
};

struct Counters {
    u64 landed, reseeded;
};

/// One step's shuffle and cut, which the whole block shares.
struct alignas(16) Deal {
    /// Both are fractions of the number of slots, in units of 2^-32.
    struct alignas(8) Shuffle {
        u32 stride, shift;
    };

    Shuffle shuffles[hands];
    u32 cut;
};

/// An entry of a block's cache of hot bins. Its odd size spreads each member over all the banks.
struct HotBin {
    u32 bin;
    u32 sums[4];
};

/// Offsets in a block's shared memory, in bytes. The palette comes first.
struct SharedLayout {
    u32 walkers, extra, code, factors, cache, end;
    u32 cache_entries;
};

template <class Real>
struct Launch {
    ProgramView<Real> program;
    HistogramView histogram;
    ThinningMap thinning;
    Work work;
    u32 first_step, end_step;  ///< The part of the walkers' lives that this launch covers.
    u64 first_cohort, cohorts_each, instants;
    u32 slots;  ///< For walkers, in each hand.
    SharedLayout shared;
    Walker<Real>* parked;  ///< `most_walkers` for each block, between the parts of their lives.
    AnyEngine* engines;    ///< One for each thread, carried from launch to launch.
    Counters* counters;
};

enum class Kernel : u8 {
    dealt,    ///< Single precision with MWC, and no xaos.
    sorted,   ///< Single precision with MWC.
    general,  ///< The sorted kernel, with any generator and either precision.
};

struct Grid {
    u32 blocks, threads;
};

void launch_dealt(const Launch<float>& launch, const Grid& grid);
void launch_sorted(const Launch<float>& launch, const Grid& grid);
void launch_general(const Launch<float>& launch, const Grid& grid);
void launch_general(const Launch<double>& launch, const Grid& grid);

}  // namespace flambeau::cuda
