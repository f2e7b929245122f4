// The kernel for any flame. A thread's walkers have one xform, and so one row of xaos, from which the thread
// picks the next xform for them all. The block then sorts its walkers by those picks, which separates them.
#pragma once

#include "render/cuda/barrier.cuh"
#include "render/cuda/block_sort.cuh"
#include "render/cuda/stepper.cuh"
#include "render/cuda/walker_table.cuh"

namespace flambeau::cuda {

/// A block's walkers between two steps, each with its next xform. All threads call each function together.
template <class Real, class SomeWalker>
class SortedWalkers {
public:
    static constexpr int count = walkers_per_thread<Real>;

    /// What a thread has in its items. The vacant ones come last, and have lives that are over.
    struct Held {
        SomeWalker walkers[count];
        u32 size;
        u32 xform;
    };

    /// A pick that has been counted for the sort.
    struct Pick {
        u32 xform, rank;
    };

    /// The caller must call `start` or `resume` next.
    __device__ __forceinline__ SortedWalkers(const Launch<Real>& launch, const Instant<Real>& instant,
                                             u8* shared)
        : instant_(instant),
          table_(launch, shared),
          picker_(Picker::of(instant, launch.program.aliases)),
          sorter_(launch.sorting, shared + launch.shared.extra),
          state_(reinterpret_cast<uint4*>(shared + launch.shared.walkers)),
          state_size_((launch.shared.extra + launch.sorting.bytes() - launch.shared.walkers) / sizeof(uint4)),
          barrier_(reinterpret_cast<u64*>(state_ + state_size_)),
          has_retries_(reinterpret_cast<u32*>(state_ + state_size_) + 2) {
        if (threadIdx.x == 0) *has_retries_ = 0;
    }

    /// Sorts the new walkers for their first step. `xforms` are the instant's.
    template <class Engine>
    __device__ __forceinline__ void start(const Held& newborns, const XformCode<Real>* xforms,
                                          Engine& engine) {
        for (u32 i = threadIdx.x; i < state_size_; i += blockDim.x) state_[i] = {};
        __syncthreads();
        table_.store_if(threadIdx.x == 0, BlockSort<count>::vacant * cell_bytes, {});
        sorter_.mark_groups(
            [&](u32 xform) { return xforms[math::min(xform, instant_.xform_count - 1)].group; });
        sort_apart(newborns, true, engine);
    }

    __device__ __forceinline__ void save(uint4* saved_walkers) const {
        copy_together(saved_walkers, state_, state_size_);
    }

    __device__ __forceinline__ void resume(const uint4* saved_walkers) const {
        copy_together(state_, saved_walkers, state_size_);
        __syncthreads();
    }

    __device__ __forceinline__ Held load() const { return load(sorter_.share()); }

    /// Loads the thread's walkers, and picks their next xform. The pick does not depend on their step, so the
    /// sort goes on meanwhile. `store` and `wait` come after the step.
    template <class Engine>
    __device__ __forceinline__ Held take(Pick& next, Engine& engine) {
        const Share share = sorter_.share();
        next.xform = picker_.pick(Life{}.after(share.xform), engine());
        next.rank = sorter_.count(next.xform, share.walkers);
        sorter_.lay_out();
        const Held held = load(share);
        barrier_.arrive();
        return held;
    }

    /// Sends the walkers to their sorted cells. `has_failed` says that a walker's step was bad.
    __device__ __forceinline__ void store(const Held& held, Pick pick, bool has_failed) {
        barrier_.wait();
        const u32 cell = sorter_.send(pick.xform, pick.rank, held.size);
        FLAMBEAU_UNROLL
        for (int n = 0; n < count; ++n)
            table_.store_if(n < held.size, (cell + n) * cell_bytes, held.walkers[n]);
        if (both(has_failed, instant_.has_xaos != 0)) atomicOr(has_retries_, 1);
        barrier_.arrive();
    }

    /// Waits until all walkers are stored. One that retries a bad step keeps its earlier row of xaos. Its
    /// thread's pick does not hold for it, so the block sorts once more.
    template <class Engine>
    __device__ __forceinline__ void wait(Engine& engine) {
        barrier_.wait();
        if (*has_retries_ != 0) sort_apart(load(), false, engine);
    }

private:
    using Share = BlockSort<count>::Share;

