// What this process may use of the machine.
#pragma once

#include <cstddef>
#include <functional>

#include "base/portable.h"

namespace flambeau {

int available_cores();

/// Bytes that can be allocated and touched, given the machine, its control group and the process's limits.
u64 available_memory();

/// Bytes of this process that are in memory now.
u64 resident_memory();

/// Makes this thread, and those that it starts, that much nicer.
void lower_priority(int steps);

/// Calls `task(i)` for each i below `count`, on up to `threads` threads, the caller's among them.
/// `between` runs on the caller's thread after each of its tasks. The first exception stops the rest.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& task,
                  const std::function<void()>& between = {});

}  // namespace flambeau
