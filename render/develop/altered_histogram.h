// A histogram as developing reads it through the post blur and the channel mixer.
#pragma once

#include "render/develop/density.h"
#include "render/develop/weighted_histogram.h"

namespace flambeau {

/// Has the interface of a `HistogramView`. Few flames need it, so one type serves plain and guided ones.
struct AlteredHistogram {
    HistogramView histogram;
    bool is_weighted;
    Alteration alteration;

    FLAMBEAU_INLINE Light sums(u64 bin) const { return mixed(blurred(bin)); }

    /// A bin that only the post blur reaches counts as barely hit.
    FLAMBEAU_INLINE u64 hits(u64 bin) const {
        const u64 own = is_weighted ? WeightedHistogram{histogram}.hits(bin) : histogram.hits(bin);
        return math::max<u64>(own, alteration.blur_radius > 0 ? 1 : 0);
    }

private:
    FLAMBEAU_INLINE Light own_sums(u64 bin) const {
        return is_weighted ? WeightedHistogram{histogram}.sums(bin) : histogram.sums(bin);
    }

    // JWildfire plots a share of its samples in every bin of a square, with dimmer colours further out. This
    // is the mean of that.
    FLAMBEAU_INLINE Light blurred(u64 bin) const {
        const int radius = alteration.blur_radius;
        const auto x = static_cast<int>(static_cast<u32>(bin) % histogram.width);
        const auto y = static_cast<int>(static_cast<u32>(bin) / histogram.width);
        const int last_x = math::min(x + radius, static_cast<int>(histogram.width) - 1);
        const int last_y = math::min(y + radius, static_cast<int>(histogram.height) - 1);
        Light sum{};
        for (int row = math::max(y - radius, 0); row <= last_y; ++row) {
            for (int column = math::max(x - radius, 0); column <= last_x; ++column) {
                const Light other = own_sums(static_cast<u64>(row) * histogram.width + column);
                if (other.alpha == 0) continue;
                const auto squared = static_cast<float>(math::square(column - x) + math::square(row - y));
                const float dimming = math::exp2(-alteration.blur_falloff * math::sqrt(squared));
                sum.add(squared == 0 ? 1 : alteration.blur_share,
                        {dimming * other.red, dimming * other.green, dimming * other.blue, other.alpha});
            }
        }
        return sum;
    }

    FLAMBEAU_INLINE float curved(int curve, float level) const {
        constexpr int steps = Alteration::mixer_steps;
        const float place = math::clamp(level, 0.0F, float{steps});
        const int step = math::min(static_cast<int>(place), steps - 1);
        const float* const at = alteration.mixer + static_cast<long>(curve) * (steps + 1) + step;
        return at[0] + (place - static_cast<float>(step)) * (at[1] - at[0]);
    }

    FLAMBEAU_INLINE Light mixed(const Light& sums) const {
        if (alteration.mixer == nullptr || sums.alpha <= 0) return sums;
        const float scale = alteration.white / sums.alpha;
        if (alteration.mixes_luminance) {
            const float level = scale * luminance_of(sums);
            const float factor = level > 0 ? curved(0, level) / level : 0;
            return {factor * sums.red, factor * sums.green, factor * sums.blue, sums.alpha};
        }
        const auto channel = [&](int first) {
            return (curved(first, scale * sums.red) + curved(first + 1, scale * sums.green) +
                    curved(first + 2, scale * sums.blue)) /
                   scale;
        };
        return {channel(0), channel(3), channel(6), sums.alpha};
    }
};

/// Calls `action` with the simplest view of the histogram that gives its sums.
template <class Action>
void with_simplest(const AlteredHistogram& view, const Action& action) {
    if (view.alteration.is_on()) {
        action(view);
    } else if (view.is_weighted) {
        action(WeightedHistogram{view.histogram});
    } else {
        action(view.histogram);
    }
}

}  // namespace flambeau
