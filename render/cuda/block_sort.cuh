// A stable counting sort of a block's walkers by their next xforms. Atomics would be shorter, but their order
// would decide which generator a walker meets, and renders would not repeat.
//
// Each warp counts its own walkers. The last warp then gives each xform a range of cells and of threads,
// while the others go on with their step. The cells are dealt to the threads in turn, so walkers that come
// from one thread go to different ones.
#pragma once

#include "render/cuda/barrier.cuh"
#include "render/cuda/launch.h"
#include "render/cuda/shared_memory.cuh"

namespace flambeau::cuda {

/// The sort of one block, whose threads have `Count` items each.
template <int Count>
class BlockSort {
public:
    /// The cell of a vacant item. The sort puts no walker there.
    static constexpr u32 vacant = 0;

    /// A thread's walkers, once they are sorted. Its vacant items come last.
    struct Share {
        u32 xform;
        u32 walkers;
        u32 cells[Count];
    };

    /// `memory` has the `sorting`'s bytes, and starts as zeros. All threads call this together.
    __device__ __forceinline__ BlockSort(const Sorting& sorting, u8* memory)
        : sorting_(sorting),
          xforms_(reinterpret_cast<u16*>(memory)),
          buckets_(reinterpret_cast<Bucket*>(xforms_ + walk_threads)),
          own_count_(pinned(shared_address(buckets_->counts) + threadIdx.x / warp_size)),
          own_subrange_(pinned(shared_address(buckets_->subranges + threadIdx.x / warp_size / 4))),
          earlier_warps_(pinned(__funnelshift_lc(each_byte, 0, 8 * (threadIdx.x / warp_size % 4)))) {}

    /// Marks where groups start. Call it once, before the first sort. A group's xforms must be consecutive.
    template <class GroupOf>
    __device__ __forceinline__ void mark_groups(const GroupOf& group_of) const {
        const u32 shift = sorting_.bucket_shift;
        for (u32 i = 1 + threadIdx.x; i < sorting_.buckets; i += blockDim.x)
            buckets_[i].starts_group = group_of(i << shift) != group_of((i - 1) << shift) ? 1 : 0;
    }

    /// Counts `walkers` of the thread's walkers, and returns the first one's rank among the warp's walkers of
    /// that xform. All threads of a warp call this together, once or more for each sort.
    __device__ __forceinline__ u32 count(u32 xform, u32 walkers, bool is_first_call = true) const {
        static_assert(Count <= 3);
        const u32 bucket = xform >> sorting_.bucket_shift;
        u8& counted = shared_at<u8>(own_count_ + bucket * sizeof(Bucket));
        const u32 odd = __ballot_sync(whole_warp, (walkers & 1) != 0);
        const u32 several = Count > 1 ? __ballot_sync(whole_warp, walkers >= 2) : 0;
        u32 peers = lanes_alike<0, 4>(bucket);
        if (sorting_.buckets > 16) peers &= lanes_alike<4, 7>(bucket);
        static_assert(most_buckets <= 1U << 7);
        const u32 lane = threadIdx.x % warp_size;
        const u32 below = peers & ((1U << lane) - 1);
        u32 rank = __popc(below & odd) + 2 * __popc(below & several);
        if (!is_first_call) {
            __syncwarp();
            rank += counted;
            __syncwarp();
        }
        if (peers >> lane == 1) counted = static_cast<u8>(rank + walkers);
        return rank;
    }

    /// Gives each xform its range. All threads call this once they have counted, and the last warp does the
    /// work. There must be a barrier before `send`, and another before `share`.
    __device__ __forceinline__ void lay_out() const {
        if (!gather_at_last_warp()) return;
        Free free{vacant + 1, sorting_.spare_threads};
        _Pragma("unroll 1") for (u32 first = 0; first < sorting_.buckets; first += warp_size)
            lay_out(first + threadIdx.x % warp_size, free);
    }

    /// Tells the threads that will get these walkers their xform, and returns the walkers' first cell. The
    /// walkers must have been counted together.
    __device__ __forceinline__ u32 send(u32 xform, u32 rank, u32 walkers) const {
        const u32 bucket = xform >> sorting_.bucket_shift;
        const Subrange subrange = shared_at<Subrange>(own_subrange_ + bucket * sizeof(Bucket));
        const Range range = buckets_[bucket].range;
        const u32 cell = __dp4a(subrange.counts, earlier_warps_, rank + subrange.first_cell);
        const u32 thread = cell - range.first_cell + range.first_thread;
        // A thread is told by whoever fills its first cell.
        const int firsts = math::min(static_cast<int>(range.first_thread + range.threads - thread),
                                     static_cast<int>(walkers));
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            if (n < firsts) xforms_[thread + n] = static_cast<u16>(xform);
        }
        return cell;
    }

