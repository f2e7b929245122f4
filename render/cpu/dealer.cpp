#include "render/cpu/dealer.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace flambeau::cpu {
namespace {

// Runs are written in whole chunks of this many walkers, and the next run overwrites the excess.
constexpr u32 chunk = 16;

// Primes above any count of walkers have no factor in common with it.
constexpr auto strides = [] {
    std::array<u16, 256> primes{};
    u32 number = XaosDealer::most_walkers + 1;
    for (std::size_t found = 0; found < primes.size(); number += 2) {
        u32 factor = 3;
        while (factor * factor <= number && number % factor != 0) factor += 2;
        if (factor * factor > number) primes[found++] = static_cast<u16>(number);
    }
    return primes;
}();

// Writes first + (start + i * stride) % count. The remainder is kept as a fraction of 2^32, which vectorises.
void write_shuffle(u32 first, u32 count, u32 start, u32 stride, u16* shuffled) {
    const u64 unit = ~u64{0} / count;
    const auto step = static_cast<u32>(stride * unit >> 32);
    // It starts half a unit up, so that rounding never reaches the walker below.
    auto fraction = static_cast<u32>((start * unit + unit / 2) >> 32);
    const auto scale = static_cast<u16>(count);
    for (std::size_t i = 0, end = round_up(count, chunk); i < end; ++i, fraction += step)
        shuffled[i] = static_cast<u16>(first + (u32{static_cast<u16>(fraction >> 16)} * scale >> 16));
}

const Alias* aliases_after(const Picker& picker, u32 xform) {
    return picker.aliases + (((xform + 1) & picker.row_mask) << picker.column_bits);
}

// Rows are compared as bytes, since equal shares make equal aliases.
std::string_view row_after(const Picker& picker, u32 xform) {
    return {reinterpret_cast<const char*>(aliases_after(picker, xform)), sizeof(Alias) << picker.column_bits};
}

// Returns each xform's share of `pick_grain`, for the pick after that one.
std::vector<u32> shares_after(const Picker& picker, u32 xform) {
    const Alias* const row = aliases_after(picker, xform);
    std::vector<u32> shares(std::size_t{1} << picker.column_bits);
    for (std::size_t column = 0; column < shares.size(); ++column) {
        shares[column] += row[column].threshold;
        shares[row[column].other] += (pick_grain >> picker.column_bits) - row[column].threshold;
    }
    return shares;
}

// Turns random words into picks. It is `Picker::pick` with each alias read as one word, which vectorises.
FLAMBEAU_INLINE void pick_all(const Picker picker, std::span<const Life> lives, u32* __restrict words) {
    using Word [[gnu::may_alias]] = u32;
    constexpr int threshold_shift = std::countr_zero(std::bit_cast<u32>(Alias{.threshold = 1, .other = 0}));
    const Word* const aliases = reinterpret_cast<const Word*>(picker.aliases);
    FLAMBEAU_INDEPENDENT
    for (std::size_t i = 0; i < lives.size(); ++i) {
        const u32 pick = words[i] >> (32 - pick_bits);
        const u32 column = pick & ((1U << picker.column_bits) - 1);
        const u32 row = Life{lives[i].bits}.xaos_row() & picker.row_mask;
        const u32 alias =
            std::rotr(aliases[static_cast<int>((row << picker.column_bits) + column)], threshold_shift);
        const u32 stays = 0U - static_cast<u32>(pick >> picker.column_bits < (alias & 0xffffU));
        words[i] = (column & stays) | (alias >> 16 & ~stays);
    }
}

}  // namespace

std::vector<u32> batch_order(const Picker& picker, std::span<const u32> weights) {
    std::vector<u32> xforms(weights.size());
    std::iota(xforms.begin(), xforms.end(), 0);
    std::unordered_map<std::string_view, u32> first_with_row;
    std::vector<u32> kin(xforms.size());
    for (const u32 xform : xforms) {
        if (picker.row_mask != 0)
            kin[xform] = first_with_row.emplace(row_after(picker, xform), xform).first->second;
    }
    std::ranges::sort(xforms, {},
                      [&](u32 xform) { return std::tuple{weights[xform] == 0, kin[xform], xform}; });
    return xforms;
}

