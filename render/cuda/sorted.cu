// Each kernel has a file to itself, so that they compile side by side.
#include "render/cuda/inlined.cuh"
#include "render/cuda/kernels.h"
#include "render/cuda/sorted.cuh"

const void* flambeau::cuda::inlined_sorted_kernel() {
    return reinterpret_cast<const void*>(sorted_entry<float, rng::Mwc, Inlined>);
}
