// Each kernel has a file to itself, so that they compile side by side.
#include "render/cuda/kernels.h"
#include "render/cuda/sorted.cuh"

const void* flambeau::cuda::general_double_kernel() {
    return reinterpret_cast<const void*>(sorted_entry<double, AnyEngine, InterpretedApart>);
}
