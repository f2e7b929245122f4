// Shared memory by its own 32-bit addresses. In an inner loop these spare the compiler's branches around
// conditional accesses, and its arithmetic on generic pointers.
#pragma once

#include "base/portable.h"

namespace flambeau::cuda {

__device__ __forceinline__ u32 shared_address(const void* pointer) {
    return static_cast<u32>(__cvta_generic_to_shared(pointer));
}

template <class T>
__device__ __forceinline__ T& shared_at(u32 address) {
    return *static_cast<T*>(__cvta_shared_to_generic(address));
}

/// The block's shared memory. Its address passes through memory, or it would be worked out again at each use.
__device__ __forceinline__ u8* shared_memory() {
    extern __shared__ __align__(16) u8 memory[];
    auto* const mailbox = reinterpret_cast<volatile u32*>(memory);
    if (threadIdx.x == 0) *mailbox = shared_address(memory);
    __syncthreads();
    const u32 address = *mailbox;
    __syncthreads();
    return &shared_at<u8>(address);
}

__device__ __forceinline__ void store_if(bool condition, u32 address, u32 value) {
    asm volatile("{ .reg .pred p; setp.ne.u32 p, %0, 0; @p st.shared.u32 [%1], %2; }"
                 :
                 : "r"(static_cast<u32>(condition)), "r"(address), "r"(value));
}

__device__ __forceinline__ void store_if(bool condition, u32 address, u64 value) {
    asm volatile("{ .reg .pred p; setp.ne.u32 p, %0, 0; @p st.shared.u64 [%1], %2; }"
                 :
                 : "r"(static_cast<u32>(condition)), "r"(address), "l"(value));
}

__device__ __forceinline__ void store_if(bool condition, u32 address, uint4 value) {
    asm volatile("{ .reg .pred p; setp.ne.u32 p, %0, 0; @p st.shared.v4.u32 [%1], {%2, %3, %4, %5}; }"
                 :
                 : "r"(static_cast<u32>(condition)), "r"(address), "r"(value.x), "r"(value.y), "r"(value.z),
                   "r"(value.w));
}

/// Makes the compiler keep the value in a register, where it would work it out again at each use.
__device__ __forceinline__ u32 pinned(u32 value) {
    return __shfl_sync(0xffffffffU, value, static_cast<int>(threadIdx.x));
}

template <class T>
__device__ __forceinline__ void copy_together(T* to, const T* from, u32 count) {
    for (u32 i = threadIdx.x; i < count; i += blockDim.x) to[i] = from[i];
}

template <class T>
__device__ __forceinline__ T warp_sum(T value) {
    FLAMBEAU_UNROLL
    for (int distance = 16; distance > 0; distance /= 2)
        value += __shfl_xor_sync(0xffffffffU, value, distance);
    return value;
}

#if __CUDA_ARCH__ >= 800
__device__ __forceinline__ u32 warp_sum(u32 value) {
    return __reduce_add_sync(0xffffffffU, value);
}
#endif

}  // namespace flambeau::cuda
