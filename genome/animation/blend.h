#pragma once

#include "genome/animation/align.h"

namespace flambeau::animation {

/// The weighted sum of aligned keys, in the modes of the first. The weights sum to 1, and a number that is
/// the same in every key stays exactly so. With two keys, `stagger` (0 to 1) makes the xforms go one by one.
Genome blend(std::span<const Key> keys, std::span<const double> weights, double stagger = 0);

/// The direction of an affine's x axis (0) or y axis (1).
double axis_angle(const Affine& affine, int axis);

/// Returns the same angle within half a turn of `from`. An exact half turn goes clockwise.
double nearest_turn(double angle, double from);

}  // namespace flambeau::animation
