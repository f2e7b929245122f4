// The kernel for flames without xaos. Threads keep their xforms (see thread_assignment.h), and the walkers
// are shuffled among them through shared memory after each step.
#pragma once

#include "render/cuda/barrier.cuh"
#include "render/cuda/stepper.cuh"
#include "render/cuda/thread_assignment.h"
#include "render/cuda/walker_table.cuh"

namespace flambeau::cuda {

/// Returns the xform as a `LoopValue`. A copy has a post transform if any in the warp has, so that the warp
/// does not diverge over it. All threads of a warp call this together.
template <class Code, class Real>
__device__ __forceinline__ LoopValue<Code, XformCode<Real>> loop_xform(const XformCode<Real>& xform) {
    if constexpr (Code::calls) {
        return xform;  // NOLINT(bugprone-return-const-ref-from-parameter)
    } else {
        XformCode<Real> copy = xform;
        copy.has_post = __any_sync(whole_warp, copy.has_post);
        return copy;
    }
}

/// Calls `loop(with_steps)`, where `with_steps(action)` gives the xform's steps to `action`. They are found
/// once, outside the loop, unless `Code` has one loop for all xforms.
template <class Code, class Real, class Loop>
__device__ __forceinline__ void around_loop(const CodeView<Real>& program, const XformCode<Real>& xform,
                                            const Loop& loop) {
    if constexpr (Code::has_one_loop) {
        loop([&](const auto& action) FLAMBEAU_INLINE_LAMBDA { Code::with_steps(program, xform, action); });
    } else {
        Code::with_steps(program, xform, [&](const auto& steps) FLAMBEAU_INLINE_LAMBDA {
            loop([&](const auto& action) FLAMBEAU_INLINE_LAMBDA { action(steps); });
        });
    }
}

template <class Real, class Engine, class Code>
__device__ __forceinline__ void walk_dealt(const Launch<Real>& launch) {
    using SomeWalker = Code::Walker;
    constexpr int count = walkers_per_thread<Real>;
    u8* const shared = shared_memory();
    Stepper<Real, Engine, Code> stepper(launch, shared);
    stepper.keep_code_in(shared);
    const WalkerTable<Real, SomeWalker> table(launch, shared);
    auto* const deals = reinterpret_cast<Deal*>(shared + launch.shared.extra);
    SplitBarrier barrier(reinterpret_cast<u64*>(deals + segment_steps));
    const u32 slots = launch.slots;
    const ThreadAssignment assignment = assignment_of(
        threadIdx.x, slots, launch.program.xforms + stepper.instant.first_xform, stepper.instant.xform_count);

    auto* const saved_walkers = stepper.template saved_walkers<SomeWalker>();

    // A slot has two halves that take turns, so a step needs one barrier.
    u32 from = 0;
    const auto each_place = [&](const auto& action) FLAMBEAU_INLINE_LAMBDA {
        for (u32 i = threadIdx.x; i < count * slots; i += blockDim.x)
            action(i, i / count * slot_bytes<Real> + from + i % count * cell_bytes);
    };
    each_place([&](u32 i, u32 place) {
        table.store_if(true, place, stepper.is_resumed() ? saved_walkers[i] : stepper.new_walker(i));
    });

    for (u32 i = threadIdx.x; i < segment_steps; i += blockDim.x) deals[i].stride = stride_for(i, slots);
    const auto prepare = [&](u32 steps) {
        for (u32 i = threadIdx.x; i < steps; i += blockDim.x)
            deals[i] = random_deal<Real>(deals[i].stride, slots, stepper.engine);
    };
    const auto take_steps = [&](u32 first, u32 end) FLAMBEAU_INLINE_LAMBDA {
        LoopValue<Code, XformCode<Real>> xform = loop_xform<Code>(stepper.program.xforms[assignment.xform]);
        LoopValue<Code, View<Real>> view = stepper.plotter.view();
        const bool shows = xform.before.weight != 0;
        const bool plots = __any_sync(whole_warp, both(launch.plots, shows));
        const PlotSettings settings = stepper.plotter.settings(xform.before.weight == full_weight);
        around_loop<Code>(stepper.program, xform, [&](const auto& with_steps) FLAMBEAU_INLINE_LAMBDA {
            _Pragma("unroll 1") for (u32 i = first; i < end; ++i) {
                const u32 to = count * cell_bytes - from;
                SomeWalker walkers[count];
                FLAMBEAU_UNROLL
                for (int n = 0; n < count; ++n)
                    walkers[n] = table.load(assignment.slot * slot_bytes<Real> + from + n * cell_bytes);
                LoopValue<Code, Deal> deal = deals[i];
                const bool own = assignment.takes(deal.cut);
                with_steps([&](const auto& steps)
                               FLAMBEAU_INLINE_LAMBDA { stepper.step(xform, steps, 0, own, walkers); });
                u32 place = shuffled(assignment.slot, deal, slots) * slot_bytes<Real> + to;
                FLAMBEAU_UNROLL
                for (int n = 0; n < count; ++n) {
                    table.store_if(own, place + n * cell_bytes, walkers[n]);
                    place = spread(place, deal, launch.plane_bytes);
                }
                barrier.arrive();
                if (plots) stepper.plot(view, assignment.xform, settings, shows, own, walkers);
                from = to;
                barrier.wait();
            }
        });
    };
    stepper.run(prepare, take_steps, [&] {
        bool alive = false;
        each_place([&](u32 /*i*/, u32 place) { alive = alive || !table.load(place).life.is_over(); });
        return alive;
    });
    each_place([&](u32 i, u32 place) { saved_walkers[i] = table.load(place); });
}

template <class Real, class Code>
__global__ __launch_bounds__(walk_threads, 1) void dealt_entry(const __grid_constant__ Launch<Real> launch) {
    walk_dealt<Real, rng::Mwc, Code>(launch);
}

}  // namespace flambeau::cuda
