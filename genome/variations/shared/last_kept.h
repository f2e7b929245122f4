// The memory of a variation that replaces each point that it cuts with the last one that it kept.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations::last_kept {

/// Keeps the point and the present colour.
template <class Real, class Random>
FLAMBEAU_INLINE void remember(const Input<Real, Random>& in, Vec3<Real> p) {
    Real* const memory = in.state.memory;
    memory[0] = p.x;
    memory[1] = p.y;
    memory[2] = p.z;
    memory[3] = in.state.color;
}

template <class Real, class Random>
FLAMBEAU_INLINE Vec3<Real> point(const Input<Real, Random>& in) {
    return {in.state.memory[0], in.state.memory[1], in.state.memory[2]};
}

template <class Real, class Random>
FLAMBEAU_INLINE Real color(const Input<Real, Random>& in) {
    return in.state.memory[3];
}

/// Whether a point has been kept. Until then the colour is NaN.
template <class Real, class Random>
FLAMBEAU_INLINE bool exists(const Input<Real, Random>& in) {
    return abs(color(in)) >= 0;
}

}  // namespace flambeau::variations::last_kept
