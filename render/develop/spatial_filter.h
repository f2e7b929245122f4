#pragma once

#include <vector>

#include "genome/genome.h"

namespace flambeau {

/// Returns the weights along one axis, which sum to 1. The filter is the product of two of these.
std::vector<float> spatial_filter_taps(const SpatialFilter& filter, int supersample);

}  // namespace flambeau
