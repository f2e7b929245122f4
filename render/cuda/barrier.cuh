#pragma once

#include "render/cuda/launch.h"
#include "render/cuda/shared_memory.cuh"

namespace flambeau::cuda {

/// A barrier for the whole block, in two halves. Other warps need not wait for work done between them.
/// Cards before SM 9.0 cannot sleep on it, and wait at a plain barrier instead.
class SplitBarrier {
public:
#if __CUDA_ARCH__ >= 900
    /// There must be a plain barrier before its first use.
    __device__ __forceinline__ explicit SplitBarrier(u64* state) : address_(shared_address(state)) {
        if (threadIdx.x == 0)
            asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(address_), "r"(blockDim.x) : "memory");
    }

    __device__ __forceinline__ void arrive() {
        asm volatile("mbarrier.arrive.shared.b64 %0, [%1];" : "=l"(token_) : "r"(address_) : "memory");
    }

    __device__ __forceinline__ void wait() const {
        asm volatile(
            "{ .reg .pred done; again: mbarrier.try_wait.shared.b64 done, [%0], %1; @!done bra again; }"
            :
            : "r"(address_), "l"(token_)
            : "memory");
    }

private:
    u32 address_;
    u64 token_ = 0;
#else
    __device__ __forceinline__ explicit SplitBarrier(u64* /*state*/) {}
    __device__ __forceinline__ void arrive() {}
    // NOLINTNEXTLINE(readability-convert-member-functions-to-static)
    __device__ __forceinline__ void wait() const { __syncthreads(); }
#endif
};

/// Returns true in the block's last warp, once all have called it. The others go on without waiting, except
/// on cards before SM 9.0. There a plain barrier comes next, which racecheck overlooks after a mere arrival.
__device__ __forceinline__ bool gather_at_last_warp() {
#if __CUDA_ARCH__ >= 900
    // Returning the condition itself would make a linked kernel spill more, and run a tenth slower.
    if (threadIdx.x + warp_size < blockDim.x) {
        asm volatile("bar.arrive 1, %0;" ::"r"(blockDim.x) : "memory");
        return false;
    }
    asm volatile("bar.sync 1, %0;" ::"r"(blockDim.x) : "memory");
    return true;
#else
    __syncthreads();
    return threadIdx.x + warp_size >= blockDim.x;
#endif
}

}  // namespace flambeau::cuda
