// Who runs which xform at each step. Both ways give each walker exactly flam3's chances.
#pragma once

#include <span>
#include <vector>

#include "render/cpu/word_source.h"
#include "render/walker.h"

namespace flambeau::cpu {

/// The walkers in the order of their next xforms.
struct Lineup {
    const u16* order;
    const u32* ends;  ///< Of each xform's part of the order.
};

/// Without xaos: a shuffle, cut among the xforms by their shares.
class Dealer {
public:
    explicit Dealer(std::vector<u32> shares) : shares_(std::move(shares)), ends_(shares_.size()) {}

    Lineup deal(u32 walkers, WordSource& source);

private:
    std::vector<u32> shares_, ends_;
    u32 walkers_ = 0;
    std::vector<u16> shuffles_;  // Each twice in a row, so that it can be read from any place.
};

/// Each walker picks, and they are sorted.
class Sorter {
public:
    Sorter(const Picker& picker, u32 xforms) : picker_(picker), ends_(xforms) {}

    Lineup sort(std::span<const Life> lives, WordSource& source);

private:
    Picker picker_;
    std::vector<u32> ends_, picks_;
    std::vector<u16> order_;
};

}  // namespace flambeau::cpu
