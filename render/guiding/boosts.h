#pragma once

#include "render/guiding/transitions.h"
#include "render/program/guide.h"

namespace flambeau::guiding {

/// Returns the guide that sends walkers along the transitions by the variance that lies beyond them. `last`
/// is the guide by which they were found. `tables` gives the slicings, and the chances of that instant.
Guide fit_boosts(const Transitions& transitions, const Guide& last, const GuideView& tables, u32 instant,
                 const PilotWorkers& workers);

}  // namespace flambeau::guiding
