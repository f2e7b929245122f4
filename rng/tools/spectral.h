// The spectral test (Knuth, TAOCP volume 2, 3.3.4). An MWC generator's outputs are, to within 2^-32, those
// of the congruential generator with multiplier a and modulus m = a*2^32 - 1.
#pragma once

#include "base/portable.h"

namespace flambeau::rng {

inline constexpr int max_spectral_dimension = 8;

/// One over the widest gap between parallel hyperplanes that cover all tuples of successive outputs.
/// `dimension` is from 3 to `max_spectral_dimension`.
double spectral_resolution(u32 multiplier, int dimension);

/// That resolution as a share of the best that a multiplier of this size could have.
double spectral_merit(u32 multiplier, int dimension);

/// Whether the merit is at least one half in every dimension from 3 to 8.
bool passes_spectral_test(u32 multiplier);

}  // namespace flambeau::rng