    /// Returns the thread's walkers. A thread with none keeps an earlier sort's xform, but is outside its
    /// range.
    __device__ __forceinline__ Share share() const {
        Share share{};
        share.xform = xforms_[threadIdx.x];
        const Range range = buckets_[share.xform >> sorting_.bucket_shift].range;
        const u32 turn = threadIdx.x - range.first_thread;
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            const u32 cell = range.first_cell + turn + n * range.threads;
            const bool holds = both(turn < range.threads, n == 0 || cell < range.end_cell);
            share.cells[n] = holds ? cell : vacant;
            share.walkers += holds ? 1 : 0;
        }
        return share;
    }

private:
    static constexpr u32 each_byte = 0x01010101U;
    static constexpr u32 subrange_count = walk_threads / warp_size / 4;

    struct alignas(16) Range {
        u32 first_thread, threads, first_cell, end_cell;
    };

    // The cells of a range that four warps fill.
    struct alignas(8) Subrange {
        u32 counts;  // The four warps' counts, a byte each.
        u32 first_cell;
    };

    struct Bucket {
        Range range;
        Subrange subranges[subrange_count];
        u32 counts[subrange_count];  // The warps' counts, a byte each.
        u32 starts_group;
    };
    static_assert(sizeof(Bucket) == bucket_bytes);

    struct Free {
        u32 next;   // The next free thread in the upper 16 bits, and the next free cell in the lower.
        u32 spare;  // The threads that may yet be left idle.
    };

    // The lanes whose values have the same bits from `First` to before `End`.
    template <int First, int End>
    __device__ __forceinline__ static u32 lanes_alike(u32 value) {
        u32 lanes = whole_warp;
        FLAMBEAU_UNROLL
        for (int bit = First; bit < End; ++bit) {
            const int own = static_cast<int>(value << (31 - bit)) >> 31;
            lanes &= ~(__ballot_sync(whole_warp, own) ^ own);
        }
        return lanes;
    }

    // Lays out 32 buckets, one in each lane.
    __device__ __forceinline__ void lay_out(u32 index, Free& free) const {
        Bucket bucket = buckets_[index];
        u32 walkers = 0;
        FLAMBEAU_UNROLL
        for (u32 i = 0; i < subrange_count; ++i) {
            bucket.subranges[i] = {bucket.counts[i], walkers};
            walkers = __dp4a(bucket.counts[i], each_byte, walkers);
            bucket.counts[i] = 0;
        }
        // Even a short range has a thread for each item, or its walkers would stay together and fall on one
        // point.
        const u32 threads = sorting_.shares_threads
                                ? math::max(divide_up<u32>(walkers, Count), math::min<u32>(walkers, Count))
                                : walkers;
        const u32 size = threads << 16 | walkers;
        u32 end = size;
        FLAMBEAU_UNROLL
        for (u32 distance = 1; distance < warp_size; distance *= 2) end = plus_below(end, distance);
        u32 first = free.next + end - size;
        // A group starts a warp, which then does not diverge.
        for (u32 rest = __ballot_sync(whole_warp, bucket.starts_group != 0); rest != 0; rest &= rest - 1) {
            const u32 lane = __ffs(static_cast<int>(rest)) - 1;
            const u32 wanted = (0U - from_lane(first >> 16, lane)) % warp_size;
            const u32 idle = wanted <= free.spare ? wanted : 0;
            free.spare -= idle;
            first += threadIdx.x % warp_size >= lane ? idle << 16 : 0;
        }
        const u32 first_cell = first & 0xffffU;
        bucket.range = {first >> 16, threads, first_cell, first_cell + walkers};
        FLAMBEAU_UNROLL
        for (Subrange& subrange : bucket.subranges) subrange.first_cell += first_cell;
        buckets_[index] = bucket;
        free.next = from_lane(first + size, warp_size - 1);
    }

    // Adds the value of the lane that is `distance` below, if there is one.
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

    const Sorting& sorting_;
    u16* xforms_;  // The xform of each thread.
    Bucket* buckets_;
    u32 own_count_, own_subrange_;  // The addresses of the warp's count and subrange in bucket 0.
    u32 earlier_warps_;             // A 1 in the byte of each earlier warp of the subrange.
};

}  // namespace flambeau::cuda
