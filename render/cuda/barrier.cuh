#pragma once

#include "render/cuda/shared_memory.cuh"

namespace flambeau::cuda {

/// A barrier for the whole block, in two halves. What a warp does between them, the others need not wait for.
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

}  // namespace flambeau::cuda
