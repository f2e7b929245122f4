#pragma once

#include "app/cli/farm.h"

namespace flambeau::cli {

/// Returns the name of both jobs, for `squeue --name` and `scancel --name`.
std::string slurm_name(const Farm& farm);

struct SlurmOptions {
    Words sbatch;           ///< The options of `sbatch` for both jobs.
    int array_size = 1001;  ///< Tasks are numbered below it. With more shards, each task draws several.
    int throttle = 0;       ///< The most tasks that run at once. Zero leaves that to the cluster.
};

/// Returns the cluster's `MaxArraySize`, or its `max_array_tasks` if that is less. If the cluster does not
/// answer, it returns Slurm's default.
int slurm_array_size();

/// A bash script that submits those shards as a job array, and a last job that waits for them. It submits
/// both or neither, and neither while the same output's jobs are in the queue.
std::string slurm_script(const Farm& farm, const std::vector<int>& shards, const SlurmOptions& options);

}  // namespace flambeau::cli
