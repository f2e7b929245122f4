#include "render/cpu/plotter.h"

#include <algorithm>
#include <atomic>
#include <utility>

namespace flambeau::cpu {
namespace {

u64 add_atomically(u64& sum, u64 amount) {
    return std::atomic_ref(sum).fetch_add(amount, std::memory_order_relaxed);
}

u64 digits_of(Sample color) {
    return u64{color.blue_alpha} << 32 | color.red_green;
}

// Returns each channel's whole levels.
u64 truncated(u64 fine) {
    return fine >> 8 & 0x00ff00ff00ff00ffULL;
}

}  // namespace

Plotter::Plotter(const Destination& destination, std::span<const Shade> palette, std::span<const u32> weights,
                 u32 capacity)
    : destination_(destination),
      palette_(palette),
      weights_(weights),
      waiting_{std::vector<u32>(capacity), std::vector<SampleColor>(capacity)},
      next_(waiting_) {
    if (destination.sums.extra != nullptr ||
        std::ranges::any_of(weights, [](u32 weight) { return weight != full_weight && weight != 0; })) {
        coloring_ = Coloring::weighted;
        return;
    }
    wide_shades_.reserve(palette.size());
    digits_.reserve(palette.size());
    for (const Shade& shade : palette) {
        const u64 levels = digits_of({shade.red_green, shade.blue_alpha});
        // A falling low half borrows from the high one.
        const u64 slope = (u64{shade.blue_alpha_slope} << 32) + static_cast<int>(shade.red_green_slope);
        wide_shades_.push_back({levels, slope});
        digits_.push_back(truncated(levels));
        if (slope != 0) coloring_ = Coloring::blended;
    }
}

template <Plotter::Coloring How, bool IsShared>
void Plotter::add_waiting() const {
    constexpr bool is_weighted = How == Coloring::weighted;
    const HistogramView sums = destination_.sums;
    const Shade* const palette = palette_.data();
    const WideShade* const wide_shades = wide_shades_.data();
    const u64* const entry_digits = digits_.data();
    const u32* const weights = weights_.data();
    const u32* const bins = waiting_.bins.data();
    const SampleColor* const colors = waiting_.colors.data();
    const u32* const next_bins = next_.bins.data();
    const u32 missed = no_color().bits;
    const std::size_t count = waiting_.count;
    for (std::size_t i = count; i < next_.count; ++i) __builtin_prefetch(sums.packed + next_bins[i], 1, 2);
    for (std::size_t i = 0; i < count; ++i) {
        __builtin_prefetch(sums.packed + next_bins[i], 1, 2);
        if ((IsShared || is_weighted) && colors[i].bits == missed) continue;
        const u32 bin = bins[i];
        const u32 place = colors[i].place();
        u64 digits = 0;
        if constexpr (How == Coloring::stepped) {
            digits = entry_digits[place / 256];
        } else if constexpr (How == Coloring::blended) {
            const WideShade& shade = wide_shades[place / 256];
            digits = truncated(shade.levels + place % 256 * shade.slope);
        } else {
            const u32 weight = weights[colors[i].xform()];
            const Sample color = weighted(blend(palette[place / 256], place), weight);
            digits = digits_of(color);
            if (sums.extra != nullptr) add_atomically(sums.extra[bin], color.hidden_hit(weight));
        }
        u64& sum = sums.packed[bin];
        const u64 fallen =
            fallen_bits(IsShared ? add_atomically(sum, digits) : std::exchange(sum, sum + digits), digits);
        if (fallen != 0) [[unlikely]] {
            for_each_carry(fallen, [&](u32 digit, u64 amount) {
                add_atomically(sums.wide[bin].channels[digit], amount);
            });
        }
    }
}

template <Plotter::Coloring How>
void Plotter::add_waiting() const {
    destination_.is_shared ? add_waiting<How, true>() : add_waiting<How, false>();
}

void Plotter::drop_misses() {
    u32* const bins = next_.bins.data();
    SampleColor* const colors = next_.colors.data();
    const u32 missed = no_color().bits;
    std::size_t kept = 0;
    for (std::size_t i = 0, count = next_.count; i < count; ++i) {
        const SampleColor sample_color = colors[i];
        bins[kept] = bins[i];
        colors[kept] = sample_color;
        kept += sample_color.bits != missed ? 1 : 0;
    }
    next_.count = next_.landed;
}

void Plotter::flush() {
    switch (coloring_) {
        case Coloring::stepped: add_waiting<Coloring::stepped>(); break;
        case Coloring::blended: add_waiting<Coloring::blended>(); break;
        case Coloring::weighted: add_waiting<Coloring::weighted>(); break;
    }
    waiting_.count = 0;
}

void Plotter::plot(bool waits) {
    // Dropping costs about half as much as adding, for each sample.
    if (2 * next_.landed < next_.count) drop_misses();
    flush();
    std::swap(waiting_, next_);
    if (!waits) flush();
}

}  // namespace flambeau::cpu
