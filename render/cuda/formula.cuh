// Variations as functions that a kernel calls by their addresses. Each is compiled with its family alone, and
// takes only the registers that it needs.
//
// The card passes the first twelve words of arguments in registers, so what most formulas need comes first.
#pragma once

#include "render/cuda/flight.h"
#include "render/cuda/seed_words.h"

namespace flambeau::cuda {

template <class T, class Real>
using EachHand = ByHand<T, hands<Real>>;

/// Gives the results for all hands of a variation that sees only their points.
template <class Real>
using PointFormula = EachHand<Vec3<Real>, Real>(EachHand<Vec2<Real>, Real> points,
                                                const Instruction<Real>* step, SeedWords seed,
                                                EachHand<Real, Real> depths);

/// What a formula may change of a `Passage`.
template <class Real>
struct Outcome {
    Vec3<Real> sum;
    Real color;
    u32 is_hidden;
};

/// What few formulas need, and so stays in the thread's local memory.
template <class Real>
struct Sideline {
    Vec3<Real> entry;
    Real first_color;  ///< Before any step set it.
    Real* memories;
};

/// Runs any other variation, for one hand.
template <class Real>
using PassageFormula = Outcome<Real>(Vec3<Real> point, Outcome<Real> so_far, const Instruction<Real>* step,
                                     SeedWords seed, const Sideline<Real>* sideline);

template <class Variation, class Real>
__device__ EachHand<Vec3<Real>, Real> point_formula(EachHand<Vec2<Real>, Real> points,
                                                    const Instruction<Real>* step, SeedWords seed,
                                                    EachHand<Real, Real> depths) {
    constexpr bool has_z = Variation::is_solid || (Variation::uses & variations::uses_z) != 0;
    Flight<Real> flights[hands<Real>];
    FLAMBEAU_UNROLL
    for (int n = 0; n < hands<Real>; ++n) {
        // Adding to minus zero changes nothing, so the compiler leaves it out.
        constexpr Real nothing = -0.0;
        flights[n] = {with_z(points[n], has_z ? depths[n] : 0),
                      {{nothing, nothing, nothing}, {}, 0, false, nullptr, step->call.stage}};
    }
    SeededWords<Real> words(seed);
    add_variation<Variation>(step->head.weight, step->constants(), flights, words);
    return by_hand<hands<Real>>([&](int n) FLAMBEAU_INLINE_LAMBDA { return flights[n].passage.sum; });
}

template <class Variation, class Real>
__device__ Outcome<Real> passage_formula(Vec3<Real> point, Outcome<Real> so_far,
                                         const Instruction<Real>* step, SeedWords seed,
                                         const Sideline<Real>* sideline) {
    Flight<Real> flights[] = {
        {point,
         {so_far.sum, sideline->entry, so_far.color, so_far.is_hidden != 0,
          sideline->memories + variations::memory_size * step->call.memory, step->call.stage}}};
    SeededWords<Real> words(seed);
    add_variation<Variation>(step->head.weight, step->constants(), flights, words);
    const variations::Passage<Real>& passage = flights[0].passage;
    return {passage.sum, passage.color, passage.is_hidden ? 1U : 0U};
}

/// A variation's functions. For each precision it has one of the two.
struct Formulas {
    PointFormula<float>* single_point;
    PassageFormula<float>* single_passage;
    PointFormula<double>* double_point;
    PassageFormula<double>* double_passage;
};

/// A formula with loops is too long to repeat for each hand.
template <class Variation>
__host__ __device__ constexpr Formulas formulas_of() {
    if constexpr ((Variation::uses & ~variations::uses_z) == 0 && !Variation::is_scalar) {
        return {point_formula<Variation, float>, nullptr, point_formula<Variation, double>, nullptr};
    } else {
        return {nullptr, passage_formula<Variation, float>, nullptr, passage_formula<Variation, double>};
    }
}

}  // namespace flambeau::cuda
