// Checkpoints as the source of a picture's samples.
#pragma once

#include "render/jobs/shard_files.h"
#include "render/pipeline.h"

namespace flambeau::jobs {

/// Gives the pipeline the sum of the files, whose first pass has samples in every part. Their parts need be
/// neither each other's nor the partition's, and its genome may have another tone and narrower filters. All
/// three must outlive the source.
SampleSource saved_samples(const ShardFiles& files, const Partition& partition, Pipeline& pipeline);

/// Adds the samples that landed and that were reseeded, which the histograms alone do not say.
void add_saved_counts(const ShardFiles& files, Tally& tally);

}  // namespace flambeau::jobs
