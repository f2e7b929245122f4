#include "render/cpu/plotter.h"

#include <algorithm>
#include <atomic>
#include <utility>

namespace flambeau::cpu {
namespace {

u64 add_atomically(u64& sum, u64 amount) {
    return std::atomic_ref(sum).fetch_add(amount, std::memory_order_relaxed);
}

}  // namespace

Plotter::Plotter(const Destination& destination, std::span<const Shade> palette, std::span<const u32> weights,
                 u32 capacity)
    : destination_(destination),
      palette_(palette),
      weights_(weights),
      is_plain_(
          destination.sums.hidden_hits == nullptr &&
          std::ranges::all_of(weights, [](u32 weight) { return weight == full_weight || weight == 0; })),
      waiting_{std::vector<u32>(capacity), std::vector<Paint>(capacity)},
      next_(waiting_) {}

template <bool IsPlain, bool IsShared>
void Plotter::add_waiting() const {
    const HistogramView sums = destination_.sums;
    const Shade* const palette = palette_.data();
    const u32* const bins = waiting_.bins.data();
    const Paint* const paints = waiting_.paints.data();
    const u32* const next_bins = next_.bins.data();
    const u32 missed = no_paint().bits;
    for (std::size_t i = 0, count = waiting_.count; i < count; ++i) {
        __builtin_prefetch(sums.packed + next_bins[i], 1, 2);
        if ((IsShared || !IsPlain) && paints[i].bits == missed) continue;
        const u32 bin = bins[i];
        const u32 place = paints[i].place();
        const u32 weight = IsPlain ? full_weight : weights_[paints[i].xform()];
        const Sample color = weighted(blend(palette[place / 256], place), weight);
        const u64 digits = u64{color.blue_alpha} << 32 | color.red_green;
        u64& sum = sums.packed[bin];
        const u64 fallen =
            fallen_bits(IsShared ? add_atomically(sum, digits) : std::exchange(sum, sum + digits), digits);
        if (fallen != 0) [[unlikely]] {
            for_each_carry(fallen, [&](u32 digit, u64 amount) {
                add_atomically(sums.wide[bin].channels[digit], amount);
            });
        }
        if (!IsPlain && sums.hidden_hits != nullptr)
            add_atomically(sums.hidden_hits[bin], color.hidden_hit(weight));
    }
}

void Plotter::flush() {
    if (destination_.is_shared) {
        is_plain_ ? add_waiting<true, true>() : add_waiting<false, true>();
    } else {
        is_plain_ ? add_waiting<true, false>() : add_waiting<false, false>();
    }
    waiting_.count = 0;
}

void Plotter::plot(bool waits) {
    flush();
    std::swap(waiting_, next_);
    if (!waits) flush();
}

}  // namespace flambeau::cpu
