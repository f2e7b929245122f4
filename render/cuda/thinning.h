// Most samples go to bins that are smooth already. So where the histogram is full, one sample in m is kept,
// and it counts m times. That is unbiased, because m depends only on earlier samples.
#pragma once

#include <vector>

#include "render/cuda/launch.h"
#include "render/develop/noise_model.h"

namespace flambeau::cuda {

/// Thinning a cell by m adds m - 1 times its `variance` to the picture's, and leaves 1/m of its samples.
struct alignas(16) CellForecast {
    float variance;
    float ideal;  ///< The best trade has each cell's m in proportion to this.
    float limit;  ///< The largest m that the cell may have.
};

/// The chances before there are samples to go by.
std::vector<u8> unthinned(const ThinningMap& map);

/// How far the job has come, in iterations.
struct JobProgress {
    float done, goal;
};

/// Sets each cell's m from the histogram so far. `cells` is working space on the card.
void update_thinning(const HistogramView& histogram, const ThinningMap& map, const NoiseModel& noise,
                     JobProgress job, CellForecast* cells);

}  // namespace flambeau::cuda
