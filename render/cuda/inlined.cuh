// Runs xforms on flat walkers, with the commonest formulas inlined.
#pragma once

#include "genome/variations/flam3.h"
#include "genome/variations/optics.h"
#include "render/cuda/flight.h"
#include "render/cuda/inlined_place.h"

namespace flambeau::cuda {

/// An xform's variations, looked up as they are run. Each is flam3's or the renderer's own.
template <class Real, int Ways>
class InlinedSteps {
public:
    static constexpr bool paint = false;

    // Most xforms begin with `linear`, which costs nothing as the start of the sum.
    __device__ __forceinline__ InlinedSteps(const CodeView<Real>& /*program*/,
                                            const Instructions<Real, Ways>& first) {
        const auto head = first[0]->head;
        const bool opens = head.variation == inlined_place(variations::Id::Linear) &&
                           head.next != static_cast<u32>(Next::feed);
        linear_ =
            by_hand<Ways>([&](int n) FLAMBEAU_INLINE_LAMBDA { return opens ? first[n]->head.weight : 0; });
        next_ = opens ? head.next : static_cast<u32>(Next::add);
        rest_ = moved_by(first, opens ? head.bytes : 0);
    }

    template <int Count, class Engine>
    __device__ __forceinline__ void run(const Xforms<Real, Ways>& /*xforms*/, Walker<Real> (&walkers)[Count],
                                        Engine& engine) const {
        Flight<Real> flights[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            flights[n] = Flight<Real>::of(walkers[n]);
            flights[n].passage.sum = with_z(linear_[n] * walkers[n].position, Real(0));
        }
        Instructions<Real, Ways> steps = rest_;
        for (u32 next = next_; next != static_cast<u32>(Next::stop);) {
            const auto head = steps[0]->head;
            const auto weights = by_hand<Ways>(
                [&](int n) FLAMBEAU_INLINE_LAMBDA { return n == 0 ? head.weight : steps[n]->head.weight; });
            hide(flights);
            visit(head.variation, [&](auto variation) FLAMBEAU_INLINE_LAMBDA {
                add_variation<decltype(variation)>(
                    [&](int n) FLAMBEAU_INLINE_LAMBDA { return weights[n]; },
                    [&](int n) FLAMBEAU_INLINE_LAMBDA { return steps[n]->constants(); }, flights, engine);
            });
            steps = moved_by(steps, head.bytes);
            next = head.next;
            if (next != static_cast<u32>(Next::feed)) continue;
            FLAMBEAU_UNROLL
            for (Flight<Real>& flight : flights) flight.template leave<false>(0, Next::feed);
            // Or the rare case would become a selection in every step.
            __syncwarp(__activemask());
        }
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) walkers[n].position = flights[n].passage.sum.xy();
    }

private:
    // Calls `action` with an object of the variation's type.
    template <class Action>
    __device__ __forceinline__ static void visit(u32 place, const Action& action) {
        switch (place) {
#define FLAMBEAU_CASE(Name, family) \
    case inlined_place(variations::Id::Name): action(variations::Name{}); break;
            FLAMBEAU_FLAM3_VARIATIONS(FLAMBEAU_CASE)
            FLAMBEAU_RENDERER_VARIATIONS(FLAMBEAU_CASE)
#undef FLAMBEAU_CASE
            default: __builtin_unreachable();
        }
    }

    // Hides that the points are the same at each step, or parts of every variation would be hoisted out of
    // the loop.
    template <int Count>
    __device__ __forceinline__ static void hide([[maybe_unused]] Flight<float> (&flights)[Count]) {
#if defined(__CUDA_ARCH__)
        FLAMBEAU_UNROLL
        for (Flight<float>& flight : flights) asm volatile("" : "+f"(flight.point.x), "+f"(flight.point.y));
#endif
    }

    ByHand<Real, Ways> linear_;  // Its weight, or zero.
    u32 next_;
    Instructions<Real, Ways> rest_;
};

using Inlined = AnyXform<Walker<float>, InlinedSteps, false>;

}  // namespace flambeau::cuda
