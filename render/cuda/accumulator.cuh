// A thread's way into the histogram. Every sum is an exact integer, so the order of the additions cannot
// matter, and none saturates.
//
// A sample is one 64-bit atomic addition to four 16-bit digits. The addition returns the old digits, so the
// thread that makes one overflow knows it, and moves the carry to the 64-bit sums.
//
// Additions to one address queue up, so each block also keeps hot bins in shared memory. Before each round of
// steps every thread nominates the bin that it last hit; the hotter a bin, the surer it is of a place.
#pragma once

#include "render/cuda/launch.h"

namespace flambeau::cuda {

/// An addition that is on its way.
struct Addition {
    u64 old, added;
    u32 bin;

    /// No digit of a sample reaches 2^15, so a digit overflowed exactly if its top bit is among these.
    __device__ __forceinline__ u64 fallen() const { return old & ~(old + added); }
};

class Accumulator {
public:
    __device__ __forceinline__ Accumulator(const HistogramView& histogram, const SharedLayout& layout,
                                           u8* shared)
        : histogram_(histogram),
          entries_(layout.cache_entries),
          cache_(reinterpret_cast<HotBin*>(shared + layout.cache)) {
        for (u32 entry = threadIdx.x; entry < entries_; entry += blockDim.x) cache_[entry] = {no_bin, {}};
    }

    /// All threads call this together.
    __device__ __forceinline__ void begin_round() {
        __syncthreads();
        if (nominee_ != no_bin) atomicCAS(&entry_for(nominee_).bin, no_bin, nominee_);
        __syncthreads();
    }

    /// All threads call this together.
    __device__ __forceinline__ void end_round() {
        __syncthreads();
        for (u32 entry = threadIdx.x; entry < entries_; entry += blockDim.x) {
            const HotBin hot = cache_[entry];
            if (hot.bin == no_bin) continue;
            cache_[entry] = {no_bin, {}};
            FLAMBEAU_UNROLL
            for (int c = 0; c < 4; ++c) {
                if (hot.sums[c] != 0) atomicAdd(&histogram_.wide[hot.bin].channels[c], u64{hot.sums[c]});
            }
        }
    }

    /// Adds each sample `counts` times, which may be none. The result must be passed to `settle`, as late as
    /// possible.
    template <int Count>
    __device__ __forceinline__ void add(const u32 (&bins)[Count], const Sample (&samples)[Count],
                                        const u32 (&counts)[Count], Addition (&additions)[Count]) {
        bool is_hot[Count];
        bool any_hot = false;
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            is_hot[n] = counts[n] != 0 && entry_for(bins[n]).bin == bins[n];
            any_hot |= is_hot[n];
            nominee_ = counts[n] != 0 ? bins[n] : nominee_;
        }
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            const u32 sent = is_hot[n] ? 0 : counts[n];
            additions[n].bin = bins[n];
            additions[n].added =
                bit_cast<u64>(Sample{samples[n].red_green * sent, samples[n].blue_alpha * sent});
            // `old` is left undefined when nothing is added. Given a value, it would be copied, and so waited
            // for.
            asm volatile("{ .reg .pred p; setp.ne.u32 p, %3, 0; @p atom.global.add.u64 %0, [%1], %2; }"
                         : "=l"(additions[n].old)
                         : "l"(histogram_.packed + bins[n]), "l"(additions[n].added), "r"(sent));
        }
        if (any_hot) {
            FLAMBEAU_UNROLL
            for (int n = 0; n < Count; ++n) {
                if (!is_hot[n]) continue;
                FLAMBEAU_UNROLL
                for (int c = 0; c < 4; ++c)
                    atomicAdd(&entry_for(bins[n]).sums[c], samples[n].channel(c) * counts[n]);
            }
        }
    }

    /// Makes the carries.
    template <int Count>
    __device__ __forceinline__ void settle(const Addition (&additions)[Count]) const {
        u32 any = 0;
        FLAMBEAU_UNROLL
        for (const Addition& addition : additions)
            any |= static_cast<u32>(addition.fallen() | addition.fallen() >> 32);
        if ((any & top_bits) == 0) return;
        FLAMBEAU_UNROLL
        for (const Addition& addition : additions) carry(addition);
    }

private:
    static constexpr u32 top_bits = 0x80008000U;

    __device__ __forceinline__ HotBin& entry_for(u32 bin) const {
        return cache_[multiply_high(bin * 0x9e3779b1U, entries_)];
    }

    __device__ __forceinline__ void carry(const Addition& addition) const {
        const u64 fallen = addition.fallen();
        // One bit for each digit: bits 0 and 16 for the first two, 1 and 17 for the others.
        u32 carries =
            (static_cast<u32>(fallen) & top_bits) >> 15 | (static_cast<u32>(fallen >> 32) & top_bits) >> 14;
        while (carries != 0) {
            const u32 bit = 31 - __clz(static_cast<int>(carries));
            carries ^= 1U << bit;
            const u32 digit = bit % 16 * 2 + bit / 16;
            u64* const sum = &histogram_.wide[addition.bin].channels[digit];
            atomicAdd(sum, 1ULL << 16);
            // The carry went into the next digit, where it does not belong.
            if (digit < 3) atomicAdd(sum + 1, ~0ULL);
        }
    }

    const HistogramView& histogram_;
    u32 entries_;
    HotBin* cache_;
    u32 nominee_ = no_bin;
};

}  // namespace flambeau::cuda
