#pragma once

#include "render/cpu/variation_loop.h"

namespace flambeau::cpu {

/// Adds the variation of the lanes' points to their sums.
void add_variation(u32 id, const Lanes<float>& lanes, Isa isa);
void add_variation(u32 id, const Lanes<double>& lanes, Isa isa);

}  // namespace flambeau::cpu
