// The kernel for any flame. Each walker picks its own xform, and the block then sorts its walkers by the
// xform's group. So a thread's hands run the same variations, each with the numbers of its own xform.
#pragma once

#include "render/cuda/barrier.cuh"
#include "render/cuda/block_sort.cuh"
#include "render/cuda/stepper.cuh"
#include "render/cuda/walker_table.cuh"

namespace flambeau::cuda {

/// A block's walkers between two steps, each with its next xform. A thread has a place for each hand, and
/// the vacant ones come last.
template <class Real, class SomeWalker>
class SortedWalkers {
public:
    static constexpr int count = hands<Real>;
    static constexpr u32 vacant = 0xffff;
    using Walkers = SomeWalker[count];

    /// `xforms` are the instant's. There must be a barrier before the first `sort`.
    __device__ __forceinline__ SortedWalkers(const Launch<Real>& launch, const Instant<Real>& instant,
                                             const XformCode<Real>* xforms, u8* shared)
        : table_(launch, shared),
          picker_(Picker::of(instant, launch.program.aliases)),
          sorter_(shared + launch.shared.extra + cell_bytes, instant.group_count),
          picks_(reinterpret_cast<u16*>(shared + launch.shared.extra + cell_bytes + sort_bytes)),
          xforms_(xforms),
          has_groups_(instant.group_count > 1) {}

    __device__ __forceinline__ static u32 place_of(int hand) { return count * threadIdx.x + hand; }

    __device__ __forceinline__ Parked<SomeWalker> at(u32 place) const {
        return {table_.load(place * cell_bytes), picks_[place]};
    }

    __device__ __forceinline__ void put_if(bool condition, u32 place, const SomeWalker& walker,
                                           u32 pick) const {
        table_.store_if(condition, place * cell_bytes, walker);
        if (condition) picks_[place] = static_cast<u16>(pick);
    }

    /// Empties the thread's places, and returns whether any had a walker. A hand whose place was vacant
    /// repeats the first, with a life that is over.
    __device__ __forceinline__ bool take(Walkers& walkers, ByHand<u32, count>& picks) const {
        const bool is_busy = picks_[place_of(0)] != vacant;
        FLAMBEAU_UNROLL
        for (int n = 0; n < count; ++n) {
            const u32 pick = picks_[place_of(n)];
            walkers[n] = table_.load((pick != vacant ? place_of(n) : place_of(0)) * cell_bytes);
            picks.values[n] = pick != vacant ? pick : picks[0];
            if (pick == vacant) walkers[n].life = {};
        }
        FLAMBEAU_UNROLL
        for (int n = 0; n < count; ++n) picks_[place_of(n)] = vacant;
        return is_busy;
    }

    /// Otherwise walkers never change threads.
    __device__ __forceinline__ bool has_groups() const { return has_groups_; }

    template <class Engine>
    __device__ __forceinline__ ByHand<u32, count> pick(const Walkers& walkers, Engine& engine) const {
        return by_hand<count>([&](int n)
                                  FLAMBEAU_INLINE_LAMBDA { return picker_.pick(walkers[n].life, engine()); });
    }

    /// All threads call this together. With groups, there must be a barrier before the next `take`.
    __device__ __forceinline__ void sort(const Walkers& walkers, const ByHand<u32, count>& picks) const {
        u32 places[count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < count; ++n) places[n] = place_of(n);
        if (has_groups_) {
            FLAMBEAU_UNROLL
            for (int n = 0; n < count; ++n) {
                const u32 bucket = xforms_[picks[n]].group % sort_buckets;
                places[n] = walkers[n].life.is_over() ? BlockSort<count>::no_bucket : bucket;
            }
            sorter_.sort(places);
        }
        FLAMBEAU_UNROLL
        for (int n = 0; n < count; ++n)
            put_if(!has_groups_ || !walkers[n].life.is_over(), places[n], walkers[n], picks[n]);
    }

