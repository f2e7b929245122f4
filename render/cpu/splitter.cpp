#include "render/cpu/splitter.h"

#include <utility>

namespace flambeau::cpu {

Splitter::Splitter(u32 capacity, u32 primaries, Isa isa, WordSource& source)
    : capacity_(capacity),
      primaries_(primaries),
      isa_(isa),
      source_(source),
      key_x_(round_up(std::max(capacity, 2 * primaries), most_lanes)),
      key_y_(key_x_),
      words_(key_x_),
      splits_(words_.size()),
      spare_(splits_),
      entries_(words_.size()),
      chances_(words_.size()),
      boosts_(chances_),
      own_descents_(words_.size()),
      going_on_(words_.size()),
      started_(going_on_),
      own_(going_on_),
      descents_(words_.size()) {}

// Leaves each walker's entry of the tree in `splits_.next`.
template <class Real>
void Splitter::find_cells(const CellTree& tree, const WalkerArrays<Real>& walkers, u32 count) {
    const Real* const x = walkers.x.data();
    const Real* const y = walkers.y.data();
    u32* const key_x = key_x_.data();
    u32* const key_y = key_y_.data();
    u32* const cells = splits_.next.data();
    u8* const is_inner = going_on_.flags();
    const u32* const entries = tree.entries;
    FLAMBEAU_INDEPENDENT
    for (std::size_t i = 0; i < count; ++i) {
        CellKey key = CellKey::of<Real>({x[i], y[i]});
        cells[i] = CellTree::take_place<CellTree::root_bits>(key);
        key_x[i] = key.x;
        key_y[i] = key.y;
    }
    u32* inner = spare_.walker.data();
    u32* outer = spare_.next.data();
    for (u32 i = 0; i < count; ++i) {
        cells[i] = entries[cells[i]];
        is_inner[i] = cells[i] < CellTree::is_cell ? 1 : 0;
        outer[i] = i;
    }
    for (std::span<const u16> left = going_on_.select(count); !left.empty();
         left = going_on_.select(left.size())) {
        for (std::size_t n = 0; n < left.size(); ++n) inner[n] = outer[left[n]];
        for (std::size_t n = 0; n < left.size(); ++n) {
            const u32 i = inner[n];
            CellKey key{key_x[i], key_y[i]};
            const u32 entry = entries[cells[i] + CellTree::take_place<CellTree::node_bits>(key)];
            cells[i] = entry;
            key_x[i] = key.x;
            key_y[i] = key.y;
            is_inner[n] = entry < CellTree::is_cell ? 1 : 0;
        }
        std::swap(inner, outer);
    }
}

// Begins each walker's split and each primary's descent, and flags the walkers that are alive.
inline void Splitter::begin(const GuideView& guide, const Picker& picker, const Life* lives,
                            std::span<const Descent> origins) {
    const auto count = static_cast<u32>(origins.size());
    const u32* const words = words_.data();
    source_.fill({words_.data(), round_up(count, most_lanes)});
    u32* const next = splits_.next.data();
    u32* const own = splits_.own.data();
    u32* const walker = splits_.walker.data();
    float* const boost = splits_.boost.data();
    float* const draw = splits_.draw.data();
    u8* const is_alive = going_on_.flags();
    u8* const is_primary = own_.flags();
    const Descent* const from = origins.data();
    FLAMBEAU_INDEPENDENT
    for (std::size_t i = 0; i < count; ++i) {
        const auto word = [&] { return words[i]; };
        const bool lives_on = !Life{lives[i].bits}.is_over();
        next[i] -= CellTree::is_cell;
        own[i] = 0;
        walker[i] = static_cast<u32>(i);
        boost[i] = from[i].boost.boost;
        draw[i] = rng::uniform<float>(word);
        is_alive[i] = lives_on ? 1 : 0;
        is_primary[i] = both(lives_on, Branch{from[i].branch.bits}.is_primary()) ? 1 : 0;
    }
    const std::span<const u16> primaries = own_.select(count);
    count_ = primaries.size();
    source_.fill({words_.data(), round_up<std::size_t>(2 * count_, most_lanes)});
    Descent* const descents = descents_.data();
    u16* const own_descents = own_descents_.data();
    const GuideView view = guide;
    for (std::size_t n = 0; n < primaries.size(); ++n) {
        const u32 i = primaries[n];
        const Branch branch = view.pick(picker, lives[i], words[2 * n], words[2 * n + 1]);
        own[i] = branch.bits;
        own_descents[i] = static_cast<u16>(n);
        descents[n] = {i, branch, {}};
    }
}

// Keeps the splits at those places, and fetches the next branch of each.
inline void Splitter::gather(const GuideView& guide, u32 instant, const Life* lives,
                             std::span<const u16> places) {
    std::swap(splits_, spare_);
    const auto copy = [&]<class... T>(std::vector<T> Splits::*... members) {
        [&](std::pair<const T*, T*>... arrays) {
            for (std::size_t n = 0; n < places.size(); ++n) {
                const std::size_t from = places[n];
                (std::memcpy(arrays.second + n, arrays.first + from, sizeof(T)), ...);
            }
        }({(spare_.*members).data(), (splits_.*members).data()}...);
    };
    copy(&Splits::next, &Splits::own, &Splits::walker, &Splits::boost, &Splits::draw);
    const u32* const next = splits_.next.data();
    const u32* const walker = splits_.walker.data();
    BoostedBranch* const entries = entries_.data();
    float* const chances = chances_.data();
    const GuideView view = guide;
    for (std::size_t n = 0; n < places.size(); ++n) {
        const BoostedBranch entry = entries[n] = view.boosted[next[n]];
        chances[n] =
            view.chances_after(view.rows > 1 ? lives[walker[n]] : Life{}, instant)[entry.branch.xform()];
    }
}

template <class Padded>
void Splitter::advance(std::size_t count, Padded padded) {
    u32* const next = splits_.next.data();
    u32* const own = splits_.own.data();
    const float* const boost = splits_.boost.data();
    float* const draw = splits_.draw.data();
    const BoostedBranch* const entries = entries_.data();
    const float* const chances = chances_.data();
    float* const boosts = boosts_.data();
    u32* const outcomes = words_.data();
    const std::size_t end = padded(static_cast<u32>(count));
    FLAMBEAU_INDEPENDENT
    for (std::size_t n = 0; n < end; ++n) {
        Split split{next[n], boost[n], draw[n], {own[n]}};
        // GCC would keep a constant struct in memory, and the loop would stay scalar.
        // NOLINTNEXTLINE(misc-const-correctness)
        SplitOutcome outcome = split.advance({entries[n].halves, {entries[n].branch.bits}}, chances[n]);
        next[n] = split.next;
        own[n] = split.own.bits;
        draw[n] = split.draw;
        boosts[n] = outcome.boost;
        outcomes[n] = (outcome.is_last ? 0 : 1) | (outcome.is_started ? 2 : 0) | (outcome.is_own ? 4 : 0);
    }
    // In the loop above, bytes would make the vectors four times as long as the padding.
    u8* const goes_on = going_on_.flags();
    u8* const is_started = started_.flags();
    u8* const is_own = own_.flags();
    FLAMBEAU_INDEPENDENT
    for (std::size_t n = 0; n < end; ++n) {
        goes_on[n] = outcomes[n] & 1;
        is_started[n] = outcomes[n] >> 1 & 1;
        is_own[n] = outcomes[n] >> 2 & 1;
    }
}

inline void Splitter::record(std::size_t count, std::span<const Descent> origins) {
    const std::span<const u16> started = started_.select(count);
    if (descents_.size() < count_ + started.size()) descents_.resize(count_ + started.size());
    const u32* const walker = splits_.walker.data();
    const BoostedBranch* const entries = entries_.data();
    const float* const boosts = boosts_.data();
    const u16* const own_descents = own_descents_.data();
    Descent* const descents = descents_.data();
    std::size_t next = count_;
    for (const u16 n : started)
        descents[next++] = {walker[n], entries[n].branch, {boosts[n], origins[walker[n]].boost.scale}};
    count_ = next;
    for (const u16 n : own_.select(count)) descents[own_descents[walker[n]]].boost.boost = boosts[n];
}

// Keeps evenly spaced secondaries from a random start, which then stand for all.
void Splitter::drop_surplus() {
    const auto spacing = static_cast<u32>(divide_up<std::size_t>(count_, capacity_ - primaries_));
    u32 turn = rng::below(source_, spacing);
    for (Descent descent : std::span(descents_).first(std::exchange(count_, 0))) {
        if (!descent.branch.is_primary()) {
            if (turn++ % spacing != 0) continue;
            descent.boost.scale *= static_cast<float>(spacing);
        }
        descents_[count_++] = descent;
    }
}

template <class Real>
std::span<const Descent> Splitter::split(const GuideView& guide, const Picker& picker, u32 instant,
                                         const WalkerArrays<Real>& walkers,
                                         std::span<const Descent> origins) {
    run_as(isa_, [&](auto padded) {
        const Life* const lives = walkers.life.data();
        find_cells(guide.cells, walkers, static_cast<u32>(origins.size()));
        begin(guide, picker, lives, origins);
        for (std::span<const u16> left = going_on_.select(origins.size()); !left.empty();
             left = going_on_.select(left.size())) {
            gather(guide, instant, lives, left);
            advance(left.size(), padded);
            record(left.size(), origins);
        }
    });
    if (count_ > capacity_) drop_surplus();
    return std::span(descents_).first(count_);
}

template std::span<const Descent> Splitter::split(const GuideView&, const Picker&, u32,
                                                  const WalkerArrays<float>&, std::span<const Descent>);
template std::span<const Descent> Splitter::split(const GuideView&, const Picker&, u32,
                                                  const WalkerArrays<double>&, std::span<const Descent>);

}  // namespace flambeau::cpu
