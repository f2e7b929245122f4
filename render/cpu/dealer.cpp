#include "render/cpu/dealer.h"

#include <algorithm>
#include <numeric>

#include "render/cpu/isa.h"

namespace flambeau::cpu {

Lineup Dealer::deal(u32 walkers, WordSource& source) {
    // The place at which a shuffle is read makes the chances right. Several keep pairs of walkers from
    // meeting in a pattern.
    constexpr u32 shuffle_count = 4;
    if (walkers != walkers_) {
        walkers_ = walkers;
        shuffles_.resize(std::size_t{2} * shuffle_count * walkers);
        for (u16* shuffle = shuffles_.data(); shuffle != std::to_address(shuffles_.end());
             shuffle += 2 * walkers) {
            std::iota(shuffle, shuffle + walkers, 0);
            rng::shuffle(source, shuffle, walkers);
            std::copy_n(shuffle, walkers, shuffle + walkers);
        }
    }
    const u32 cut = source() >> (32 - pick_bits);
    u32 sum = 0;
    for (std::size_t i = 0; i < shares_.size(); ++i)
        ends_[i] = ((sum += shares_[i]) * walkers + cut) / pick_grain;
    const u32 start = rng::below(source, shuffle_count * walkers);
    return {&shuffles_[start / walkers * walkers + start], ends_.data()};
}

Lineup Sorter::sort(std::span<const Life> lives, WordSource& source) {
    const Picker picker = picker_;
    picks_.resize(round_up<std::size_t>(lives.size(), most_lanes));
    order_.resize(lives.size());
    source.fill(picks_);
    u32* const picks = picks_.data();
    u32* const ends = ends_.data();
    u16* const order = order_.data();
    std::ranges::fill(ends_, 0);
    // A pick gets its rank among those of its xform, in its upper half.
    for (std::size_t i = 0; i < lives.size(); ++i) {
        const u32 xform = picker.pick(lives[i], picks[i]);
        picks[i] = ++ends[xform] << 16 | xform;
    }
    std::inclusive_scan(ends_.begin(), ends_.end(), ends_.begin());
    for (std::size_t i = 0; i < lives.size(); ++i)
        order[ends[picks[i] & 0xffffU] - (picks[i] >> 16)] = static_cast<u16>(i);
    return {order, ends};
}

}  // namespace flambeau::cpu
