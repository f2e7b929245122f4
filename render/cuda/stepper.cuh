// What the iteration kernels share: one step of a thread's walkers, and the rounds of steps.
#pragma once

#include "render/cuda/flight.h"
#include "render/cuda/plotter.cuh"

namespace flambeau::cuda {

/// `Code` runs the variations: it is an `AnyXform` or a `Specialised`.
template <int Count, class Real, class Engine, class Code>
class Stepper {
public:
    using SomeWalker = Code::Walker;

    // NOLINTNEXTLINE(readability-non-const-parameter)
    __device__ __forceinline__ Stepper(const Launch<Real>& launch, u8* shared)
        : cohort(Cohort::of(launch.work, launch.first_cohort + blockIdx.x, launch.cohorts_each,
                            launch.instants)),
          instant(launch.program.instants[cohort.instant]),
          program(launch.program),
          engine(launch.engines[thread_index()].template as<Engine>()),
          plotter(launch, instant, shared),
          launch_(launch) {
        program.memories += u64{thread_index()} * launch.memories_each;
    }

    /// Moves the instant's code to shared memory, which is nearer than the cache.
    __device__ __forceinline__ void keep_code_in(u8* memory) {
        const auto move_to = [&]<class T>(const T*& items, u32 first, u32 count) {
            copy_together(reinterpret_cast<T*>(memory), items + first, count);
            items = reinterpret_cast<T*>(memory) - first;
            memory += count * sizeof(T);
        };
        move_to(program.xforms, instant.first_xform, instant.xform_count + instant.final_count);
        move_to(program.steps, instant.first_step, instant.step_count);
        move_to(program.constants, instant.first_constant, instant.constant_count);
    }

    /// Where a walker waits between launches.
    __device__ __forceinline__ SomeWalker& parked(u32 index) const {
        return static_cast<SomeWalker*>(launch_.parked)[blockIdx.x * most_walkers + index];
    }

    /// Walkers past the cohort's count only fill the block, and are over from the start.
    __device__ __forceinline__ SomeWalker fetch(u32 index) {
        if (launch_.first_step != 0) return parked(index);
        return index < cohort.walkers ? SomeWalker{newborn<Real>(launch_.work, engine)} : SomeWalker{};
    }

    /// Calls `prepare(steps)` for round after round, and `play(first, end)` for each stint of its steps. Only
    /// walkers that retried a bad step outlast the others, so `any_alive()` is not asked until those are
    /// done.
    template <class Prepare, class Play, class AnyAlive>
    __device__ __forceinline__ void run(const Prepare& prepare, const Play& play, const AnyAlive& any_alive) {
        const u32 end = launch_.end_step;
        const bool is_last = end == launch_.work.fuse + launch_.work.span;
        for (u32 done = launch_.first_step; done < end || (is_last && __syncthreads_or(any_alive()) != 0);) {
            const u32 steps = done < end ? math::min(longest_round - done % longest_round, end - done)
                                         : math::clamp(done - end, 4U, longest_round);
            prepare(steps);
            __syncthreads();
            for (u32 first = 0; first < steps;) {
                const u32 stint = math::min(plotter.stint(), steps - first);
                play(first, first + stint);
                plotter.end_stint(stint);
                first += stint;
            }
            done += steps;
        }
        plotter.finish();
        launch_.engines[thread_index()] = AnyEngine(engine);
        if (reseeded_ != 0) atomicAdd(&launch_.target.counters->reseeded, u64{reseeded_});
    }

    /// Moves the walkers by one xform, whose variations are `steps`. They count only if they are `own`.
    template <class Steps>
    __device__ __forceinline__ void step(const XformCode<Real>& xform, const Steps& steps, u32 picked,
                                         bool own, SomeWalker (&walkers)[Count]) {
        transform(xform, steps, walkers, engine);
        Life before[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            before[n] = walkers[n].life;
            walkers[n].life = before[n].after(picked);
        }
        reseed_bad(walkers, own, [&](int n) {
            if (!before[n].is_over()) ++reseeded_;
            if (before[n].may_retry()) walkers[n].life = before[n].retried();
        });
    }

    /// Plots the walkers, which the final xforms change. All threads of a warp call this together.
    __device__ __forceinline__ void plot(u32 picked, u32 weight, const Lane& lane, bool own,
                                         SomeWalker (&walkers)[Count]) {
        if (!launch_.plots) return;
        if constexpr (Code::may_have_finals) {
            for (u32 link = 0; link < instant.final_count && own; ++link)
                apply_final(program.xforms[instant.first_xform + instant.xform_count + link], walkers);
        }
        const u32 word = engine();
        if constexpr (SomeWalker::is_solid) own = both(own, !walkers[0].is_hidden);
        plotter.plot(walkers, both(own, weight != 0) ? multiply_high(word, certain) : certain, picked, lane);
    }

    const Cohort cohort;
    const Instant<Real> instant;
    ProgramView<Real> program;
    Engine engine;
    Plotter<Real> plotter;

private:
    __device__ __forceinline__ static u32 thread_index() { return blockIdx.x * most_threads + threadIdx.x; }

    template <class Then>
    __device__ __forceinline__ void reseed_bad(SomeWalker (&walkers)[Count], bool own, const Then& then) {
        // A sum that is not bad clears them all with one test.
        Real size = math::abs(walkers[0].position.x) + math::abs(walkers[0].position.y);
        FLAMBEAU_UNROLL
        for (int n = 1; n < Count; ++n)
            size += math::abs(walkers[n].position.x) + math::abs(walkers[n].position.y);
        if (!both(own, is_bad<Real>({size, 0}, launch_.work.bound))) return;
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            if (!is_bad<Real>(walkers[n].position, launch_.work.bound)) continue;
            walkers[n].position = random_position<Real>(engine);
            if constexpr (SomeWalker::is_solid) walkers[n].z = 0;
            then(n);
        }
    }

    __device__ __forceinline__ void apply_final(const XformCode<Real>& xform, SomeWalker (&walkers)[Count]) {
        SomeWalker moved[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) moved[n] = walkers[n];
        Code::with_final_steps(program, xform, [&](const auto& steps) FLAMBEAU_INLINE_LAMBDA {
            transform(xform, steps, moved, engine);
        });
        reseed_bad(moved, launch_.work.reseeds_finals, [](int /*hand*/) {});
        const Real chance = xform.chance;
        if (chance < 1) {
            FLAMBEAU_UNROLL
            for (int n = 0; n < Count; ++n) {
                if (rng::uniform<Real>(engine) >= chance) moved[n] = walkers[n];
            }
        }
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) walkers[n] = moved[n];
    }

    const Launch<Real>& launch_;
    u32 reseeded_ = 0;
};

}  // namespace flambeau::cuda
