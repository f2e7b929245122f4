// Who runs which xform at each step. All three ways give each walker exactly flam3's chances.
#pragma once

#include <span>
#include <vector>

#include "render/cpu/isa.h"
#include "render/cpu/word_source.h"
#include "render/program/walker.h"

namespace flambeau::cpu {

/// Returns the xforms in the order of their batches. Those that plot come first, so that the others' walkers
/// can be left out of plotting. Within either set, those with equal rows of xaos are together.
std::vector<u32> batch_order(const Picker& picker, std::span<const u32> weights);

/// The walkers in the order of their next xforms.
struct WalkerOrder {
    const u16* order;
    const u32* ends;  ///< The end of each batch in the order.
};

/// Deals walkers without xaos: it cuts a shuffle among the xforms by their shares.
class Dealer {
public:
    explicit Dealer(std::vector<u32> shares) : shares_(std::move(shares)), ends_(shares_.size()) {}

    WalkerOrder deal(u32 walkers, WordSource& source);

private:
    std::vector<u32> shares_, ends_;
    u32 walkers_ = 0;
    std::vector<u16> shuffles_;  // Each shuffle is here twice in a row, to be read from any place.
};

/// Deals walkers with xaos: walkers whose last xforms have equal rows are shuffled, and cut among the xforms
/// by that row.
class XaosDealer {
public:
    static constexpr u32 most_walkers = 4096;

    /// `xforms` is the order of the batches.
    XaosDealer(const Picker& picker, std::span<const u32> xforms, u32 walkers);

    /// Whether the rows have few enough entries for dealing to be faster than sorting. If not, it cannot
    /// deal.
    bool is_worthwhile() const { return !rows_.empty(); }

    /// Each walker must still be where `last` put it, and must have taken that step.
    WalkerOrder deal(const WalkerOrder& last, WordSource& source);

private:
    // Batches in a row whose xforms have the same row of xaos.
    struct Row {
        u32 last_batch, end_of_entries;
    };

    // A share of a row that is not zero.
    struct Entry {
        u32 sum;  // The sum of the shares up to and including this one.
        u32 run;  // Its place in `runs_`.
    };

    // The stretch of `shuffled_` that an entry got.
    struct Run {
        u32 batch, begin, end;
    };

    std::vector<Row> rows_;
    std::vector<Entry> entries_;
    std::vector<Run> runs_;  // Ordered by batch.
    std::vector<u32> ends_;
    std::vector<u16> shuffled_, order_;
};

/// Lets each walker pick its xform, and sorts the walkers by their picks.
class Sorter {
public:
    /// `xforms` is the order of the batches.
    Sorter(const Picker& picker, std::span<const u32> xforms, Isa isa)
        : picker_(picker), isa_(isa), xforms_(xforms), tallies_(xforms.size()), ends_(xforms.size()) {}

    WalkerOrder sort(std::span<const Life> lives, WordSource& source);

private:
    Picker picker_;
    Isa isa_;
    std::span<const u32> xforms_;
    std::vector<u32> tallies_, ends_, picks_;
    std::vector<u16> order_;
};

/// The walkers from `begin` up to `end`, or all the others.
struct Stretch {
    u32 begin, end;
    bool is_inside;
};

/// Picks walkers that are together, if the last is taken as next to the first. Each is among them by that
/// chance.
Stretch deal_stretch(double chance, u32 walkers, WordSource& source);

}  // namespace flambeau::cpu
