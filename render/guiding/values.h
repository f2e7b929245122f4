#pragma once

#include "render/guiding/transitions.h"

namespace flambeau::guiding {

/// Returns the value of taking each branch in turn, from each region. That is the expected sum, over all the
/// paths that begin so, of the square of the rest of the path's chance times the worth of its last sample.
/// `tables` gives the chances of that instant.
std::vector<double> branch_values(const Transitions& transitions, const Cells& cells, const GuideView& tables,
                                  u32 instant, const PilotWorkers& workers);

}  // namespace flambeau::guiding
