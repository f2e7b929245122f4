// Each kernel has a file to itself, so that they compile side by side.
#include "render/cuda/guided.cuh"
#include "render/cuda/inlined.cuh"

const void* flambeau::cuda::inlined_guided_kernel() {
    return reinterpret_cast<const void*>(guided_entry<float, rng::Mwc, Inlined>);
}
