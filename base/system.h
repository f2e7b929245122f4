// What this process may use of the machine.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>

#include "base/portable.h"

namespace flambeau {

/// Those that it may run on, and no more than its control groups give it time for.
int available_cores();

/// Zero stands for one thread for each core.
inline int threads_for(int wanted) {
    return wanted > 0 ? wanted : available_cores();
}

/// Bytes that can be allocated and touched, given the machine, its control group and the process's limits.
u64 available_memory();

/// Bytes of this process that are in memory now.
u64 resident_memory();

/// The most that it has had in memory, since it started or last called `forget_peak_memory`.
u64 peak_memory();
void forget_peak_memory();

/// What is left under the limits of the groups that the file lists and of those above them, as Slurm sets.
u64 memory_in_control_groups(const std::filesystem::path& membership, const std::filesystem::path& mount);

/// The same for the processors' time, in whole cores and rounded up.
int cores_in_control_groups(const std::filesystem::path& membership, const std::filesystem::path& mount);

/// Ours, in the XDG base directory that `variable` names, or else in `under_home`. Empty without a home.
std::filesystem::path user_folder(const char* variable, const char* under_home);

/// Lets the process have as many files open as the system will.
void allow_many_files();

/// Makes this thread, and those that it starts, that much nicer.
void lower_priority(int steps);

/// Calls `task(i)` for each i below `count`, on up to `threads` threads, the caller's among them.
/// `between` runs on the caller's thread after each of its tasks. The first exception stops the rest.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& task,
                  const std::function<void()>& between = {});

}  // namespace flambeau
