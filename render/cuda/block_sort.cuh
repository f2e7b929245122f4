#pragma once

#include "render/cuda/launch.h"

namespace flambeau::cuda {

/// A stable counting sort of the items in a block's hands. Each bucket starts a thread, and if the block has
/// threads enough, a warp. Atomics would be shorter, but their order would decide which generator a walker
/// meets, and renders would not repeat.
template <int Count>
class BlockSort {
public:
    /// Items of this bucket are left out.
    static constexpr u32 no_bucket = sort_buckets;

    /// With more `groups` than buckets, each item gets a thread to itself. There must be a barrier before the
    /// first `sort`.
    __device__ __forceinline__ BlockSort(u8* counts, u32 groups) : counts_(counts), groups_(groups) {
        for (u32 i = threadIdx.x; i < sort_bytes; i += blockDim.x) counts_[i] = 0;
    }

    /// Turns each item's bucket into its place: its thread times `Count`, plus its hand. All threads call
    /// this together, and there must be a barrier between calls.
    __device__ __forceinline__ void sort(u32 (&items)[Count]) const {
        const u32 lane = threadIdx.x % warp_size;
        const u32 warp = threadIdx.x / warp_size;

        // Each lane counts the bucket of its own number. Bit by bit, it finds the lanes whose items are in
        // it.
        u32 members[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) members[n] = __ballot_sync(whole_warp, items[n] != no_bucket);
        FLAMBEAU_UNROLL
        for (u32 bit = 1; bit < sort_buckets; bit *= 2) {
            if (bit >= always_told_apart && bit >= groups_) break;
            const u32 flip = (lane & bit) != 0 ? 0 : whole_warp;
            FLAMBEAU_UNROLL
            for (int n = 0; n < Count; ++n)
                members[n] &= __ballot_sync(whole_warp, (items[n] & bit) != 0) ^ flip;
        }
        u32 ranks[Count];
        u32 earlier_hands[Count];
        u32 in_warp = 0;
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            ranks[n] = __popc(from_lane(members[n], items[n]) & ((1U << lane) - 1));
            earlier_hands[n] = in_warp;
            in_warp += __popc(members[n]);
        }
        // A word holds four warps' counts of one bucket.
        if (lane < groups_)
            counts_[(warp / 4 * sort_buckets + lane) * 4 + warp % 4] = static_cast<u8>(in_warp);
        __syncthreads();

        u32 total = 0;
        u32 earlier = 0;
        FLAMBEAU_UNROLL
        for (u32 i = 0; i < sort_bytes / sort_buckets / 4; ++i) {
            constexpr u32 ones = 0x01010101U;
            const u32 four = reinterpret_cast<const u32*>(counts_)[i * sort_buckets + lane];
            total = __dp4a(four, ones, total);
            earlier = __dp4a(
                four, __funnelshift_lc(ones, 0, 8 * math::max(static_cast<int>(warp - 4 * i), 0)), earlier);
        }
        const u32 stride = groups_ > sort_buckets ? Count : 1;
        const u32 first = Count * first_thread(divide_up<u32>(stride * total, Count)) + stride * earlier;
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n)
            items[n] = from_lane(first + stride * earlier_hands[n], items[n]) + stride * ranks[n];
    }

private:
    // Testing whether the lowest bits are needed would cost more than it saves.
    static constexpr u32 always_told_apart = 4;

    __device__ __forceinline__ static u32 from_lane(u32 value, u32 lane) {
        return __shfl_sync(whole_warp, value, static_cast<int>(lane));
    }

    // Of the lane's bucket, which needs so many.
    __device__ __forceinline__ u32 first_thread(u32 threads) const {
        // The upper half counts whole warps.
        const u32 own = round_up(threads, warp_size) << 16 | threads;
        u32 end = own;
        FLAMBEAU_UNROLL
        for (u32 distance = 1; distance < sort_buckets; distance *= 2) {
            if (distance >= always_told_apart && distance >= groups_) break;
            const u32 below = __shfl_up_sync(whole_warp, end, distance);
            if (threadIdx.x % warp_size >= distance) end += below;
        }
        const bool has_room = from_lane(end, math::min(groups_, sort_buckets) - 1) >> 16 <= blockDim.x;
        return has_room ? (end - own) >> 16 : (end - own) & 0xffffU;
    }

    u8* counts_;
    u32 groups_;
};

}  // namespace flambeau::cuda
