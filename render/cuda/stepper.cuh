// What the iteration kernels share: one step of a thread's walkers, and the loop over steps.
#pragma once

#include "render/cuda/plotter.cuh"
#include "render/cuda/walker_state.h"

namespace flambeau::cuda {

/// Moves and plots one thread's walkers. `Code` runs the variations: it is an `AnyXform` or a `Specialised`.
template <class Real, class Engine, class Code>
class Stepper {
public:
    using SomeWalker = Code::Walker;
    using Walkers = SomeWalker[walkers_per_thread<Real>];

    // NOLINTNEXTLINE(readability-non-const-parameter)
    __device__ __forceinline__ Stepper(const Launch<Real>& launch, u8* shared)
        : cohort(Cohort::of(launch.work, launch.first_cohort + blockIdx.x, launch.cohorts_each,
                            launch.instants)),
          instant(launch.program.instants[cohort.instant]),
          program(launch.program),
          engine(launch.engines[thread_index()].template as<Engine>()),
          plotter(launch, instant, shared),
          launch_(launch) {
        program.narrow_to(instant);
    }

    /// Moves the instant's code to shared memory, which is nearer than the cache.
    __device__ __forceinline__ void keep_code_in(u8* shared) {
        const auto move_to = [&]<class T>(u32 offset, const T*& items, u32 size) {
            copy_together(reinterpret_cast<T*>(shared + offset), items, size);
            items = reinterpret_cast<T*>(shared + offset);
        };
        move_to(launch_.shared.xforms, program.xforms, instant.xform_count + instant.final_count);
        move_to(launch_.shared.code, program.code, instant.step_count);
    }

    __device__ __forceinline__ bool is_resumed() const { return launch_.first_step != 0; }

    /// Returns the memory in which the block saves its walkers between launches.
    template <class T>
    __device__ __forceinline__ T* saved_walkers() const {
        return reinterpret_cast<T*>(launch_.saved_walkers + blockIdx.x * saved_walker_bytes);
    }

    /// Returns a new walker. Those past the cohort's count only fill the block, and are over from the start.
    __device__ __forceinline__ SomeWalker new_walker(u32 index) {
        return index < cohort.walkers ? extended<SomeWalker>(newborn<Real>(launch_.work, engine))
                                      : SomeWalker{};
    }

    /// Calls `prepare(steps)` for each segment, and `take_steps(first, end)` for its steps between two checks
    /// of the buckets. Only walkers that retried a bad step outlast the others, so `any_alive()` is not asked
    /// until the others are done.
    template <class Prepare, class TakeSteps, class AnyAlive>
    __device__ __forceinline__ void run(const Prepare& prepare, const TakeSteps& take_steps,
                                        const AnyAlive& any_alive) {
        const u32 end = launch_.end_step;
        const bool is_last = end == launch_.work.fuse + launch_.work.span && !launch_.work.stalls;
        for (u32 done = launch_.first_step; done < end || (is_last && __syncthreads_or(any_alive()) != 0);) {
            const u32 steps = done < end ? math::min(segment_steps - done % segment_steps, end - done)
                                         : math::clamp(done - end, 4U, segment_steps);
            prepare(steps);
            __syncthreads();
            for (u32 first = 0; first < steps;) {
                const u32 check_interval = math::min(plotter.check_interval(), steps - first);
                take_steps(first, first + check_interval);
                plotter.check_buckets(check_interval);
                first += check_interval;
            }
            done += steps;
        }
        plotter.finish();
        launch_.engines[thread_index()] = AnyEngine(engine);
        if (reseeded_ != 0) atomicAdd(&launch_.target.counters->reseeded, u64{reseeded_});
    }

