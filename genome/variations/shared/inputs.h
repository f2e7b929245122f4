// Changed copies of a formula's input, with which one variation calls the formula of another.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

template <class Real, class Random>
FLAMBEAU_INLINE Input<Real, Random> with_point(const Input<Real, Random>& in, Vec2<Real> p) {
    return {p.x, p.y, in.z, in.weight, in.constants, in.random, in.state};
}

template <class Real, class Random>
FLAMBEAU_INLINE Input<Real, Random> with_constants(const Input<Real, Random>& in, Real weight,
                                                   const Real* constants) {
    return {in.x, in.y, in.z, weight, constants, in.random, in.state};
}

}  // namespace flambeau::variations
