// What the kernel of guided sampling is given.
#pragma once

#include "render/cuda/launch.h"
#include "render/program/guided_walker.h"

namespace flambeau::cuda {

inline constexpr u32 guided_block_threads = 128;

/// Returns the threads for each multiprocessor. They mostly wait for memory, so they are as many as have
/// registers.
FLAMBEAU_INLINE constexpr u32 guided_threads(bool is_linked) {
    return is_linked ? walk_threads : most_threads;
}

/// A walker that waits to take a branch.
template <class Real>
struct WaitingWalker {
    Walker<Real> walker;
    Real z;
    Boost boost;
    u32 branch : 31, is_hidden : 1;
};

/// The same for a `PaintedWalker`.
template <class Real>
struct WaitingPaintedWalker : WaitingWalker<Real> {
    variations::Paint paint;
};

/// The walkers that can wait for a thread. A cell's likeliest branch waits longest, so they are seldom many.
inline constexpr u32 most_waiting = 24;

/// How far a thread has come in a round. It begins as zeros.
struct alignas(8) ThreadProgress {
    u32 lives;  ///< The lives that it has begun.
    u32 waiting;
};

struct GuidedCounters {
    u64 shown_steps, landed, reseeded;
    u64 busy_threads;  ///< The threads that have more to do.
};

template <class Real>
struct GuidedLaunch {
    CodeView<Real> program;
    GuideView guide;
    HistogramView histogram;
    Work work;
    u64 first_life,
        end_life;  ///< The round's lives, which the threads take in turn. Each instant has a stretch.
    u32 threads;
    u32 steps;  ///< Each thread takes so many. The sums do not depend on it.
    bool plots;
    u8* waiting;  ///< A stack of waiting walkers for each thread, with a row for each depth.
    ThreadProgress* progress;
    AnyEngine* engines;
    GuidedCounters* counters;
};

/// These kernels take a `GuidedLaunch`.
const void* inlined_guided_kernel();

template <class Real>
const void* linked_guided_kernel(bool is_painted);

}  // namespace flambeau::cuda
