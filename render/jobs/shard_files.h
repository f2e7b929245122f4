// Whether checkpoints make up one still.
#pragma once

#include <deque>

#include "render/jobs/checkpoint.h"

namespace flambeau::jobs {

using ShardFiles = std::deque<Checkpoint>;

/// Throws unless they are all the shards of one job, once each, and none was interrupted. Returns shard 0's
/// index, whose flame and options stand for all.
const CheckpointIndex& check_shards(const ShardFiles& files);

}  // namespace flambeau::jobs
