// Whether checkpoints make up one still.
#pragma once

#include <deque>

#include "render/jobs/checkpoint.h"

namespace flambeau::jobs {

using Parts = std::deque<Checkpoint>;

/// Throws unless they are all the shards of one job, once each, and none was interrupted. Shard 0's flame
/// and options stand for all.
const CheckpointIndex& check_parts(const Parts& parts);

}  // namespace flambeau::jobs
