// Brings a checkpoint up to its flame's quality.
#pragma once

#include "render/jobs/checkpoint_index.h"
#include "render/jobs/still.h"

namespace flambeau::jobs {

/// Adds samples to the still's checkpoint, which may exist, as far as the time allows. `announce` is told
/// what is there before anything is added. If `progress` asks to stop, the round is finished and saved, and
/// then `Cancelled` is thrown.
CheckpointIndex fill_checkpoint(const Still& still, const Partition& partition, Pipeline& pipeline,
                                const std::function<void(const CheckpointIndex&)>& announce,
                                const Progress& progress);

}  // namespace flambeau::jobs
