// The kernel for any variation, generator and precision. Each variation is a function of its own, since
// hundreds would take far longer to compile as one.
#pragma once

#include "genome/variations/all.h"
#include "render/cuda/sorted.cuh"

namespace flambeau::cuda {

template <class Variation, class Real>
__device__ __noinline__ void add_apart(Flight<Real>& flight, Real weight, const Real* constants,
                                       const u32* words) {
    static_assert(Variation::draws <= most_draws);
    flight.template add<Variation>(weight, aligned(constants), {words, 1});
}

template <class Real>
class GeneralSteps {
public:
    static constexpr bool paint = true;

    __device__ __forceinline__ GeneralSteps(const ProgramView<Real>& program, const XformCode<Real>& xform)
        : steps_(program.steps + xform.before.first_step),
          details_(program.details + xform.before.first_step),
          constants_(program.constants),
          memories_(program.memories) {}

    template <class Engine>
    __device__ __noinline__ void run(SolidWalker<Real> (&walkers)[1], Engine& engine) const {
        Flight<Real> flight = Flight<Real>::of(walkers[0]);
        for (u32 i = 0; i == 0 || steps_[i - 1].next != static_cast<u32>(Next::stop); ++i) {
            const StepDetail<Real> detail = details_[i];
            u32 words[most_draws * SharedDraws<Real>::words_each];
            for (int n = 0; n < detail.draws * SharedDraws<Real>::words_each; ++n) words[n] = engine();
            flight.approach(detail.stage, detail.is_entry,
                            memories_ + variations::memory_size * detail.memory);
            add(steps_[i], flight, constants_ + steps_[i].first_constant, words);
            flight.template leave<true>(detail.z_factor, static_cast<Next>(steps_[i].next));
        }
        flight.template land<true>(walkers[0], details_->direct_color);
    }

private:
    // NOLINTNEXTLINE(readability-function-size): a case for each variation.
    __device__ __noinline__ static void add(Step<Real> step, Flight<Real>& flight, const Real* constants,
                                            const u32* words) {
        switch (static_cast<variations::Id>(step.variation)) {
#define FLAMBEAU_CASE(Name, family) \
    case variations::Id::Name: add_apart<variations::Name>(flight, step.weight, constants, words); break;
            FLAMBEAU_VARIATIONS(FLAMBEAU_CASE)
#undef FLAMBEAU_CASE
        }
    }

    const Step<Real>* steps_;
    const StepDetail<Real>* details_;
    const Real* constants_;
    Real* memories_;
};

template <class Real>
using General = AnyXform<SolidWalker<Real>, GeneralSteps<Real>>;

}  // namespace flambeau::cuda
