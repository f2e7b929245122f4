// The direct way into the histogram, for samples that are not logged. An atomic addition returns the old
// digits, so the thread that makes one overflow knows it.
//
// Additions to one address queue up, so a block first sums what it can in a small cache. The first bin to ask
// for an entry gets it, and the hotter a bin, the surer it is to be first.
#pragma once

#include "render/cuda/launch.h"
#include "render/cuda/shared_memory.cuh"

namespace flambeau::cuda {

/// Moves the carries out of a word of digits to the 64-bit sums of its channels, times `factor`.
template <class Word>
__device__ __forceinline__ void make_carries(Word fallen, u64* sums, u64 factor = 1) {
    for_each_carry(fallen, [&](u32 digit, u64 amount) { atomicAdd(&sums[digit], amount * factor); });
}

/// Returns how many times a sample counts, if its cell has that chance.
__device__ __forceinline__ u32 factor_of(u32 chance) {
    return __float2uint_rn(__fdividef(certain, static_cast<float>(chance)));
}

/// Adds to the count of landed samples. All threads of a warp call this together.
__device__ __forceinline__ void count_landed(u64 samples, Counters& counters) {
    const u64 sum = warp_sum(samples);
    if (threadIdx.x % warp_size == 0 && sum != 0) atomicAdd(&counters.landed, sum);
}

class Accumulator {
public:
    /// Empties the cache. There must be a barrier before the first `add`.
    __device__ __forceinline__ static void clear(HotBin* cache, u32 entries) {
        for (u32 entry = threadIdx.x; entry < entries; entry += blockDim.x) cache[entry] = {no_bin, {}};
    }

    __device__ __forceinline__ Accumulator(const HistogramView& histogram, HotBin* cache, u32 entries)
        : histogram_(histogram), cache_(cache), entries_(entries) {}

    /// Returns the sample, which has that weight, multiplied by `factor`. Its hidden hits are added now.
    __device__ __forceinline__ Sample scaled(u32 bin, Sample sample, u32 weight, u32 factor) const {
        if (histogram_.extra != nullptr)
            atomicAdd(&histogram_.extra[bin], u64{sample.hidden_hit(weight) * factor});
        return {sample.red_green * factor, sample.blue_alpha * factor};
    }

    /// Adds the samples, except those of `no_bin`. Several at once share the wait for the old digits.
    template <int Count>
    __device__ __forceinline__ void add(const u32 (&bins)[Count], const Sample (&samples)[Count]) const {
        u64 old[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n)
            old[n] = bins[n] == no_bin || add_to_cache(bins[n], samples[n]) ? 0 : send(bins[n], samples[n]);
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) settle(bins[n], samples[n], old[n]);
    }

    /// Empties the cache into the histogram. All threads call this together.
    __device__ __forceinline__ void flush() const {
        __syncthreads();
        for (u32 entry = threadIdx.x; entry < entries_; entry += blockDim.x) {
            const HotBin hot = cache_[entry];
            if (hot.bin == no_bin) continue;
            cache_[entry] = {no_bin, {}};
            const auto& [red, green, blue, alpha] = hot.sums;
            if ((red | green | blue | alpha) < 0x8000) {
                const Sample sum{red | green << 16, blue | alpha << 16};
                settle(hot.bin, sum, send(hot.bin, sum));
                continue;
            }
            FLAMBEAU_UNROLL
            for (int c = 0; c < 4; ++c) atomicAdd(&histogram_.wide[hot.bin].channels[c], u64{hot.sums[c]});
        }
    }

private:
    __device__ __forceinline__ bool add_to_cache(u32 bin, Sample sample) const {
        if (entries_ == 0) return false;
        HotBin& entry = cache_[multiply_high(bin * 0x9e3779b1U, entries_)];
        const u32 holder = atomicCAS(&entry.bin, no_bin, bin);
        if (holder != no_bin && holder != bin) return false;
        FLAMBEAU_UNROLL
        for (int c = 0; c < 4; ++c) atomicAdd(&entry.sums[c], sample.channel(c));
        return true;
    }

    __device__ __forceinline__ u64 send(u32 bin, Sample sample) const {
        return atomicAdd(&histogram_.packed[bin], bit_cast<u64>(sample));
    }

    __device__ __forceinline__ void settle(u32 bin, Sample sample, u64 old) const {
        const u64 fallen = fallen_bits(old, bit_cast<u64>(sample));
        if (fallen != 0) make_carries(fallen, histogram_.wide[bin].channels);
    }

    const HistogramView& histogram_;
    HotBin* cache_;
    u32 entries_;
};

}  // namespace flambeau::cuda