    __device__ __forceinline__ Held load(const Share& share) const {
        Held held{{}, share.walkers, share.xform};
        FLAMBEAU_UNROLL
        for (int n = 0; n < count; ++n) held.walkers[n] = table_.load(share.cells[n] * cell_bytes);
        return held;
    }

    // Walkers that are newborn or retrying each pick an xform of their own.
    template <class Engine>
    __device__ __forceinline__ void sort_apart(const Held& held, bool are_newborn, Engine& engine) {
        Pick picks[count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < count; ++n) {
            const Life life = held.walkers[n].life;
            picks[n].xform = are_newborn || life.is_retrying() ? picker_.pick(life, engine()) : held.xform;
            picks[n].rank = sorter_.count(picks[n].xform, n < held.size ? 1 : 0, n == 0);
        }
        sorter_.lay_out();
        barrier_.arrive();
        barrier_.wait();
        FLAMBEAU_UNROLL
        for (int n = 0; n < count; ++n) {
            const u32 cell = sorter_.send(picks[n].xform, picks[n].rank, n < held.size ? 1 : 0);
            table_.store_if(n < held.size, cell * cell_bytes, held.walkers[n]);
        }
        if (threadIdx.x == 0) *has_retries_ = 0;
        __syncthreads();
    }

    const Instant<Real>& instant_;
    WalkerTable<Real, SomeWalker> table_;
    Picker picker_;
    BlockSort<count> sorter_;
    uint4* state_;  // The table and the sort's memory, which follows it.
    u32 state_size_;
    SplitBarrier barrier_;
    u32* has_retries_;
};

/// The body of the sorted kernel. `KeepsCode` is `Kernel::keeps_code`. It is known to the compiler, because a
/// load that may be from either shared or global memory is slower.
template <class Real, class Engine, class Code, bool KeepsCode>
__device__ __forceinline__ void walk_sorted(const Launch<Real>& launch) {
    using Sorted = SortedWalkers<Real, typename Code::Walker>;
    u8* const shared = shared_memory();
    Stepper<Real, Engine, Code> stepper(launch, shared);
    if constexpr (KeepsCode) stepper.keep_code_in(shared);
    Sorted sorted(launch, stepper.instant, shared);
    if (stepper.is_resumed()) {
        sorted.resume(stepper.template saved_walkers<uint4>());
    } else {
        typename Sorted::Held newborns{};
        FLAMBEAU_UNROLL
        for (int n = 0; n < Sorted::count; ++n) {
            newborns.walkers[n] = stepper.new_walker(Sorted::count * threadIdx.x + n);
            if (!newborns.walkers[n].life.is_over()) ++newborns.size;
        }
        sorted.start(newborns, stepper.program.xforms, stepper.engine);
    }

    const auto take_steps = [&](u32 first, u32 end) FLAMBEAU_INLINE_LAMBDA {
        const PlotSettings logging = stepper.plotter.settings();
        _Pragma("unroll 1") for (u32 i = first; i < end; ++i) {
            typename Sorted::Pick next{};
            auto held = sorted.take(next, stepper.engine);
            const XformCode<Real>& xform = stepper.program.xforms[held.xform];
            bool has_failed = false;
            if (held.size != 0) {
                Code::with_steps(stepper.program, xform, [&](const auto& steps) FLAMBEAU_INLINE_LAMBDA {
                    has_failed = !stepper.step(xform, steps, held.xform, true, held.walkers);
                });
            }
            const u32 weight = xform.before.weight;
            sorted.store(held, next, has_failed);
            const bool shows = both(held.size != 0, weight != 0);
            if (__any_sync(whole_warp, shows) && launch.plots) {
                stepper.plot(stepper.plotter.view(), held.xform,
                             weight == full_weight ? logging : logging.spilling(), true, shows, held.walkers);
            }
            sorted.wait(stepper.engine);
        }
    };
    stepper.run([](u32 /*steps*/) {}, take_steps,
                [&] {
                    bool alive = false;
                    const auto held = sorted.load();
                    for (const auto& walker : held.walkers) alive = alive || !walker.life.is_over();
                    return alive;
                });
    sorted.save(stepper.template saved_walkers<uint4>());
}

template <class Real, class Engine, class Code, bool KeepsCode = true>
__global__ __launch_bounds__(walk_threads, 1) void sorted_entry(const __grid_constant__ Launch<Real> launch) {
    walk_sorted<Real, Engine, Code, KeepsCode>(launch);
}

}  // namespace flambeau::cuda
