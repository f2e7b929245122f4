// Runs xforms by calling the functions of formula.cuh. No variation is compiled with these kernels.
#pragma once

#include "render/cuda/dealt.cuh"
#include "render/cuda/formula.cuh"
#include "render/cuda/kernels.h"
#include "render/cuda/sorted.cuh"

namespace flambeau::cuda {

template <class Function>
__device__ __forceinline__ Function* function_at(u64 address) {
    return reinterpret_cast<Function*>(address);  // NOLINT(performance-no-int-to-ptr)
}

template <class Real>
class LinkedSteps {
public:
    static constexpr bool paint = true;

    __device__ __forceinline__ LinkedSteps(const CodeView<Real>& program, const Instruction<Real>* first)
        : first_(first), program_(program) {}

    template <class SomeWalker, class Engine>
    __device__ __forceinline__ void run(const XformCode<Real>& xform, SomeWalker (&walkers)[hands<Real>],
                                        Engine& engine) const {
        constexpr bool is_solid = SomeWalker::is_solid;
        Flights flights;
        FLAMBEAU_UNROLL
        for (int n = 0; n < count; ++n) flights[n] = Flight<Real>::of(walkers[n]);
        // Few xforms need these, so they are left in local memory.
        Sideline<Real> sidelines[count];
        bool has_passed = false;
        for (const Instruction<Real>* step = first_;;) {
            add_step<is_solid>(step, flights, engine, sidelines, has_passed);
            const auto head = step->head;
            FLAMBEAU_UNROLL
            for (Flight<Real>& flight : flights)
                flight.template leave<is_solid>(step->call.z_factor, Next::add);
            if (head.next == static_cast<u32>(Next::stop)) break;
            step = step->moved_by(head.bytes);
            if (head.next == static_cast<u32>(Next::add)) continue;
            FLAMBEAU_UNROLL
            for (Flight<Real>& flight : flights) flight.template leave<is_solid>(0, Next::feed);
            // Or the rare case would become a selection in every step.
            __syncwarp(__activemask());
        }
        FLAMBEAU_UNROLL
        for (int n = 0; n < count; ++n) {
            flights[n].template leave<is_solid>(0, Next::stop);
            flights[n].template land<false>(walkers[n], 0);
            walkers[n].color = flights[n].passage.color;
        }
        if (!has_passed) return;
        FLAMBEAU_UNROLL
        for (int n = 0; n < count; ++n)
            walkers[n].color = painted<Real>(sidelines[n].first_color, walkers[n].color, xform.direct_color);
    }

private:
    static constexpr int count = hands<Real>;
    using Flights = Flight<Real>[count];

    // Sets `has_passed` if the step's formula takes a passage.
    template <bool IsSolid, class Engine>
    __device__ __forceinline__ void add_step(const Instruction<Real>* step, Flights& flights, Engine& engine,
                                             Sideline<Real> (&sidelines)[count], bool& has_passed) const {
        const auto call = step->call;
        FLAMBEAU_UNROLL
        for (int n = 0; n < count; ++n) {
            if (call.keeps_entry) sidelines[n].entry = flights[n].point;
        }
        if (call.formula == 0) {
            FLAMBEAU_UNROLL
            for (int n = 0; n < count; ++n)
                add(flights[n], with_z(step->head.weight * flights[n].point.xy(), Real(-0.0)));
        } else if (!call.takes_passage) {
            const auto points =
                by_hand<count>([&](int n) FLAMBEAU_INLINE_LAMBDA { return flights[n].point.xy(); });
            const auto depths =
                by_hand<count>([&](int n) FLAMBEAU_INLINE_LAMBDA { return flights[n].point.z; });
            const SeedWords seed{engine(), engine()};
            const auto results = function_at<PointFormula<Real>>(call.formula)(points, step, seed, depths);
            FLAMBEAU_UNROLL
            for (int n = 0; n < count; ++n) add(flights[n], results[n]);
        } else {
            FLAMBEAU_UNROLL
            for (int n = 0; n < count; ++n) {
                if (!has_passed) sidelines[n].first_color = flights[n].passage.color;
                sidelines[n].memories = program_.own_memories(n);
                pass<IsSolid>(flights[n], step, {engine(), engine()}, &sidelines[n]);
            }
            has_passed = true;
        }
    }

    __device__ __forceinline__ static void add(Flight<Real>& flight, Vec3<Real> result) {
        flight.passage.sum = flight.passage.sum + result;
    }

    template <bool IsSolid>
    __device__ __forceinline__ static void pass(Flight<Real>& flight, const Instruction<Real>* step,
                                                SeedWords seed, const Sideline<Real>* sideline) {
        variations::Passage<Real>& passage = flight.passage;
        Outcome<Real> outcome{with_z(passage.sum.xy(), IsSolid ? passage.sum.z : 0), passage.color,
                              IsSolid && passage.is_hidden ? 1U : 0U};
        outcome = function_at<PassageFormula<Real>>(step->call.formula)(flight.point, outcome, step, seed,
                                                                        sideline);
        passage.sum = outcome.sum;
        passage.color = outcome.color;
        passage.is_hidden = outcome.is_hidden != 0;
    }

    const Instruction<Real>* first_;
    const CodeView<Real>& program_;
};

template <class SomeWalker>
using Linked = AnyXform<SomeWalker, LinkedSteps, true>;

template <class Real>
__global__ void probe_entry(CodeView<Real> program, SolidWalker<Real>* all, const SeedWords* seeds,
                            int hand) {
    SolidWalker<Real> walkers[hands<Real>];
    for (SolidWalker<Real>& walker : walkers) walker = all[blockIdx.x];
    auto engine = [seed = seeds[blockIdx.x], count = 0]() mutable {
        return count++ % 2 == 0 ? seed.first : seed.second;
    };
    transform(*program.xforms, LinkedSteps<Real>(program, program.first_step(*program.xforms)), walkers,
              engine);
    all[blockIdx.x] = walkers[hand];
}

template <class Real>
const void* linked_probe() {
    return reinterpret_cast<const void*>(probe_entry<Real>);
}

template <class Real>
const void* linked_kernel(const Kernel& kernel) {
    using Flat = Linked<Walker<Real>>;
    using Solid = Linked<SolidWalker<Real>>;
    auto* entry = sorted_entry<Real, AnyEngine, Solid, false>;
    if (kernel.is_dealt) {
        entry = kernel.is_solid ? dealt_entry<Real, Solid> : dealt_entry<Real, Flat>;
    } else if (kernel.keeps_code) {
        entry = kernel.is_solid ? sorted_entry<Real, rng::Mwc, Solid> : sorted_entry<Real, rng::Mwc, Flat>;
    }
    return reinterpret_cast<const void*>(entry);
}

}  // namespace flambeau::cuda