    __device__ __forceinline__ bool has_live_walker() const {
        bool found = false;
        for (int n = 0; n < count; ++n) {
            const Parked<SomeWalker> waiting = at(place_of(n));
            found = found || (waiting.pick != vacant && !waiting.walker.life.is_over());
        }
        return found;
    }

private:
    WalkerTable<Real, SomeWalker> table_;
    Picker picker_;
    BlockSort<count> sorter_;
    u16* picks_;
    const XformCode<Real>* xforms_;
    bool has_groups_;
};

/// Plots copies of walkers whose xforms may each have a weight of their own. Only a thread that `plots` does.
template <class SomeStepper, int Count>
__device__ __forceinline__ void plot_sorted(SomeStepper& stepper, const Lane& logging,
                                            const ByHand<u32, Count>& picks, bool plots,
                                            const typename SomeStepper::Walkers& walkers) {
    const auto weights = by_hand<Count>(
        [&](int n) FLAMBEAU_INLINE_LAMBDA { return stepper.program.xforms[picks[n]].before.weight; });
    u32 any_weight = 0;
    FLAMBEAU_UNROLL
    for (const u32 weight : weights.values) any_weight |= weight;
    if (!__any_sync(whole_warp, both(plots, any_weight != 0))) return;
    const auto lanes = by_hand<Count>([&](int n) FLAMBEAU_INLINE_LAMBDA {
        return weights[n] == full_weight ? logging : logging.spilling();
    });
    const auto shown = by_hand<Count>([&](int n) FLAMBEAU_INLINE_LAMBDA { return weights[n] != 0; });
    typename SomeStepper::Walkers copies;
    FLAMBEAU_UNROLL
    for (int n = 0; n < Count; ++n) copies[n] = walkers[n];
    stepper.plot(stepper.plotter.view(), picks, lanes, shown, plots, copies);
}

/// A stint of so many steps, of which there is at least one.
template <class Code, class SomeStepper, class Sorted>
__device__ __forceinline__ void play_sorted(SomeStepper& stepper, const Sorted& sorted, SplitBarrier& barrier,
                                            bool plots, u32 steps_left) {
    const Lane logging = stepper.plotter.lane();
    // Walkers of one group stay in registers, where no call would spill them.
    const bool stay = !Code::calls && !sorted.has_groups();
    ByHand<u32, Sorted::count> picks{};
    typename Sorted::Walkers walkers;
    for (bool is_busy = sorted.take(walkers, picks);;) {
        const auto xforms = by_hand<Sorted::count>(
            [&](int n) FLAMBEAU_INLINE_LAMBDA { return stepper.program.xforms + picks[n]; });
        if (is_busy) {
            Code::with_steps(stepper.program, xforms, [&](const auto& steps) FLAMBEAU_INLINE_LAMBDA {
                stepper.step(xforms, steps, picks, true, walkers);
            });
        }
        const auto next = sorted.pick(walkers, stepper.engine);
        const bool is_last = --steps_left == 0;
        if (!stay || is_last) sorted.sort(walkers, next);
        if (sorted.has_groups()) barrier.arrive();
        plot_sorted(stepper, logging, picks, both(plots, is_busy), walkers);
        if (sorted.has_groups()) barrier.wait();
        if (is_last) return;
        picks = next;
        if (!stay) is_busy = sorted.take(walkers, picks);
    }
}

/// `KeepsCode` is the `Kernel`'s. It is known to the compiler, because a load that may be from either memory
/// is slower.
template <class Real, class Engine, class Code, bool KeepsCode>
__device__ __forceinline__ void walk_sorted(const Launch<Real>& launch) {
    using SomeWalker = Code::Walker;
    constexpr int count = hands<Real>;
    u8* const shared = shared_memory();
    Stepper<Real, Engine, Code> stepper(launch, shared);
    if constexpr (KeepsCode) stepper.keep_code_in(shared);
    SplitBarrier barrier(reinterpret_cast<u64*>(shared + launch.shared.extra));
    using Sorted = SortedWalkers<Real, SomeWalker>;
    const Sorted sorted(launch, stepper.instant, stepper.program.xforms, shared);

    SomeWalker newborns[count];
    FLAMBEAU_UNROLL
    for (int n = 0; n < count; ++n) {
        const u32 place = Sorted::place_of(n);
        const auto parked =
            stepper.is_resumed() ? stepper.parked(place) : Parked<SomeWalker>{{}, Sorted::vacant};
        sorted.put_if(true, place, parked.walker, parked.pick);
        if (!stepper.is_resumed()) newborns[n] = stepper.born(place);
    }
    __syncthreads();
    if (!stepper.is_resumed()) sorted.sort(newborns, sorted.pick(newborns, stepper.engine));

    const auto play = [&](u32 first, u32 end) FLAMBEAU_INLINE_LAMBDA {
        play_sorted<Code>(stepper, sorted, barrier, launch.plots, end - first);
    };
    stepper.run([](u32 /*steps*/) {}, play, [&] { return sorted.has_live_walker(); });
    for (int n = 0; n < count; ++n) stepper.parked(Sorted::place_of(n)) = sorted.at(Sorted::place_of(n));
}

template <class Real, class Engine, class Code, bool KeepsCode = true>
__global__ __launch_bounds__(walk_threads, 1) void sorted_entry(const __grid_constant__ Launch<Real> launch) {
    walk_sorted<Real, Engine, Code, KeepsCode>(launch);
}

}  // namespace flambeau::cuda
