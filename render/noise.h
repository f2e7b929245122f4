// Finds the quality that leaves a given noise, by measuring the noise of lower qualities.
#pragma once

#include "render/pipeline.h"

namespace flambeau {

/// Returns the quality at which pictures of two seeds differ by the root of 2 times the options' noise. It
/// depends on the plan, and on no seed. The partition is for 16-bit pixels. Trials end after `seconds`.
/// `progress` may stop them, and its share stays at zero.
double quality_for_noise(Pipeline& pipeline, const Partition& partition, double seconds,
                         const Progress& progress);

/// The format of the pictures that are compared. Eight bits would add noise of their own.
inline constexpr PixelFormat noise_format{16};

}  // namespace flambeau
