#pragma once

#include <vector>

#include "genome/genome.h"
#include "render/develop/density.h"

namespace flambeau {

/// Returns density estimation's kernels, widest first, as `Density::kernel_at` numbers them, or none if it is
/// off.
std::vector<BlurKernel> make_blur_kernels(const Estimator& estimator, int supersample);

}  // namespace flambeau
