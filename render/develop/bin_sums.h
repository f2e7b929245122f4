// A histogram's bins in the one form that both back ends and checkpoints share.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "render/develop/histogram.h"

namespace flambeau {

/// Returns how many rows of bins are moved between a back end and a file at a time.
inline int rows_in_a_batch(const Layout& layout) {
    return std::clamp((1 << 17) / layout.width(), 1, layout.height());
}

/// A bin's sums of red, green, blue and alpha, and its extra sum.
using BinSums = std::array<u64, 5>;

/// Copies the sums from `bin` on out of a histogram in the host's memory.
inline void copy_sums(const HistogramView& histogram, u64 bin, std::span<BinSums> run) {
    for (BinSums& sums : run) {
        for (int c = 0; c < 4; ++c) sums[c] = histogram.channel(bin, c);
        sums[4] = histogram.extra != nullptr ? histogram.extra[bin] : 0;
        ++bin;
    }
}

/// Sets the sums from `bin` on. Those bins must be empty.
inline void set_sums(const HistogramView& histogram, u64 bin, std::span<const BinSums> run) {
    for (const BinSums& sums : run) {
        histogram.wide[bin] = {{sums[0], sums[1], sums[2], sums[3]}};
        if (histogram.extra != nullptr) histogram.extra[bin] = sums[4];
        ++bin;
    }
}

}  // namespace flambeau
