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

Plotter::Plotter(const Destination& destination, const Shade* palette, std::span<const u32> weights,
                 bool prefetches)
    : destination_(destination),
      palette_(palette),
      weights_(weights),
      is_plain_(
          destination.sums.hidden_hits == nullptr &&
          std::ranges::all_of(weights, [](u32 weight) { return weight == full_weight || weight == 0; })),
      ahead_(prefetches ? 64 : 0) {}

template <bool IsPlain, bool IsShared>
void Plotter::add_first(u32 count) const {
    const HistogramView sums = destination_.sums;
    const Shade* const palette = palette_;
    const std::size_t ahead = ahead_;
    for (const Queued& sample : std::span(queue_).first(count)) {
        // To the second-level cache, which can wait for more lines at once.
        __builtin_prefetch(sums.packed + (&sample)[ahead].bin, 1, 2);
        const u32 place = sample.paint.place();
        const u32 weight = IsPlain ? full_weight : weights_[sample.paint.xform()];
        const Sample color = weighted(blend(palette[place / 256], place), weight);
        const u64 digits = u64{color.blue_alpha} << 32 | color.red_green;
        u64& sum = sums.packed[sample.bin];
        const u64 fallen =
            fallen_bits(IsShared ? add_atomically(sum, digits) : std::exchange(sum, sum + digits), digits);
        if (fallen != 0) [[unlikely]] {
            for_each_carry(fallen, [&](u32 digit, u64 amount) {
                add_atomically(sums.wide[sample.bin].channels[digit], amount);
            });
        }
        if (!IsPlain && sums.hidden_hits != nullptr)
            add_atomically(sums.hidden_hits[sample.bin], color.hidden_hit(weight));
    }
}

void Plotter::add_all_but(u32 kept) {
    const u32 count = length_ - kept;
    if (destination_.is_shared) {
        is_plain_ ? add_first<true, true>(count) : add_first<false, true>(count);
    } else {
        is_plain_ ? add_first<true, false>(count) : add_first<false, false>(count);
    }
    std::copy_n(queue_.begin() + count, kept, queue_.begin());
    length_ = kept;
}

void Plotter::flush() {
    if (length_ != 0) add_all_but(0);
}

u32 Plotter::plot(const u32* bins, const Paint* paints, u32 count) {
    if (queue_.size() < length_ + count + ahead_) queue_.resize(length_ + count + ahead_);
    // Gathering those that landed first spares the additions a branch that cannot be predicted.
    Queued* const first = &queue_[length_];
    Queued* end = first;
    for (u32 i = 0; i < count; ++i) {
        const u32 bin = bins[i];
        *end = {bin, paints[i]};
        end += bin != no_bin ? 1 : 0;
    }
    // What lies beyond the end may be fetched.
    if (end != first + count) end->bin = 0;
    const auto landed = static_cast<u32>(end - first);
    length_ += landed;
    if (length_ > 2 * ahead_) add_all_but(ahead_);
    return landed;
}

}  // namespace flambeau::cpu
