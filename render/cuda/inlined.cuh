// Runs xforms on flat walkers, with the commonest formulas inlined.
#pragma once

#include "genome/variations/flam3.h"
#include "genome/variations/renderer/optics.h"
#include "render/cuda/inlined_place.h"
#include "render/cuda/walker_state.h"

namespace flambeau::cuda {

/// An xform's variations, looked up as they are run. Each is flam3's or the renderer's own.
template <class Real>
class InlinedSteps {
public:
    static constexpr bool paint = false;

    // Most xforms begin with `linear`, which costs nothing as the start of the sum.
    __device__ __forceinline__ InlinedSteps(const CodeView<Real>& /*program*/,
                                            const Instruction<Real>* first) {
        const auto head = first->head;
        const bool opens = head.variation == inlined_place(variations::Id::Linear) &&
                           head.next != static_cast<u32>(Next::feed);
        opens_ = opens;
        linear_ = opens ? head.weight : 0;
        next_ = opens ? head.next : static_cast<u32>(Next::add);
        rest_ = first->moved_by(opens ? head.bytes : 0);
    }

    template <int Count, class Engine>
    __device__ __forceinline__ void run(const XformCode<Real>& /*xform*/, Walker<Real> (&walkers)[Count],
                                        Engine& engine) const {
        WalkerState<Real> states[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            states[n] = WalkerState<Real>::of(walkers[n]);
            states[n].step.sum = with_z(linear_ * walkers[n].position, Real(0));
        }
        if (opens_) begin_step(engine);
        const Instruction<Real>* step = rest_;
        for (u32 next = next_; next != static_cast<u32>(Next::stop);) {
            const auto head = step->head;
            begin_step(engine);
            prevent_hoisting(states);
            visit(head.variation, [&](auto variation) FLAMBEAU_INLINE_LAMBDA {
                add_variation<decltype(variation)>(head.weight, step->constants(), states, engine);
            });
            step = step->moved_by(head.bytes);
            next = head.next;
            if (next != static_cast<u32>(Next::feed)) continue;
            FLAMBEAU_UNROLL
            for (WalkerState<Real>& state : states) state.template end_step<false>(0, Next::feed);
            // Without this, the rare case would become a selection in every step.
            __syncwarp(__activemask());
        }
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) walkers[n].position = states[n].step.sum.xy();
    }

private:
    // Calls `action` with an object of the variation's type.
    template <class Action>
    __device__ __forceinline__ static void visit(u32 place, const Action& action) {
        switch (place) {
#define FLAMBEAU_CASE(Name, family, file) \
    case inlined_place(variations::Id::Name): action(variations::Name{}); break;
            FLAMBEAU_FLAM3_VARIATIONS(FLAMBEAU_CASE)
            FLAMBEAU_INLINED_RENDERER_VARIATIONS(FLAMBEAU_CASE)
#undef FLAMBEAU_CASE
            default: __builtin_unreachable();
        }
    }

    // Hides from the compiler that the points are the same at each step. It would otherwise hoist code from
    // every variation out of the loop.
    template <int Count>
    __device__ __forceinline__ static void prevent_hoisting(
        [[maybe_unused]] WalkerState<float> (&states)[Count]) {
#if defined(__CUDA_ARCH__)
        FLAMBEAU_UNROLL
        for (WalkerState<float>& state : states) asm volatile("" : "+f"(state.point.x), "+f"(state.point.y));
#endif
    }

    bool opens_;
    Real linear_;  // The weight of an opening `linear`, or zero.
    u32 next_;
    const Instruction<Real>* rest_;
};

using Inlined = AnyXform<Walker<float>, InlinedSteps, false>;

}  // namespace flambeau::cuda
