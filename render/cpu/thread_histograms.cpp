#include "render/cpu/thread_histograms.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/system.h"

namespace flambeau::cpu {

u64 ThreadHistograms::bytes_for(const Layout& layout, bool has_extra) {
    return layout.bins() * (sizeof(u64) + sizeof(Bin) + (has_extra ? sizeof(u64) : 0));
}

ThreadHistograms::ThreadHistograms(const Layout& layout, bool has_extra)
    : layout_(layout), wide_(layout.bins()), extra_(has_extra ? layout.bins() : 0) {
    packed_.emplace_back(layout.bins());
}

void ThreadHistograms::prepare(int threads, u64 samples, u64 spare_bytes) {
    const u64 bins = layout_.bins();
    // Clearing and merging a copy costs about as much as adding a sample to each bin.
    u64 wanted = std::clamp<u64>(samples / bins, 1, threads);
    wanted = std::min(wanted, 1 + spare_bytes / (bins * sizeof(u64)));
    if (wanted > packed_.size()) {
        constexpr u64 share_of_memory = 8;
        wanted =
            std::min(wanted, packed_.size() + available_memory() / share_of_memory / (bins * sizeof(u64)));
    }
    while (packed_.size() < wanted) packed_.emplace_back(bins);
    used_ = wanted;
    dirty_ = std::max(dirty_, used_);
    is_shared_ = std::cmp_less(used_, threads);
    free_turns_.resize(threads);
    std::iota(free_turns_.rbegin(), free_turns_.rend(), 0);
}

ThreadHistograms::CopyInUse::CopyInUse(ThreadHistograms& copies) : histograms_(copies) {
    const std::scoped_lock lock(histograms_.mutex_);
    turn_ = histograms_.free_turns_.back();
    histograms_.free_turns_.pop_back();
}

ThreadHistograms::CopyInUse::~CopyInUse() {
    const std::scoped_lock lock(histograms_.mutex_);
    histograms_.free_turns_.push_back(turn_);
}

HistogramView ThreadHistograms::view(std::size_t copy) const {
    return {packed_[copy].data(), wide_.data(), extra_.data(), static_cast<u32>(layout_.width()),
            static_cast<u32>(layout_.height())};
}

HistogramView ThreadHistograms::merged(int threads) {
    constexpr u64 run = 1U << 14;
    const auto merge = [this](std::size_t index) {
        // This mask takes every other digit, with room for its carries.
        constexpr u64 spaced = 0x0000ffff0000ffffULL;
        for (u64 bin = index * run; bin < std::min((index + 1) * run, layout_.bins()); ++bin) {
            u64 halves[2] = {};
            for (std::size_t copy = 0; copy < dirty_; ++copy) {
                const u64 digits = std::exchange(packed_[copy][bin], 0);
                halves[0] += digits & spaced;
                halves[1] += digits >> 16 & spaced;
            }
            packed_[0][bin] = (halves[0] & spaced) | (halves[1] & spaced) << 16;
            if (((halves[0] | halves[1]) & ~spaced) == 0) continue;
            for (int c = 0; c < 4; ++c) wide_[bin].channels[c] += halves[c % 2] >> c / 2 * 32 & 0xffff0000U;
        }
    };
    const std::scoped_lock lock(mutex_);
    if (dirty_ > 1) parallel_for(divide_up(layout_.bins(), run), threads, merge);
    dirty_ = 1;
    return view(0);
}

void ThreadHistograms::clear() {
    for (std::size_t copy = 0; copy < dirty_; ++copy) packed_[copy].clear();
    wide_.clear();
    extra_.clear();
    dirty_ = 1;
}

}  // namespace flambeau::cpu
