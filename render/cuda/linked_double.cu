// Each precision has a file to itself, so that they compile side by side.
#include "render/cuda/linked.cuh"

template const void* flambeau::cuda::linked_kernel<double>(const Kernel& kernel);
template const void* flambeau::cuda::linked_probe<double>();
