// Variations as functions that a kernel calls by their addresses. Each is compiled with its family alone, and
// takes only the registers that it needs.
//
// The card passes the first twelve words of arguments in registers, so what most formulas need comes first.
#pragma once

#include "render/cuda/seed_words.h"
#include "render/cuda/walker_state.h"

namespace flambeau::cuda {

template <class T, class Real>
using EachWalker = PerWalker<T, walkers_per_thread<Real>>;

/// Gives the results for all items of a variation that sees only their points.
template <class Real>
using PointFormula = EachWalker<Vec3<Real>, Real>(EachWalker<Vec2<Real>, Real> points,
                                                  const Instruction<Real>* step, SeedWords seed,
                                                  EachWalker<Real, Real> depths);

/// What a formula may change of a `StepState`.
template <class Real>
struct Outcome {
    Vec3<Real> sum;
    Real color;
    u32 is_hidden;
};

/// The inputs that few formulas need, which therefore stay in the thread's local memory.
template <class Real>
struct RareInputs {
    Vec3<Real> entry;
    Real first_color;  ///< The colour before any step set it.
    Real* memories;
    uint4 paint;  ///< A `Paint`, as words that a kernel without paint need not clear.
    variations::Scratch<Real> scratch;
};

/// Runs any other variation, for one item.
template <class Real>
using StateFormula = Outcome<Real>(Vec3<Real> point, Outcome<Real> so_far, const Instruction<Real>* step,
                                   SeedWords seed, RareInputs<Real>* rare);

template <class Variation, class Real>
__device__ EachWalker<Vec3<Real>, Real> point_formula(EachWalker<Vec2<Real>, Real> points,
                                                      const Instruction<Real>* step, SeedWords seed,
                                                      EachWalker<Real, Real> depths) {
    constexpr bool has_z = Variation::is_solid || (Variation::uses & variations::uses_z) != 0;
    WalkerState<Real> states[walkers_per_thread<Real>];
    FLAMBEAU_UNROLL
    for (int n = 0; n < walkers_per_thread<Real>; ++n) {
        // Adding to minus zero changes nothing, so the compiler leaves it out.
        constexpr Real nothing = -0.0;
        states[n] = {with_z(points[n], has_z ? depths[n] : 0),
                     {{nothing, nothing, nothing}, {}, 0, false, nullptr, step->call.stage}};
    }
    SeededWords<Real> words(seed);
    add_variation<Variation>(step->head.weight, step->constants(), states, words);
    return per_walker<walkers_per_thread<Real>>([&](int n)
                                                    FLAMBEAU_INLINE_LAMBDA { return states[n].step.sum; });
}

template <class Variation, class Real>
__device__ Outcome<Real> state_formula(Vec3<Real> point, Outcome<Real> so_far, const Instruction<Real>* step,
                                       SeedWords seed, RareInputs<Real>* rare) {
    WalkerState<Real> states[] = {
        {point,
         {so_far.sum, rare->entry, so_far.color, so_far.is_hidden != 0,
          rare->memories + variations::memory_size * step->call.memory, step->call.stage}}};
    constexpr bool has_paint = (Variation::uses & variations::uses_paint) != 0;
    constexpr bool has_scratch = (Variation::uses & variations::uses_scratch) != 0;
    if constexpr (has_paint) states[0].step.paint = bit_cast<variations::Paint>(rare->paint);
    if constexpr (has_scratch) states[0].step.scratch = rare->scratch;
    SeededWords<Real> words(seed);
    add_variation<Variation>(step->head.weight, step->constants(), states, words);
    const variations::StepState<Real>& current = states[0].step;
    if constexpr (has_paint) rare->paint = bit_cast<uint4>(current.paint);
    if constexpr (has_scratch) rare->scratch = current.scratch;
    return {current.sum, current.color, current.is_hidden ? 1U : 0U};
}

/// A variation's functions. For each precision it has one of the two.
struct Formulas {
    PointFormula<float>* single_point;
    StateFormula<float>* single_state;
    PointFormula<double>* double_point;
    StateFormula<double>* double_state;
};

/// Chooses the variation's functions. A formula with loops is too long to repeat for each item.
template <class Variation>
__host__ __device__ constexpr Formulas formulas_of() {
    if constexpr ((Variation::uses & ~variations::uses_z) == 0 && !Variation::is_scalar) {
        return {point_formula<Variation, float>, nullptr, point_formula<Variation, double>, nullptr};
    } else {
        return {nullptr, state_formula<Variation, float>, nullptr, state_formula<Variation, double>};
    }
}

}  // namespace flambeau::cuda
