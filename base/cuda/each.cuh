#pragma once

#include "base/cuda/runtime.h"
#include "base/portable.h"

namespace flambeau::cuda {

template <class Action>
__global__ void each_kernel(u64 count, Action action) {
    const u64 index = u64{blockIdx.x} * blockDim.x + threadIdx.x;
    if (index < count) action(index);
}

/// Launches a thread to call `action(i)` for each i below `count`, and does not wait.
template <class Action>
void each(u64 count, Action action) {
    constexpr u64 threads = 256;
    if (count == 0) return;
    each_kernel<<<static_cast<u32>(divide_up(count, threads)), threads>>>(count, action);
    check(cudaGetLastError(), "launching a kernel");
}

}  // namespace flambeau::cuda
