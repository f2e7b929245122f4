// Functions that read or clear the state between the steps of an xform.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// Clears the x and y of the sum so far, if the condition holds.
template <class Real, class Random>
FLAMBEAU_INLINE void clear_sum(const Input<Real, Random>& in, bool condition) {
    in.state.sum.x = condition ? 0 : in.state.sum.x;
    in.state.sum.y = condition ? 0 : in.state.sum.y;
}

/// The point that the regular steps are given, or for a pre step its own. It uses the entry.
template <class Real, class Random>
FLAMBEAU_INLINE Vec3<Real> entry_point(const Input<Real, Random>& in) {
    return choose(in.state.stage == Stage::post, in.state.entry, in.point3());
}

/// Makes a regular step take the place of those before it.
template <class Real>
FLAMBEAU_INLINE void discard_sum(StepState<Real>& state) {
    state.sum = choose(state.stage == Stage::regular, Vec3<Real>{}, state.sum);
}

}  // namespace flambeau::variations
