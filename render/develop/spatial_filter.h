#pragma once

#include <vector>

#include "genome/genome.h"

namespace flambeau {

/// Returns the weights along one axis, which sum to 1. The filter is the product of two of these.
std::vector<float> spatial_filter_taps(const SpatialFilter& filter, int supersample);

/// Returns a round kernel's function at that share of its support, as a share of its value in the middle.
double round_kernel_at(FilterShape shape, double share_of_support);

/// How a flame's filter lies on the bins.
struct FilterPlan {
    int width = 1;  ///< The width of every kernel, in bins. It has the supersample's parity.
    bool is_round = false, adapts = false;
    int usual_width = 1;  ///< The odd width of the usual round kernel, before it is padded.
};

/// A round filter that would span no bin is a box, which is not round.
FilterPlan plan_filter(const SpatialFilter& filter, int supersample);

/// Returns the kernels that `apply_round_kernel` takes, or else colour's taps along an axis and then alpha's,
/// if it has its own.
std::vector<float> filter_taps(const SpatialFilter& filter, int supersample);

}  // namespace flambeau
