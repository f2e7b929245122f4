#pragma once

#include "render/cpu/variation_loop.h"

namespace flambeau::cpu {

/// Adds a step whose numbers follow a weighting field. `modulation` holds the constants of its `Modulate`
/// step.
template <class Real>
void add_modulated(u32 variation, const Lanes<Real>& lanes, const Real* modulation, Real z_factor, Isa isa);

}  // namespace flambeau::cpu
