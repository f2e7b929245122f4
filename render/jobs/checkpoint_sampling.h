// Brings a checkpoint up to its flame's quality.
#pragma once

#include "render/jobs/checkpoint_index.h"
#include "render/jobs/still.h"

namespace flambeau::jobs {

using IndexCallback = std::function<void(const CheckpointIndex&)>;

struct FilledCheckpoint {
    CheckpointIndex index;
    bool is_in_pipeline = false;  ///< Whether the pipeline made all of its samples, and still holds them.
};

/// Adds samples to the still's checkpoint, which may exist, as far as the time allows. `announce` is told
/// what is there before anything is added. If `progress` asks to stop, the round is finished and saved, and
/// then `Cancelled` is thrown. Where the pipeline ends with all of the samples, `before_saving` may use them,
/// and they are saved even if it throws.
FilledCheckpoint fill_checkpoint(const Still& still, const Partition& partition, Pipeline& pipeline,
                                 const IndexCallback& announce, const Progress& progress,
                                 const IndexCallback& before_saving);

}  // namespace flambeau::jobs
