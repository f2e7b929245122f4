// From saved samples to a picture.
#pragma once

#include "render/jobs/merge.h"
#include "render/jobs/poster.h"

namespace flambeau::jobs {

/// Develops the sum of the parts, whose first pass has samples in every band. Their bands need be neither
/// each other's nor the renderer's, and its genome may have another tone and narrower filters.
Picture develop_parts(const Parts& parts, const Poster& poster, BandRenderer& renderer,
                      const Progress& progress);

/// Fills the renderer's histogram. `add_row` is given each row's number and empty bins, on any thread.
void load_rows(BandRenderer& renderer, const std::function<void(int row, std::span<BinSums> sums)>& add_row,
               const Progress& progress);

}  // namespace flambeau::jobs
