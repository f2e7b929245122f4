// Each kernel has a file to itself, so that they compile side by side.
#include "render/cuda/sorted.cuh"

void flambeau::cuda::launch_general(const Launch<float>& launch, const Grid& grid) {
    launch_kernel(walk_sorted<float, AnyEngine>, launch, grid);
}
