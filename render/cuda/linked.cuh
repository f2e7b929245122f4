// Runs xforms by calling the functions of formula.cuh. No variation is compiled with these kernels.
#pragma once

#include "render/cuda/dealt.cuh"
#include "render/cuda/formula.cuh"
#include "render/cuda/kernels.h"
#include "render/cuda/sorted.cuh"
#include "render/cuda/subflames.cuh"
#include "render/program/modulation.h"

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

    template <int Count, class SomeWalker, class Engine>
    __device__ __forceinline__ void run(const XformCode<Real>& xform, SomeWalker (&walkers)[Count],
                                        Engine& engine) const {
        constexpr bool is_solid = SomeWalker::is_solid;
        // A flame with subflames is painted. A subflame's own walker is of another type, and finds them
        // ready.
        if constexpr (std::is_same_v<SomeWalker, PaintedWalker<Real>>)
            ready_samples(program_, first_, Count, engine);
        WalkerState<Real> states[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) states[n] = WalkerState<Real>::of(walkers[n]);
        // Few xforms need these, so they are left in local memory.
        RareInputs<Real> rare_inputs[Count];
        if constexpr (SomeWalker::is_painted) {
            FLAMBEAU_UNROLL
            for (int n = 0; n < Count; ++n) rare_inputs[n].paint = bit_cast<uint4>(walkers[n].paint);
        }
        bool has_used_state = false;
        for (const Instruction<Real>* step = first_;;) {
            if (SomeWalker::is_painted && step->is_modulation()) {
                const Real* const modulation = step->constants();
                step = step->moved_by(step->head.bytes);
                add_modulated(modulation, step, states, engine, rare_inputs, has_used_state);
            } else {
                add_step<is_solid>(step, states, engine, rare_inputs, has_used_state);
                FLAMBEAU_UNROLL
                for (WalkerState<Real>& state : states)
                    state.template end_step<is_solid>(step->call.z_factor, Next::add);
            }
            const auto head = step->head;
            if (head.next == static_cast<u32>(Next::stop)) break;
            step = step->moved_by(head.bytes);
            if (head.next == static_cast<u32>(Next::add)) continue;
            FLAMBEAU_UNROLL
            for (WalkerState<Real>& state : states) state.template end_step<is_solid>(0, Next::feed);
            // Without this, the rare case would become a selection in every step.
            __syncwarp(__activemask());
        }
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            states[n].template end_step<is_solid>(0, Next::stop);
            if constexpr (SomeWalker::is_painted)
                states[n].step.paint = bit_cast<variations::Paint>(rare_inputs[n].paint);
            states[n].template store<false>(walkers[n], 0);
            walkers[n].color = states[n].step.color;
        }
        if (!has_used_state) return;
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n)
            walkers[n].color =
                painted<Real>(rare_inputs[n].first_color, walkers[n].color, xform.direct_color);
    }

