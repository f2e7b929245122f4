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
        const u32 lane = threadIdx.x % warp_size;
        const u32 warp = threadIdx.x / warp_size;
        const u32 own = lane % sort_buckets;

        // Bit by bit, the lanes whose bucket is `own`.
        u32 members = __ballot_sync(whole_warp, bucket < sort_buckets);
        FLAMBEAU_UNROLL
        for (u32 bit = 1; bit < sort_buckets; bit *= 2) {
            const u32 set = __ballot_sync(whole_warp, (bucket & bit) != 0);
            members &= (own & bit) != 0 ? set : ~set;
        }
        if (lane < sort_buckets) counts_[own * warps + warp] = static_cast<u8>(__popc(members));
        const u32 rank =
            __popc(__shfl_sync(whole_warp, members, static_cast<int>(bucket)) & ((1U << lane) - 1));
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
        both += __shfl_xor_sync(whole_warp, both, sort_buckets);

        const u32 padded = round_up(both >> 16, warp_size);
        u32 end = padded;
        FLAMBEAU_UNROLL
        for (u32 distance = 1; distance < sort_buckets; distance *= 2) {
            const u32 below = __shfl_up_sync(whole_warp, end, distance, sort_buckets);
            if (own >= distance) end += below;
        }
        return __shfl_sync(whole_warp, end - padded + (both & 0xffffU), static_cast<int>(bucket)) + rank;
    }

private:
    static constexpr u32 warps = most_threads / warp_size;
    static_assert(warps == 2 * sort_buckets);
    u8* counts_;
};

template <class Real, class Engine, class Code>
__device__ __forceinline__ void walk_sorted(const Launch<Real>& launch) {
    using SomeWalker = Code::Walker;
    u8* const shared = shared_memory();
    Stepper<1, Real, Engine, Code> stepper(launch, shared);
    const Instant<Real>& instant = stepper.instant;
    const XformCode<Real>* const xforms = launch.program.xforms + instant.first_xform;
    auto* const table = reinterpret_cast<SomeWalker*>(shared + launch.shared.walkers);
    auto* const picks = reinterpret_cast<u16*>(shared + launch.shared.extra);
    const BlockSort sort(reinterpret_cast<u8*>(picks + most_threads));
    const Picker picker = Picker::of(instant, launch.program.aliases);
    table[threadIdx.x] = {};
    picks[threadIdx.x] = 0;
    SomeWalker own = stepper.fetch(threadIdx.x);

    const auto play = [&](u32 first, u32 end) FLAMBEAU_INLINE_LAMBDA {
        const auto logging = stepper.plotter.lane();
        for (u32 i = first; i < end; ++i) {
            u32 picked = picker.pick(own.life, stepper.engine());
            if (instant.group_count > 1) {
                const u32 place =
                    sort.place(own.life.is_over() ? sort_buckets : xforms[picked].group % sort_buckets);
                if (!own.life.is_over()) {
                    table[place] = own;
                    picks[place] = static_cast<u16>(picked);
                }
                __syncthreads();
                own = table[threadIdx.x];
                table[threadIdx.x].life = {};
                picked = picks[threadIdx.x];
            }
            const bool is_alive = !own.life.is_over();
            const XformCode<Real>& xform = xforms[picked];
            const u32 weight = xform.before.weight;
            SomeWalker walkers[] = {own};
            if (is_alive) {
                Code::with_steps(stepper.program, xform, [&](const auto& steps) FLAMBEAU_INLINE_LAMBDA {
                    stepper.step(xform, steps, picked, true, walkers);
                });
            }
            own = walkers[0];
            stepper.plot(picked, weight, weight == full_weight ? logging : logging.spilling(), is_alive,
                         walkers);
        }
    };
    stepper.run([](u32 /*steps*/) {}, play, [&] { return !own.life.is_over(); });
    stepper.parked(threadIdx.x) = own;
}

template <class Real, class Engine, class Code>
__global__ __launch_bounds__(most_threads, 1) void sorted_entry(const __grid_constant__ Launch<Real> launch) {
    walk_sorted<Real, Engine, Code>(launch);
}

}  // namespace flambeau::cuda
