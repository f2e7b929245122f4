// The kernel for any flame. Each walker picks its own xform, and the block then sorts its walkers by the
// xform's group, each group from the start of a warp, so no warp diverges.
#pragma once

#include "render/cuda/stepper.cuh"

namespace flambeau::cuda {

/// A stable counting sort. Atomics would be shorter, but their order would decide which generator a walker
/// meets, and renders would not repeat.
class BlockSort {
public:
    __device__ explicit BlockSort(u8* counts) : counts_(counts) {
        for (u32 i = threadIdx.x; i < sort_buckets * warps; i += blockDim.x) counts_[i] = 0;
    }

    /// The thread's place in the order. All threads call this together; one with nothing to sort passes
    /// `sort_buckets`. There must be a barrier between calls.
    __device__ __forceinline__ u32 place(u32 bucket) const {
        constexpr u32 all = 0xffffffffU;
        const u32 lane = threadIdx.x % warp_size;
        const u32 warp = threadIdx.x / warp_size;
        const u32 own = lane % sort_buckets;

        // Bit by bit, the lanes whose bucket is `own`.
        u32 members = __ballot_sync(all, bucket < sort_buckets);
        FLAMBEAU_UNROLL
        for (u32 bit = 1; bit < sort_buckets; bit *= 2) {
            const u32 set = __ballot_sync(all, (bucket & bit) != 0);
            members &= (own & bit) != 0 ? set : ~set;
        }
        if (lane < sort_buckets) counts_[own * warps + warp] = static_cast<u8>(__popc(members));
        const u32 rank = __popc(__shfl_sync(all, members, static_cast<int>(bucket)) & ((1U << lane) - 1));
        __syncthreads();

        // Two lanes add up each bucket's counts: all of them, and those of earlier warps.
        const u32 first_warp = lane / sort_buckets * (warps / 2);
        const uint4 loaded = *reinterpret_cast<const uint4*>(&counts_[own * warps + first_warp]);
        const u32 fours[] = {loaded.x, loaded.y, loaded.z, loaded.w};
        u32 total = 0;
        u32 earlier = 0;
        FLAMBEAU_UNROLL
        for (u32 i = 0; i < 4; ++i) {
            constexpr u32 ones = 0x01010101U;
            const int before = math::clamp(static_cast<int>(warp - first_warp - 4 * i), 0, 4);
            total = __dp4a(fours[i], ones, total);
            earlier = __dp4a(fours[i], __funnelshift_lc(ones, 0, 8 * before), earlier);
        }
        u32 both = total << 16 | earlier;
        both += __shfl_xor_sync(all, both, sort_buckets);

        const u32 padded = round_up(both >> 16, warp_size);
        u32 end = padded;
        FLAMBEAU_UNROLL
        for (u32 distance = 1; distance < sort_buckets; distance *= 2) {
            const u32 below = __shfl_up_sync(all, end, distance, sort_buckets);
            if (own >= distance) end += below;
        }
        return __shfl_sync(all, end - padded + (both & 0xffffU), static_cast<int>(bucket)) + rank;
    }

private:
    static constexpr u32 warps = most_threads / warp_size;
    static_assert(warps == 2 * sort_buckets);
    u8* counts_;
};

template <class Real, class Engine>
__global__ __launch_bounds__(most_threads, 1) void walk_sorted(const __grid_constant__ Launch<Real> launch) {
    u8* const shared = shared_memory();
    Stepper<1, Real, Engine> stepper(launch, shared);
    const Instant<Real>& instant = stepper.instant;
    auto* const table = reinterpret_cast<Walker<Real>*>(shared + launch.shared.walkers);
    auto* const picks = reinterpret_cast<u16*>(shared + launch.shared.extra);
    const BlockSort sort(reinterpret_cast<u8*>(picks + most_threads));
    table[threadIdx.x] = {};
    picks[threadIdx.x] = 0;
    Walker<Real> walkers[] = {stepper.fetch(threadIdx.x)};
    Walker<Real>& own = walkers[0];

    const auto move = [&]() __attribute__((always_inline)) {
        u32 picked = pick_xform(instant, launch.program.aliases, own.life, stepper.engine());
        if (instant.group_count > 1) {
            const u32 group = launch.program.xforms[instant.first_xform + picked].group;
            const u32 place = sort.place(own.life.is_over() ? sort_buckets : group % sort_buckets);
            if (!own.life.is_over()) {
                table[place] = own;
                picks[place] = static_cast<u16>(picked);
            }
            __syncthreads();
            own = table[threadIdx.x];
            table[threadIdx.x].life = {};
            picked = picks[threadIdx.x];
        }
        if (!own.life.is_over()) stepper.step(picked, walkers);
    };
    const auto play = [&](u32 steps) __attribute__((always_inline)) {
        for (u32 i = 0; i < steps; ++i) stepper.plot(walkers, move);
    };
    stepper.run([](u32 /*steps*/) {}, play, [&] { return !own.life.is_over(); });
    stepper.parked(threadIdx.x) = own;
}

}  // namespace flambeau::cuda
