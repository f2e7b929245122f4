// What the iteration kernels share: one step of a thread's walkers, and the rounds of steps.
#pragma once

#include <mutex>
#include <type_traits>

#include "base/cuda/runtime.h"
#include "render/cuda/accumulator.cuh"
#include "render/interpreter.h"

namespace flambeau::cuda {

/// For a value that is the same in all threads. The compiler would work it out again at each use.
__device__ __forceinline__ u32 in_register(u32 value) {
    return __shfl_sync(0xffffffffU, value, 0);
}

/// The block's shared memory. Its address passes through memory, or it would be worked out again at each use.
__device__ __forceinline__ u8* shared_memory() {
    extern __shared__ __align__(16) u8 memory[];
    auto* const mailbox = reinterpret_cast<volatile u32*>(memory);
    if (threadIdx.x == 0) *mailbox = static_cast<u32>(__cvta_generic_to_shared(memory));
    __syncthreads();
    const u32 address = *mailbox;
    __syncthreads();
    return static_cast<u8*>(__cvta_shared_to_generic(address));
}

template <class T>
__device__ __forceinline__ void copy_together(T* to, const T* from, u32 count) {
    for (u32 i = threadIdx.x; i < count; i += blockDim.x) to[i] = from[i];
}

template <int Count, class Real, class Engine>
class Stepper {
public:
    __device__ __forceinline__ Stepper(const Launch<Real>& launch, u8* shared)
        : cohort(Cohort::of(launch.work, launch.first_cohort + blockIdx.x, launch.cohorts_each,
                            launch.instants)),
          instant(launch.program.instants[cohort.instant]),
          engine(load_engine(launch)),
          launch_(launch),
          program_(launch.program),
          palette_(reinterpret_cast<Shade*>(shared)),
          factors_(shared + launch.shared.factors),
          accumulator_(launch.histogram, launch.shared, shared) {
        copy_together(palette_, launch.program.shades + instant.first_shade, instant.shade_count);
        copy_together(reinterpret_cast<uint4*>(factors_),
                      reinterpret_cast<const uint4*>(launch.thinning.factors),
                      divide_up(launch.thinning.cells, 16U));
    }

    /// Moves the instant's code to shared memory, where its loads do not queue behind the atomics.
    __device__ __forceinline__ void keep_code_in(u8* memory) {
        const auto move_to = [&]<class T>(const T*& items, u32 first, u32 count) {
            copy_together(reinterpret_cast<T*>(memory), items + first, count);
            items = reinterpret_cast<T*>(memory) - first;
            memory += count * sizeof(T);
        };
        move_to(program_.xforms, instant.first_xform, instant.xform_count + instant.final_count);
        move_to(program_.steps, instant.first_step, instant.step_count);
        move_to(program_.constants, instant.first_constant, instant.constant_count);
    }

    /// Where a walker waits between launches.
    __device__ __forceinline__ Walker<Real>& parked(u32 index) const {
        return launch_.parked[blockIdx.x * most_walkers + index];
    }

    /// Walkers past the cohort's count only fill the block, and are over from the start.
    __device__ __forceinline__ Walker<Real> fetch(u32 index) {
        if (launch_.first_step != 0) return parked(index);
        return index < cohort.walkers ? newborn<Real>(launch_.work, engine) : Walker<Real>{};
    }

    /// Calls `prepare(steps)` and then `play(steps)` for round after round. Only walkers that retried a bad
    /// step outlast the others, so `any_alive()` is not asked until those are done.
    template <class Prepare, class Play, class AnyAlive>
    __device__ __forceinline__ void run(const Prepare& prepare, const Play& play, const AnyAlive& any_alive) {
        const u32 end = launch_.end_step;
        const bool is_last = end == launch_.work.fuse + 1 + launch_.work.span;
        for (u32 done = launch_.first_step; done < end || (is_last && __syncthreads_or(any_alive()) != 0);) {
            // A launch begins with no nominees, and the hot bins of young walkers are still moving.
            const u32 growing =
                math::clamp(done - (done < end ? launch_.first_step : end), 4U, longest_round);
            const u32 steps = in_register(done < end ? math::min(growing, end - done) : growing);
            prepare(steps);
            accumulator_.begin_round();
            play(steps);
            accumulator_.end_round();
            done += steps;
        }
        launch_.engines[thread_index()] = AnyEngine(engine);
        atomicAdd(&launch_.counters->landed, u64{landed_});
        if (reseeded_ != 0) atomicAdd(&launch_.counters->reseeded, u64{reseeded_});
    }

    /// Plots where the walkers are, and calls `meanwhile()` while the additions are on their way. All threads
    /// of a warp call this together.
    template <class Meanwhile>
    __device__ __forceinline__ void plot(const Walker<Real> (&walkers)[Count], const Meanwhile& meanwhile) {
        Walker<Real> seen[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) seen[n] = walkers[n];
        for (u32 link = 0; link < instant.final_count; ++link)
            apply_final(instant.first_xform + instant.xform_count + link, seen);
        Addition additions[Count];
        add_samples(seen, additions);
        __syncwarp();
        meanwhile();
        __syncwarp();
        accumulator_.settle(additions);
    }

