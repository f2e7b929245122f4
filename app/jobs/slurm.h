#pragma once

#include "app/jobs/farm.h"

namespace flambeau::jobs {

/// Of both jobs, for `squeue --name` and `scancel --name`.
std::string slurm_name(const Farm& farm);

/// A bash script that submits those shards as a job array, and a last job that waits for them. Both jobs get
/// `sbatch_options`. It submits both or neither, and neither while the same output's jobs are in the queue.
std::string slurm_script(const Farm& farm, const std::vector<int>& shards, const Words& sbatch_options);

}  // namespace flambeau::jobs
