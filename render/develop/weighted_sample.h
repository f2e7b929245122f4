// From a walker of a guided render to what it adds to the histogram.
#pragma once

#include "render/develop/weighted_histogram.h"
#include "rng/engine.h"

namespace flambeau {

/// Whether a point may land in a histogram of that size, by its place as the walker's precision gives it.
template <class Real>
FLAMBEAU_INLINE bool may_land(Vec2<Real> at, Real width, Real height) {
    constexpr Real margin = 4;
    return both(both(at.x > -margin, at.x < width + margin), both(at.y > -margin, at.y < height + margin));
}

/// A guided sample, on its way to the histogram.
struct WeightedSample {
    u32 bin;  ///< It is `no_bin` for a miss.
    u32 weight;
    Sample color;
    u64 square;  ///< What it adds to the squared weights of the bin.

    /// Calls `add(sum, amount)` for each of the bin's sums.
    template <class Add>
    FLAMBEAU_INLINE void add_to(const HistogramView& histogram, const Add& add) const {
        FLAMBEAU_UNROLL
        for (int c = 0; c < 4; ++c) add(histogram.wide[bin].channels[c], u64{color.channel(c)} * weight);
        add(histogram.extra[bin], square);
    }
};

/// Returns the sample of a walker that has been through the final xforms. `opacity` is its xform's weight.
/// A seed is drawn whether or not a walker lands, so that all parts of a picture have the same samples.
template <class Real>
FLAMBEAU_INLINE WeightedSample weighted_sample(const GuideView& guide, u32 instant_index,
                                               const Instant<Real>& instant, const Shade* shades,
                                               const HistogramView& histogram, const Walker<Real>& walker,
                                               u32 opacity, Boost boost, u64 seed) {
    Vec2<double> at = guide.cameras[instant_index]({double{walker.position.x}, double{walker.position.y}});
    const u64 dither = rng::derive_seed(seed, 0);
    const auto rounding = static_cast<u32>(rng::derive_seed(seed, 1));
    const auto triangular = [&](u32 word) {
        const int difference = static_cast<int>(word >> 16) - static_cast<int>(word & 0xffffU);
        return double{guide.dither * 0x1p-16F * static_cast<float>(difference)};
    };
    at = at + Vec2<double>{triangular(static_cast<u32>(dither)), triangular(static_cast<u32>(dither >> 32))};
    const bool lands = at.x >= 0 && at.x < histogram.width && at.y >= 0 && at.y < histogram.height;
    if (!lands) return {no_bin, 0, {}, 0};
    const auto place =
        static_cast<u32>(static_cast<int>(math::saturate(walker.color) * instant.palette_scale));
    const Sample color = weighted(blend(shades[instant.first_shade + place / 256], place), opacity);
    // Rounding at random keeps the sums whole numbers, and their means as they are.
    const float exact = math::min(guide.unit_weight * boost.scale / boost.boost, heaviest_weight);
    const auto whole = static_cast<u32>(exact);
    const u32 weight =
        whole + (static_cast<float>(rounding >> 8) * 0x1p-24F < exact - static_cast<float>(whole) ? 1 : 0);
    const float hit = math::max(static_cast<float>(255 * opacity >> 16), 1.0F);
    const float light = static_cast<float>(weight) * static_cast<float>(color.channel(3));
    return {static_cast<u32>(at.y) * histogram.width + static_cast<u32>(at.x), weight, color,
            static_cast<u64>(math::ceil(light * light / (255 * hit)))};
}

}  // namespace flambeau
