// Guided sampling on the card. Each thread has one primary walker, and follows each secondary to its end
// before the primary's next step. So threads never wait for each other, and each draws its own random numbers
// in a fixed order.
#pragma once

#include "render/cuda/guided_launch.h"
#include "render/cuda/shared_memory.cuh"
#include "render/develop/weighted_sample.h"

namespace flambeau::cuda {

/// Keeps the first word of one of an xform's steps within a slice.
template <class Engine>
class SlicedEngine {
public:
    __device__ __forceinline__ SlicedEngine(Engine& engine, Slicing slicing, u32 slice)
        : engine_(engine), slicing_(slicing), slice_(slice) {}

    __device__ __forceinline__ void begin_step() { is_sliced_ = steps_++ == slicing_.step; }

    __device__ __forceinline__ u32 operator()() {
        const u32 word = engine_();
        const bool is_sliced = is_sliced_;
        is_sliced_ = false;
        return is_sliced ? slicing_.word_in(slice_, word) : word;
    }

private:
    Engine& engine_;
    Slicing slicing_;
    u32 slice_;
    u32 steps_ = 0;
    bool is_sliced_ = false;
};

/// `Code` runs the variations: it is an `AnyXform`.
template <class Real, class Engine, class Code>
class GuidedThread {
public:
    using SomeWalker = Code::Walker;
    using Waiting =
        std::conditional_t<SomeWalker::is_painted, WaitingPaintedWalker<Real>, WaitingWalker<Real>>;

    __device__ __forceinline__ GuidedThread(const GuidedLaunch<Real>& launch, u32 index)
        : launch_(launch),
          guide_(launch.guide),
          index_(index),
          progress_(launch.progress[index]),
          engine_(launch.engines[index].template as<Engine>()) {
        if (progress_.lives != 0)
            instant_ = static_cast<u32>(life_at(progress_.lives - 1) / launch.work.lives);
    }

    __device__ __forceinline__ void run() {
        for (u32 step = 0; step < launch_.steps && __any_sync(whole_warp, is_busy()); ++step) {
            if (!has_walker_ && progress_.waiting != 0) resume();
            const bool moves = has_walker_;
            if (moves) move();
            __syncwarp();
            if (moves && launch_.plots) plot();
            if (!moves && is_busy()) begin_life();
            __syncwarp();
            if (has_walker_) split();
        }
        const bool is_unfinished = is_busy();
        if (has_walker_) postpone();
        if (index_ < launch_.threads) {
            launch_.progress[index_] = progress_;
            launch_.engines[index_] = AnyEngine(engine_);
        }
        GuidedCounters& counters = *launch_.counters;
        add_up(counters.shown_steps, shown_steps_);
        add_up(counters.landed, landed_);
        add_up(counters.reseeded, reseeded_);
        add_up(counters.busy_threads, is_unfinished ? 1 : 0);
    }

private:
    __device__ __forceinline__ static void add_up(u64& counter, u32 count) {
        const u32 sum = warp_sum(count);
        if (threadIdx.x % warp_size == 0 && sum != 0) atomicAdd(&counter, u64{sum});
    }

    __device__ __forceinline__ u64 life_at(u32 turn) const {
        return launch_.first_life + u64{turn} * launch_.threads + index_;
    }

    __device__ __forceinline__ bool is_busy() const {
        return has_walker_ || progress_.waiting != 0 ||
               (index_ < launch_.threads && life_at(progress_.lives) < launch_.end_life);
    }

    __device__ __forceinline__ const Instant<Real>& instant() const {
        return launch_.program.instants[instant_];
    }

    __device__ __forceinline__ Waiting& waiting_at(u32 depth) const {
        return reinterpret_cast<Waiting*>(launch_.waiting)[depth * launch_.threads + index_];
    }

    __device__ __forceinline__ Waiting waiting(Branch branch, Boost boost) const {
        WaitingWalker<Real> kept{walker_, 0, boost, branch.bits, 0};
        if constexpr (SomeWalker::is_solid) {
            kept.z = walker_.z;
            kept.is_hidden = walker_.is_hidden ? 1U : 0U;
        }
        if constexpr (SomeWalker::is_painted)
            return {kept, walker_.paint};
        else
            return kept;
    }

    __device__ __forceinline__ void postpone() { waiting_at(progress_.waiting++) = waiting(branch_, boost_); }

    __device__ __forceinline__ void resume() {
        const Waiting next = waiting_at(--progress_.waiting);
        walker_ = extended<SomeWalker>(next.walker);
        if constexpr (SomeWalker::is_solid) {
            walker_.z = next.z;
            walker_.is_hidden = next.is_hidden != 0;
        }
        if constexpr (SomeWalker::is_painted) walker_.paint = next.paint;
        boost_ = next.boost;
        branch_ = {next.branch};
        has_walker_ = true;
    }

    __device__ __forceinline__ void begin_life() {
        instant_ = static_cast<u32>(life_at(progress_.lives++) / launch_.work.lives);
        walker_ = extended<SomeWalker>(newborn<Real>(launch_.work, engine_));
        boost_ = {};
        branch_ = Branch{}.as_primary();
        has_walker_ = true;
    }

