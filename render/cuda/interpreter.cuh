// Runs an xform of flam3's variations on a few flat walkers held in registers.
#pragma once

#include "genome/variations/flam3.h"
#include "render/cuda/flight.h"
#include "render/opening.h"

namespace flambeau::cuda {

/// An xform's variations, looked up as they are run.
class InterpretedSteps {
public:
    static constexpr bool paint = false;

    __device__ __forceinline__ InterpretedSteps(const ProgramView<float>& program,
                                                const XformCode<float>& xform)
        : opening_(Opening<float>::of(program.steps + xform.before.first_step)),
          constants_(program.constants) {}

    template <int Count, class Engine>
    __device__ __forceinline__ void run(Walker<float> (&walkers)[Count], Engine& engine) const {
        Flight<float> flights[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            flights[n] = Flight<float>::of(walkers[n]);
            flights[n].passage.sum = with_z(opening_.linear * walkers[n].position, 0.0F);
        }
        const Step<float>* at = opening_.rest;
        for (u32 next = opening_.next; next != static_cast<u32>(Next::stop);) {
            const Step<float> step = *at++;
            hide(flights);
            variations::visit_flam3(
                static_cast<variations::Id>(step.variation), [&](auto variation) FLAMBEAU_INLINE_LAMBDA {
                    add_variation<decltype(variation)>(step.weight, aligned(constants_ + step.first_constant),
                                                       flights, engine);
                });
            next = step.next;
            if (next != static_cast<u32>(Next::feed)) continue;
            FLAMBEAU_UNROLL
            for (Flight<float>& flight : flights) flight.leave<false>(0, Next::feed);
            // Or the rare case would become a selection in every step.
            __syncwarp(__activemask());
        }
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) walkers[n].position = flights[n].passage.sum.xy();
    }

private:
    // Hides that the points are the same at each step, or parts of every variation would be hoisted out of
    // the loop.
    template <int Count>
    __device__ __forceinline__ static void hide([[maybe_unused]] Flight<float> (&flights)[Count]) {
#if defined(__CUDA_ARCH__)
        FLAMBEAU_UNROLL
        for (Flight<float>& flight : flights) asm volatile("" : "+f"(flight.point.x), "+f"(flight.point.y));
#endif
    }

    Opening<float> opening_;
    const float* constants_;
};

using Interpreted = AnyXform<Walker<float>, InterpretedSteps>;

}  // namespace flambeau::cuda
