#pragma once

#include "render/cuda/launch.h"
#include "render/cuda/shared_memory.cuh"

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
        u32 ranks[Count];
        const Share share = groups_ <= few_buckets ? count_few(items, ranks) : count_many(items, ranks);
        const u32 stride = groups_ > sort_buckets ? Count : 1;
        const u32 first =
            Count * first_thread(divide_up<u32>(stride * share.total, Count)) + stride * share.earlier;
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) items[n] = from_lane(first, items[n]) + stride * ranks[n];
    }

private:
    // A warp's counts of so many fit in the bytes of one word.
    static constexpr u32 few_buckets = 4;

    // The items in the bucket of the lane's own number: the block's, and those of earlier warps.
    struct Share {
        u32 total, earlier;
    };

    // `ranks` become the items' places among the warp's of the same bucket.
    __device__ __forceinline__ Share count_few(const u32 (&items)[Count], u32 (&ranks)[Count]) const {
        const u32 lane = threadIdx.x % warp_size;
        const u32 warp = threadIdx.x / warp_size;
        u32 own = 0;
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            ranks[n] = own;
            own += __funnelshift_lc(0, 1, 8 * items[n]);
        }
        u32 end = own;
        FLAMBEAU_UNROLL
        for (u32 distance = 1; distance < warp_size; distance *= 2) end = plus_below(end, distance);
        auto* const words = reinterpret_cast<u32*>(counts_);
        if (lane == warp_size - 1) words[warp] = end;
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) ranks[n] = __byte_perm(end - own + ranks[n], 0, 0x4440 | items[n]);
        __syncthreads();

        const auto own_sum = [&](u32 four) FLAMBEAU_INLINE_LAMBDA {
            const u32 low = warp_sum(__byte_perm(four, 0, 0x4140));
            const u32 high = warp_sum(__byte_perm(four, 0, 0x4342));
            return __byte_perm(low, high, 0x10 + 0x22 * (lane % few_buckets)) & 0xffffU;
        };
        return {own_sum(words[lane]), own_sum(lane < warp ? words[lane] : 0)};
    }

    __device__ __forceinline__ Share count_many(const u32 (&items)[Count], u32 (&ranks)[Count]) const {
        const u32 lane = threadIdx.x % warp_size;
        const u32 warp = threadIdx.x / warp_size;

        // Each lane counts the bucket of its own number. Bit by bit, it finds the lanes whose items are in
        // it.
        u32 members[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) members[n] = __ballot_sync(whole_warp, items[n] != no_bucket);
        FLAMBEAU_UNROLL
        for (u32 bit = 1; bit < sort_buckets; bit *= 2) {
            if (bit > few_buckets && bit >= groups_) break;
            const u32 flip = (lane & bit) != 0 ? 0 : whole_warp;
            FLAMBEAU_UNROLL
            for (int n = 0; n < Count; ++n)
                members[n] &= __ballot_sync(whole_warp, (items[n] & bit) != 0) ^ flip;
        }
        u32 in_warp = 0;
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            ranks[n] = __popc(from_lane(members[n], items[n]) & ((1U << lane) - 1));
            if (n != 0) ranks[n] += from_lane(in_warp, items[n]);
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
        return {total, earlier};
    }

    // Adds the value of the lane that is so far below, if there is one.
    __device__ __forceinline__ static u32 plus_below(u32 value, u32 distance) {
        asm volatile(
            "{ .reg .pred p; .reg .u32 below; shfl.sync.up.b32 below|p, %0, %1, 0, -1; @p add.u32 %0, %0, "
            "below; }"
            : "+r"(value)
            : "r"(distance));
        return value;
    }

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
            if (distance >= few_buckets && distance >= groups_) break;
            end = plus_below(end, distance);
        }
        const bool has_room = from_lane(end, math::min(groups_, sort_buckets) - 1) >> 16 <= blockDim.x;
        return has_room ? (end - own) >> 16 : (end - own) & 0xffffU;
    }

    u8* counts_;
    u32 groups_;
};

}  // namespace flambeau::cuda
