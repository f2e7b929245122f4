// Adds a guided render's samples to a histogram that all threads share. Five atomic additions for each would
// be slow, so a thread gathers them by stripes of bins, and locks a stripe to add many at once.
#pragma once

#include <array>
#include <mutex>
#include <vector>

#include "render/develop/weighted_sample.h"

namespace flambeau::cpu {

struct SharedHistogram {
    static constexpr u32 stripes = 16;

    HistogramView sums;
    std::array<std::mutex, stripes> locks{};
};

class WeightedPlotter {
public:
    explicit WeightedPlotter(SharedHistogram& shared) : shared_(shared) {}

    const HistogramView& histogram() const { return shared_.sums; }

    void add(const WeightedSample& sample) {
        constexpr u32 bins_in_a_run = 64;
        constexpr std::size_t most_waiting = 256;
        const u32 stripe = sample.bin / bins_in_a_run % SharedHistogram::stripes;
        waiting_[stripe].push_back(sample);
        if (waiting_[stripe].size() == most_waiting) flush(stripe);
    }

    void flush() {
        for (u32 stripe = 0; stripe < SharedHistogram::stripes; ++stripe) flush(stripe);
    }

private:
    void flush(u32 stripe) {
        const HistogramView sums = shared_.sums;
        const std::scoped_lock lock(shared_.locks[stripe]);
        for (const WeightedSample& sample : waiting_[stripe])
            sample.add_to(sums, [](u64& sum, u64 amount) { sum += amount; });
        waiting_[stripe].clear();
    }

    SharedHistogram& shared_;
    std::array<std::vector<WeightedSample>, SharedHistogram::stripes> waiting_;
};

}  // namespace flambeau::cpu
