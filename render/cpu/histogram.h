// One histogram for all threads. Its sums are integers, so the order of the additions cannot matter.
#pragma once

#include <array>
#include <atomic>
#include <mutex>
#include <vector>

#include "render/cpu/pages.h"
#include "render/layout.h"
#include "render/walker.h"

namespace flambeau::cpu {

struct Histogram {
    /// Runs of bins are dealt to stripes, each with a lock, so that a bright region is not all behind one.
    static constexpr u32 stripes = 32;
    static constexpr u32 stripe_of(u32 bin) { return (bin >> 6) * 0x9e3779b1U >> 27; }

    Pages<Bin> bins;
    Pages<u64> hidden_hits;  ///< Null unless the palette is translucent.
    std::array<std::mutex, stripes> locks;
};

/// One thread's way into the histogram. It queues samples by stripe, to take a lock seldom and to prefetch.
class Plotter {
public:
    explicit Plotter(Histogram& histogram)
        : histogram_(histogram), queues_(std::size_t{Histogram::stripes} * depth) {}

    FLAMBEAU_INLINE void plot(u32 bin, Sample sample, u32 weight) {
        const u32 stripe = Histogram::stripe_of(bin);
        queues_[stripe * depth + lengths_[stripe]] = {bin, sample};
        if (++lengths_[stripe] == depth) flush(stripe);
        if (histogram_.hidden_hits.data() != nullptr) {
            std::atomic_ref(histogram_.hidden_hits[bin])
                .fetch_add(sample.hidden_hit(weight), std::memory_order_relaxed);
        }
    }

    void flush() {
        for (u32 stripe = 0; stripe < Histogram::stripes; ++stripe) flush(stripe);
    }

private:
    static constexpr u32 depth = 256;

    struct Queued {
        u32 bin;
        Sample sample;
    };

    void flush(u32 stripe) {
        constexpr u32 ahead = 24;
        const Queued* const queue = &queues_[std::size_t{stripe} * depth];
        const u32 length = lengths_[stripe];
        Bin* const bins = histogram_.bins.data();
        const std::scoped_lock lock(histogram_.locks[stripe]);
        for (u32 i = 0; i < length; ++i) {
            if (i + ahead < length) __builtin_prefetch(bins + queue[i + ahead].bin, 1);
            const Queued queued = queue[i];
            for (int c = 0; c < 4; ++c) bins[queued.bin].channels[c] += queued.sample.channel(c);
        }
        lengths_[stripe] = 0;
    }

    Histogram& histogram_;
    std::vector<Queued> queues_;
    std::array<u32, Histogram::stripes> lengths_{};
};

}  // namespace flambeau::cpu