    // Returns whether the step was bad, if it `reseeds`.
    template <class Words>
    __device__ __forceinline__ bool apply(u32 index, SomeWalker& walker, Words& words, bool reseeds) {
        CodeView<Real> program = launch_.program;
        program.narrow_to(instant());
        const XformCode<Real>& xform = program.xforms[index];
        SomeWalker walkers[] = {walker};
        Code::with_steps(program, xform, [&](const auto& steps) FLAMBEAU_INLINE_LAMBDA {
            transform(xform, steps, walkers, words);
        });
        walker = walkers[0];
        if (!reseeds || !is_lost(launch_.work, walker)) return false;
        walker.position = random_position<Real>(engine_);
        if constexpr (SomeWalker::is_solid) walker.z = 0;
        return true;
    }

    __device__ __forceinline__ void move() {
        SlicedEngine<Engine> sliced(engine_, guide_.slicings[branch_.xform()], branch_.slice());
        const Life before = walker_.life;
        const Work& work = launch_.work;
        const Life after = before.after(branch_.xform());
        const bool was_bad = apply(branch_.xform(), walker_, sliced, !work.stalls || after.is_due(work));
        walker_.life = was_bad && !work.stalls && before.may_retry() ? before.retried() : after;
        if (was_bad && work.stalls && after.shows(work)) {
            // A stalled point's life ends here, and the steps that it had left do not count.
            walker_.life = after.ended();
            shown_steps_ += branch_.is_primary() ? after.steps_until_restarted() + 1 : 0;
        }
        reseeded_ += both(branch_.is_primary(), was_bad) ? 1 : 0;
        shown_steps_ += both(branch_.is_primary(), walker_.life.shows(launch_.work)) ? 1 : 0;
    }

    __device__ __forceinline__ void plot() {
        const Instant<Real>& now = instant();
        const XformCode<Real>* const xforms = launch_.program.xforms + now.first_xform;
        const u32 opacity = xforms[branch_.xform()].before.weight;
        if (opacity == 0 || !walker_.life.shows(launch_.work)) return;
        SomeWalker sample = walker_;
        for (u32 index = now.xform_count; index < now.xform_count + now.final_count; ++index) {
            if (xforms[index].chance >= 1 || rng::uniform<Real>(engine_) < xforms[index].chance)
                apply(index, sample, engine_, launch_.work.reseeds_finals);
        }
        const HistogramView& histogram = launch_.histogram;
        if constexpr (SomeWalker::is_solid) {
            if (sample.is_hidden) return;
        }
        const u32 seed = engine_();
        if (!may_land<Real>(now.camera(sample.position), histogram.width, histogram.height)) return;
        const WeightedSample landing = weighted_sample(guide_, instant_, now, launch_.program.shades,
                                                       histogram, sample, opacity, boost_, seed);
        if (landing.bin == no_bin) return;
        ++landed_;
        landing.add_to(histogram, [](u64& sum, u64 amount) { atomicAdd(&sum, amount); });
    }

    // Leaves the walker as one of its descendants, if it has any, and postpones the others.
    __device__ __forceinline__ void split() {
        has_walker_ = false;
        if (walker_.life.is_over()) return;
        const float* const chances = guide_.chances_after(walker_.life, instant_);
        Split split{guide_.cells.cell_of(CellKey::of(walker_.position)),
                    boost_.boost,
                    rng::uniform<float>(engine_),
                    {}};
        Branch own{};
        if (branch_.is_primary()) {
            const u32 xform_word = engine_();
            own = split.own = guide_.pick(Picker::of(instant(), launch_.program.aliases), walker_.life,
                                          xform_word, engine_());
        }
        // A primary moves only once its stack is empty, and the bottom is kept for it.
        progress_.waiting += own.is_primary() ? 1 : 0;
        float own_boost = 1;
        u32 rivals = 0;  // The secondaries for which there is only one place.
        BoostedBranch upcoming = guide_.boosted[split.next];
        for (SplitOutcome outcome{}; !outcome.is_last;) {
            // The next is fetched while this one is worked on.
            const BoostedBranch entry = upcoming;
            upcoming = guide_.boosted[split.next + 1];
            outcome = split.advance(entry, chances[entry.branch.xform()]);
            own_boost = outcome.is_own ? outcome.boost : own_boost;
            if (!outcome.is_started) continue;
            if (has_walker_ && progress_.waiting + 1 < most_waiting) {
                postpone();
            } else {
                ++rivals;
                if (rivals > 1 && rng::below(engine_, rivals) != 0) continue;
            }
            branch_ = outcome.branch;
            boost_.boost = outcome.boost;
            has_walker_ = true;
        }
        // The one that is kept stands for all its rivals.
        boost_.scale *= static_cast<float>(rivals);
        if (!own.is_primary()) return;
        if (has_walker_) {
            waiting_at(0) = waiting(own, {own_boost, 1});
        } else {
            progress_.waiting = 0;
            branch_ = own;
            boost_ = {own_boost, 1};
            has_walker_ = true;
        }
    }

    const GuidedLaunch<Real>& launch_;
    const GuideView& guide_;
    u32 index_;
    ThreadProgress progress_;
    Engine engine_;
    u32 instant_ = 0;
    bool has_walker_ = false;
    SomeWalker walker_{};
    Boost boost_;
    Branch branch_;  // The branch that the walker is about to take, or has just taken.
    u32 shown_steps_ = 0, landed_ = 0, reseeded_ = 0;
};

template <class Real, class Engine, class Code>
__global__ __launch_bounds__(
    guided_block_threads,
    guided_threads(Code::calls) /
        guided_block_threads) void guided_entry(const __grid_constant__ GuidedLaunch<Real> launch) {
    GuidedThread<Real, Engine, Code>(launch, blockIdx.x * guided_block_threads + threadIdx.x).run();
}

}  // namespace flambeau::cuda