    /// Moves the walkers by one xform.
    __device__ __forceinline__ void step(u32 picked, Walker<Real> (&walkers)[Count]) {
        move(instant.first_xform + picked, walkers);
        Life before[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            before[n] = walkers[n].life;
            walkers[n].life = before[n].after(picked);
        }
        reseed_bad(walkers, [&](int n) {
            if (!before[n].is_over()) ++reseeded_;
            if (before[n].may_retry()) walkers[n].life = before[n].retried();
        });
    }

    const Cohort cohort;
    const Instant<Real> instant;
    Engine engine;

private:
    static constexpr bool is_general = std::is_same_v<Engine, AnyEngine>;

    __device__ __forceinline__ static u32 thread_index() { return blockIdx.x * most_threads + threadIdx.x; }

    __device__ __forceinline__ static Engine load_engine(const Launch<Real>& launch) {
        if constexpr (is_general) {
            return launch.engines[thread_index()];
        } else {
            return launch.engines[thread_index()].mwc();
        }
    }

    // The general kernels, which are seldom used, hold the variations once instead of twice.
    __device__ __noinline__ static void transform_apart(const ProgramView<Real>& program, u32 xform,
                                                        Walker<Real> (&walkers)[Count], Engine& engine) {
        transform(program, program.xforms[xform], walkers, engine);
    }

    __device__ __forceinline__ void move(u32 xform, Walker<Real> (&walkers)[Count]) {
        if constexpr (is_general) {
            transform_apart(program_, xform, walkers, engine);
        } else {
            transform(program_, program_.xforms[xform], walkers, engine);
        }
    }

    template <class Then>
    __device__ __forceinline__ void reseed_bad(Walker<Real> (&walkers)[Count], const Then& then) {
        // A sum that is not bad clears them all with one test.
        Real size = 0;
        FLAMBEAU_UNROLL
        for (const Walker<Real>& walker : walkers)
            size += math::abs(walker.position.x) + math::abs(walker.position.y);
        if (!is_bad<Real>({size, 0})) return;
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            if (!is_bad(walkers[n].position)) continue;
            walkers[n].position = random_position<Real>(engine);
            then(n);
        }
    }

    __device__ __forceinline__ void apply_final(u32 xform, Walker<Real> (&walkers)[Count]) {
        Walker<Real> moved[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) moved[n] = walkers[n];
        move(xform, moved);
        reseed_bad(moved, [](int /*hand*/) {});
        const Real chance = program_.xforms[xform].chance;
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            if (chance >= 1 || rng::uniform<Real>(engine) < chance) walkers[n] = moved[n];
        }
    }

    __device__ __forceinline__ void add_samples(const Walker<Real> (&walkers)[Count],
                                                Addition (&additions)[Count]) {
        const HistogramView& histogram = launch_.histogram;
        u32 bins[Count];
        u32 counts[Count];
        Sample samples[Count];
        u32 word = engine();
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            const Landing landing =
                land(instant.camera, walkers[n].position, histogram.width, histogram.height);
            const bool shows = both(landing.is_inside, walkers[n].life.shows(launch_.work));
            bins[n] = landing.bin;
            const u32 factor = shows ? factors_[launch_.thinning.cell_of(landing)] : 0;
            counts[n] = multiply_high(word, factor) == 0 ? factor : 0;
            // An odd multiple of a uniform word is uniform, so one word serves every hand.
            word *= 0x9e3779b1U;
            samples[n] = blended_color(instant, palette_, shows ? walkers[n].color : 0);
            landed_ += counts[n];
        }
        if (instant.is_weighted == 0 && histogram.hidden_hits == nullptr) {
            FLAMBEAU_UNROLL
            for (Sample& sample : samples) sample = weighted(sample, full_weight);
        } else {
            FLAMBEAU_UNROLL
            for (int n = 0; n < Count; ++n) {
                const u32 weight =
                    counts[n] != 0
                        ? program_.xforms[instant.first_xform + walkers[n].life.xaos_row() - 1].before.weight
                        : 0;
                samples[n] = weighted(samples[n], weight);
                if (weight == 0) counts[n] = 0;
                if (weight != 0 && histogram.hidden_hits != nullptr)
                    atomicAdd(&histogram.hidden_hits[bins[n]], u64{samples[n].hidden_hit(weight)});
            }
        }
        accumulator_.add(bins, samples, counts, additions);
    }

    const Launch<Real>& launch_;
    ProgramView<Real> program_;
    Shade* palette_;
    u8* factors_;
    Accumulator accumulator_;
    u32 landed_ = 0;
    u32 reseeded_ = 0;
};

template <class Real>
void launch_kernel(void (*kernel)(Launch<Real>), const Launch<Real>& launch, const Grid& grid) {
    // The limit belongs to the kernel, and another thread could lower it before the launch.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    check(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                               static_cast<int>(launch.shared.end)),
          "loading the iteration kernel");
    kernel<<<grid.blocks, grid.threads, launch.shared.end>>>(launch);
}

}  // namespace flambeau::cuda
