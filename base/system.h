// What this process may use of the machine.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>

#include "base/portable.h"

namespace flambeau {

/// Returns how many cores the process may run on, but no more than its control groups give it time for.
int available_cores();

/// Returns `wanted`, or one thread for each core if that is zero.
inline int threads_for(int wanted) {
    return wanted > 0 ? wanted : available_cores();
}

/// Returns how many bytes can be allocated and touched, given the machine's free memory and the process's
/// control groups and limits.
u64 available_memory();

/// Returns how many bytes of this process are in memory now.
u64 resident_memory();

/// Returns the most bytes that the process has had in memory since it started or called `forget_peak_memory`.
u64 peak_memory();
void forget_peak_memory();

/// Returns the bytes that are left under the limits of the control groups that the file `membership` lists,
/// and of the groups above them. Slurm sets such limits.
u64 memory_in_control_groups(const std::filesystem::path& membership, const std::filesystem::path& mount);

/// Returns the processor time that the same groups allow, rounded up to whole cores.
int cores_in_control_groups(const std::filesystem::path& membership, const std::filesystem::path& mount);

/// Returns Flambeau's folder in the XDG base directory that `variable` names, or else in `under_home` below
/// the user's home. The path is empty if the user has no home.
std::filesystem::path user_folder(const char* variable, const char* under_home);

/// Lets the process have as many files open as the system allows.
void allow_many_files();

/// Adds `steps` to the nice value of this thread, and of those that it starts.
void lower_priority(int steps);

/// Calls `task(i)` for each i below `count`, on up to `threads` threads, the caller's among them.
/// `between` runs on the caller's thread after each of its tasks. The first exception stops the rest.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& task,
                  const std::function<void()>& between = {});

}  // namespace flambeau
