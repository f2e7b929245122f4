// Each kernel has a file to itself, so that they compile side by side.
#include "render/cuda/dealt.cuh"
#include "render/cuda/interpreter.cuh"
#include "render/cuda/kernels.h"

namespace flambeau::cuda {
namespace {

__global__ __launch_bounds__(dealt_threads, 1) void walk(const __grid_constant__ Launch<float> launch) {
    walk_dealt<Interpreted>(launch);
}

}  // namespace

const void* dealt_kernel() {
    return reinterpret_cast<const void*>(walk);
}

}  // namespace flambeau::cuda