    /// Moves the walkers by the xform, whose number is `pick` and whose variations are `steps`. They count
    /// only if they are `own`. Returns whether each live walker's step was good.
    template <class Steps>
    __device__ __forceinline__ bool step(const XformCode<Real>& xform, const Steps& steps, u32 pick, bool own,
                                         Walkers& walkers) {
        transform(xform, steps, walkers, engine);
        Life before[count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < count; ++n) {
            before[n] = walkers[n].life;
            walkers[n].life = before[n].after(pick);
        }
        const u32 reseeded = reseeded_;
        reseed_bad(walkers, own, [&](int n) {
            if (!before[n].is_over()) ++reseeded_;
            if (launch_.work.stalls) {
                walkers[n].life = walkers[n].life.restarted(launch_.work);
            } else if (before[n].may_retry()) {
                walkers[n].life = before[n].retried();
            }
        });
        return reseeded_ == reseeded;
    }

    /// Plots the walkers, which the final xforms change, if they are `own` and their xform `shows`. All
    /// threads of a warp call this together.
    __device__ __forceinline__ void plot(const View<Real>& view, u32 pick, const PlotSettings& settings,
                                         bool shows, bool own, Walkers& walkers) {
        if constexpr (Code::may_have_finals) {
            for (u32 link = 0; link < instant.final_count; ++link)
                apply_final(program.xforms[instant.xform_count + link], own, walkers);
        }
        const u32 word = multiply_high(engine(), certain);
        const u32 draw = both(own, shows) ? word : certain;
        const auto draws = per_walker<count>([&]([[maybe_unused]] int n) FLAMBEAU_INLINE_LAMBDA {
            if constexpr (SomeWalker::is_solid)
                return walkers[n].is_hidden ? certain : draw;
            else
                return draw;
        });
        // A copy is loaded in fewer instructions than its members.
        plotter.plot(View<Real>(view), walkers, draws, pick, settings);
    }

    const Cohort cohort;
    const Instant<Real> instant;
    CodeView<Real> program;
    Engine engine;
    Plotter<Real> plotter;

private:
    static constexpr int count = walkers_per_thread<Real>;

    __device__ __forceinline__ static u32 thread_index() { return blockIdx.x * walk_threads + threadIdx.x; }

    template <class Then>
    __device__ __forceinline__ void reseed_bad(Walkers& walkers, bool own, const Then& then) {
        // A sum that is not bad clears them all with one test.
        Real size = math::abs(walkers[0].position.x) + math::abs(walkers[0].position.y);
        FLAMBEAU_UNROLL
        for (int n = 1; n < count; ++n)
            size += math::abs(walkers[n].position.x) + math::abs(walkers[n].position.y);
        if constexpr (SomeWalker::is_solid) {
            FLAMBEAU_UNROLL
            for (int n = 0; n < count; ++n) size += math::abs(walkers[n].z);
        }
        if (!both(own, is_bad<Real>({size, 0}, launch_.work.template bound_for<Real>()))) return;
        FLAMBEAU_UNROLL
        for (int n = 0; n < count; ++n) {
            if (!is_lost(launch_.work, walkers[n])) continue;
            if (launch_.work.stalls && !walkers[n].life.is_due(launch_.work)) continue;
            walkers[n].position = random_position<Real>(engine);
            if constexpr (SomeWalker::is_solid) walkers[n].z = 0;
            then(n);
        }
    }

    __device__ __forceinline__ void apply_final(const XformCode<Real>& xform, bool own, Walkers& walkers) {
        // One draw serves the warp, which can then skip the xform. Its walkers are far apart.
        const Real chance = xform.chance;
        if (chance < 1 && __shfl_sync(whole_warp, rng::uniform<Real>(engine), 0) >= chance) return;
        if (!own) return;
        Code::with_final_steps(program, xform, [&](const auto& steps) FLAMBEAU_INLINE_LAMBDA {
            transform(xform, steps, walkers, engine);
        });
        reseed_bad(walkers, launch_.work.reseeds_finals, [](int /*item*/) {});
    }

    const Launch<Real>& launch_;
    u32 reseeded_ = 0;
};

}  // namespace flambeau::cuda
