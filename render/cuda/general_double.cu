// Each kernel has a file to itself, so that they compile side by side.
#include "render/cuda/general.cuh"
#include "render/cuda/kernels.h"

const void* flambeau::cuda::general_double_kernel() {
    return reinterpret_cast<const void*>(sorted_entry<double, AnyEngine, General<double>>);
}
