// Additions to the histogram are what limits the card, and most of them go to bins that are smooth already.
// So where the histogram is full, one sample in m is kept, and it counts m times. That is unbiased, because m
// depends only on earlier samples.
#pragma once

#include "render/cuda/launch.h"

namespace flambeau::cuda {

struct ThinningTotals {
    u64 samples, lit_bins;
};

/// Working space, in device memory.
struct ThinningSpace {
    float* strengths;  ///< One for each cell.
    ThinningTotals* totals;
};

/// Sets each cell's m from the histogram so far, which the job will make `growth` times as full.
void update_thinning(const HistogramView& histogram, const ThinningMap& map, const ThinningSpace& space,
                     double growth);

}  // namespace flambeau::cuda
