// A guided render's histogram, as developing reads it. Its samples have weights, and a bin's extra sum is
// that of their squares, which tells how many samples the bin really has.
#pragma once

#include "render/develop/histogram.h"
#include "render/program/guided_walker.h"

namespace flambeau {

/// The square of a heavier sample would soon overflow a sum. It would be taken for a firefly in any case.
inline constexpr float heaviest_weight = 0x1p28F;

/// Has the interface of a `HistogramView`, in which a typical sample counts as one.
///
/// A path that the guide missed gives a rare, heavy sample: a firefly. It shows as squared weights far above
/// those of the bins around it, and that excess is left out. A bin so loses at most one standard deviation of
/// its own noise, and nothing once such samples are common, so the picture still converges.
struct WeightedHistogram {
    HistogramView histogram;

    FLAMBEAU_INLINE Light sums(u64 bin) const {
        const Light own = histogram.sums(bin);
        const float excess = excess_square(bin);
        Light kept{};
        if (excess == 0) {
            kept.add(1 / typical_weight, own);
            return kept;
        }
        // The firefly's colour is not known, so its share of the bin takes the colour of the neighbours.
        Light around{};
        for_each_neighbour(bin, [&](u64 other) { around.add(1, histogram.sums(other)); });
        if (around.alpha == 0) around = own;
        const float share = kept_share(own.alpha, excess);
        kept.add(share * share / typical_weight, own);
        kept.add(share * (1 - share) / typical_weight * own.alpha / around.alpha, around);
        return kept;
    }

    /// Returns 255 times the equal samples that would be as noisy as the bin's.
    FLAMBEAU_INLINE u64 hits(u64 bin) const {
        const float alpha = alpha_of(bin);
        if (alpha == 0) return 0;
        const float excess = excess_square(bin);
        const float kept = alpha * kept_share(alpha, excess);
        const float square = math::max(square_of(bin) - excess, 1.0F);
        return static_cast<u64>(math::max(kept / square * kept / 255 + 0.5F, 1.0F));
    }

    /// The bins to either side on which a bin's value depends.
    static constexpr int reach = 1;

private:
    FLAMBEAU_INLINE float alpha_of(u64 bin) const { return static_cast<float>(histogram.channel(bin, 3)); }
    FLAMBEAU_INLINE float square_of(u64 bin) const { return static_cast<float>(histogram.extra[bin]); }

    FLAMBEAU_INLINE static float kept_share(float alpha, float excess) {
        return math::max(1 - 255 * math::sqrt(excess) / alpha, 0.0F);
    }

    template <class Action>
    FLAMBEAU_INLINE void for_each_neighbour(u64 bin, const Action& action) const {
        const u32 x = static_cast<u32>(bin) % histogram.width;
        const u32 y = static_cast<u32>(bin) / histogram.width;
        for (u32 row = math::max(y, 1U) - 1; row < math::min(y + 2, histogram.height); ++row) {
            for (u32 column = math::max(x, 1U) - 1; column < math::min(x + 2, histogram.width); ++column) {
                if (row != y || column != x) action(u64{row} * histogram.width + column);
            }
        }
    }

    FLAMBEAU_INLINE float excess_square(u64 bin) const {
        constexpr float times_the_neighbours = 4;
        const float own = square_of(bin);
        if (own == 0) return 0;
        // The second highest is that of a thin line through the bin, but not that of another firefly.
        float highest = 0;
        float second = 0;
        for_each_neighbour(bin, [&](u64 other) {
            second = math::max(second, math::min(highest, square_of(other)));
            highest = math::max(highest, square_of(other));
        });
        if (own <= times_the_neighbours * second) return 0;
        // Among few samples, only one far heavier than a typical one stands out.
        float samples = 1;
        for_each_neighbour(bin, [&](u64 other) {
            samples += math::square(alpha_of(other) / 255) / math::max(square_of(other), 1.0F);
        });
        const float allowed = times_the_neighbours * second + math::square(16 * typical_weight / samples);
        return math::max(own - allowed, 0.0F);
    }
};

}  // namespace flambeau