private:
    // Sets `has_used_state` if the step's formula takes a state.
    template <bool IsSolid, int Count, class Engine>
    __device__ __forceinline__ void add_step(const Instruction<Real>* step,
                                             WalkerState<Real> (&states)[Count], Engine& engine,
                                             RareInputs<Real>* rare_inputs, bool& has_used_state,
                                             int first_item = 0) const {
        const auto call = step->call;
        begin_step(engine);
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            if (call.keeps_entry) rare_inputs[n].entry = states[n].point;
        }
        if (call.formula == 0) {
            FLAMBEAU_UNROLL
            for (int n = 0; n < Count; ++n)
                add(states[n], with_z(step->head.weight * states[n].point.xy(), Real(-0.0)));
        } else if (!call.takes_state) {
            // With fewer walkers than a formula takes, one is repeated.
            constexpr int taken = walkers_per_thread<Real>;
            const auto points =
                per_walker<taken>([&](int n) FLAMBEAU_INLINE_LAMBDA { return states[n % Count].point.xy(); });
            const auto depths =
                per_walker<taken>([&](int n) FLAMBEAU_INLINE_LAMBDA { return states[n % Count].point.z; });
            const SeedWords seed{engine(), engine()};
            const auto results = function_at<PointFormula<Real>>(call.formula)(points, step, seed, depths);
            FLAMBEAU_UNROLL
            for (int n = 0; n < Count; ++n) add(states[n], results[n]);
        } else {
            FLAMBEAU_UNROLL
            for (int n = 0; n < Count; ++n) {
                if (!has_used_state) rare_inputs[n].first_color = states[n].step.color;
                rare_inputs[n].memories = program_.own_memories(first_item + n);
                call_state_formula<IsSolid>(states[n], step, {engine(), engine()}, &rare_inputs[n]);
            }
            has_used_state = true;
        }
    }

    // Each item runs its own copy of the step. The steps that found the field have used the state already.
    template <int Count, class Engine>
    __device__ __forceinline__ void add_modulated(const Real* modulation, const Instruction<Real>* step,
                                                  WalkerState<Real> (&states)[Count], Engine& engine,
                                                  RareInputs<Real>* rare_inputs, bool& has_used_state) const {
        struct {
            Instruction<Real> step;
            Real constants[most_modulated];
        } own;
        own.step = *step;
        const auto count = static_cast<int>((step->head.bytes - sizeof *step) / sizeof(Real));
        begin_step(engine);
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            const Modulation<Real> changes(modulation, rare_inputs[n].scratch.field);
            own.step.head.weight = changes.weight(step->head.weight);
            for (int i = 0; i < count; ++i) own.constants[i] = changes.constant(i, step->constants()[i]);
            WalkerState<Real> one[] = {states[n]};
            add_step<true>(&own.step, one, engine, rare_inputs + n, has_used_state, n);
            one[0].template end_step<true>(changes.z_factor(step->call.z_factor), Next::add);
            states[n] = one[0];
        }
    }

    __device__ __forceinline__ static void add(WalkerState<Real>& state, Vec3<Real> result) {
        state.step.sum = state.step.sum + result;
    }

    template <bool IsSolid>
    __device__ __forceinline__ static void call_state_formula(WalkerState<Real>& state,
                                                              const Instruction<Real>* step, SeedWords seed,
                                                              RareInputs<Real>* rare) {
        variations::StepState<Real>& current = state.step;
        Outcome<Real> outcome{with_z(current.sum.xy(), IsSolid ? current.sum.z : 0), current.color,
                              IsSolid && current.is_hidden ? 1U : 0U};
        outcome = function_at<StateFormula<Real>>(step->call.formula)(state.point, outcome, step, seed, rare);
        current.sum = outcome.sum;
        current.color = outcome.color;
        current.is_hidden = outcome.is_hidden != 0;
    }

    const Instruction<Real>* first_;
    const CodeView<Real>& program_;
};

template <class SomeWalker>
using Linked = AnyXform<SomeWalker, LinkedSteps, true>;

template <class Real>
__global__ void probe_entry(CodeView<Real> program, SolidWalker<Real>* all, const SeedWords* seeds,
                            int item) {
    PaintedWalker<Real> walkers[walkers_per_thread<Real>];
    for (PaintedWalker<Real>& walker : walkers) walker = {all[blockIdx.x]};
    auto engine = [seed = seeds[blockIdx.x], count = 0]() mutable {
        return count++ % 2 == 0 ? seed.first : seed.second;
    };
    transform(*program.xforms, LinkedSteps<Real>(program, program.first_step(*program.xforms)), walkers,
              engine);
    all[blockIdx.x] = static_cast<const SolidWalker<Real>&>(walkers[item]);
}

template <class Real>
const void* linked_probe() {
    return reinterpret_cast<const void*>(probe_entry<Real>);
}

template <class Real>
const void* linked_kernel(const Kernel& kernel) {
    using Flat = Linked<Walker<Real>>;
    using Solid = Linked<SolidWalker<Real>>;
    using Painted = Linked<PaintedWalker<Real>>;
    auto* entry = sorted_entry<Real, AnyEngine, Solid, false>;
    if (kernel.is_painted) {
        entry = sorted_entry<Real, AnyEngine, Painted, false>;
        if constexpr (std::is_same_v<Real, float>) {
            if (kernel.is_dealt) entry = dealt_entry<Real, Painted>;
        }
    } else if (kernel.is_dealt) {
        entry = kernel.is_solid ? dealt_entry<Real, Solid> : dealt_entry<Real, Flat>;
    } else if (kernel.keeps_code) {
        entry = kernel.is_solid ? sorted_entry<Real, rng::Mwc, Solid> : sorted_entry<Real, rng::Mwc, Flat>;
    }
    return reinterpret_cast<const void*>(entry);
}

}  // namespace flambeau::cuda