WalkerOrder Dealer::deal(u32 walkers, WordSource& source) {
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

XaosDealer::XaosDealer(const Picker& picker, std::span<const u32> xforms, u32 walkers)
    : ends_(xforms.size()), shuffled_(walkers + chunk), order_(walkers + chunk) {
    // What a row and an entry cost, as the number of walkers that can be sorted in that time.
    constexpr std::size_t row_cost = 8;
    constexpr std::size_t entry_cost = 1;
    std::vector<u32> batches;
    for (u32 last = 0; last < xforms.size(); ++last) {
        if (last + 1 < xforms.size() &&
            row_after(picker, xforms[last]) == row_after(picker, xforms[last + 1]))
            continue;
        const std::vector<u32> shares = shares_after(picker, xforms[last]);
        for (u32 batch = 0, sum = 0; batch < xforms.size(); ++batch) {
            if (shares[xforms[batch]] == 0) continue;
            entries_.push_back({sum += shares[xforms[batch]], 0});
            batches.push_back(batch);
        }
        rows_.push_back({last, static_cast<u32>(entries_.size())});
        if (row_cost * rows_.size() + entry_cost * entries_.size() > walkers || walkers > most_walkers) {
            rows_.clear();
            return;
        }
    }
    // A batch that no row leads to gets an empty run, which sets its end.
    std::vector<u32> places(xforms.size());
    for (const u32 batch : batches) ++places[batch];
    for (u32 batch = 0; batch < xforms.size(); ++batch) {
        const u32 count = std::exchange(places[batch], static_cast<u32>(runs_.size()));
        runs_.insert(runs_.end(), std::max(count, 1U), {batch, 0, 0});
    }
    for (std::size_t i = 0; i < entries_.size(); ++i) entries_[i].run = places[batches[i]]++;
}

WalkerOrder XaosDealer::deal(const WalkerOrder& last, WordSource& source) {
    u16* const shuffled = shuffled_.data();
    Run* const runs = runs_.data();
    const Entry* entry = entries_.data();
    u32 at = 0;
    for (const Row row : rows_) {
        const u32 first = at;
        const u32 count = last.ends[row.last_batch] - first;
        // The start and the cut make each walker's chances right. The stride separates those that were
        // together.
        u32 cut = 0;
        if (count != 0) {
            const u32 word = source();
            cut = word >> (32 - pick_bits);
            const u32 stride = strides[(word >> 8) % strides.size()];
            write_shuffle(first, count, rng::below(source, count), stride, shuffled + first);
        }
        for (const Entry* const end = entries_.data() + row.end_of_entries; entry != end; ++entry) {
            Run& run = runs[entry->run];
            run.begin = at;
            run.end = at = first + (entry->sum * count + cut) / pick_grain;
        }
    }
    u16* const order = order_.data();
    u32* const ends = ends_.data();
    at = 0;
    for (const Run run : runs_) {
        const u32 count = run.end - run.begin;
        std::memcpy(order + at, shuffled + run.begin, chunk * sizeof(u16));
        if (count > chunk) std::memcpy(order + at, shuffled + run.begin, count * sizeof(u16));
        ends[run.batch] = at += count;
    }
    return {order, ends};
}

WalkerOrder Sorter::sort(std::span<const Life> lives, WordSource& source) {
    picks_.resize(round_up<std::size_t>(lives.size(), most_lanes));
    order_.resize(lives.size());
    source.fill(picks_);
    u32* const picks = picks_.data();
    u32* const tallies = tallies_.data();
    u16* const order = order_.data();
    std::ranges::fill(tallies_, 0);
    run_as(isa_, [&](auto /*padded*/) { pick_all(picker_, lives, picks); });
    // A pick gets its rank among those of its xform, in its upper half.
    for (std::size_t i = 0; i < lives.size(); ++i) {
        const u32 xform = picks[i];
        picks[i] = ++tallies[xform] << 16 | xform;
    }
    for (u32 batch = 0, end = 0; batch < xforms_.size(); ++batch) {
        u32& tally = tallies[xforms_[batch]];
        ends_[batch] = tally = end += tally;
    }
    for (std::size_t i = 0; i < lives.size(); ++i)
        order[tallies[picks[i] & 0xffffU] - (picks[i] >> 16)] = static_cast<u16>(i);
    return {order, ends_.data()};
}

Stretch deal_stretch(double chance, u32 walkers, WordSource& source) {
    if (chance >= 1 || walkers == 0) return {0, walkers, true};
    const auto count = static_cast<u32>((static_cast<u64>(chance * 0x1p32) * walkers + source()) >> 32);
    const u32 begin = rng::below(source, walkers);
    if (begin + count <= walkers) return {begin, begin + count, true};
    return {begin + count - walkers, begin, false};
}

}  // namespace flambeau::cpu
