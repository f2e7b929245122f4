// Each kernel has a file to itself, so that they compile side by side.
#include "render/cuda/dealt.cuh"
#include "render/cuda/inlined.cuh"
#include "render/cuda/kernels.h"

const void* flambeau::cuda::inlined_dealt_kernel() {
    return reinterpret_cast<const void*>(dealt_entry<float, Inlined>);
}
