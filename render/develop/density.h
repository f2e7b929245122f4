// From a bin's sums to its light, and the width by which density estimation spreads that light.
#pragma once

#include "base/math.h"
#include "render/program/layout.h"

namespace flambeau {

/// A Gaussian cut off at a circle.
struct alignas(16) BlurKernel {
    float peak;
    float falloff;  ///< The fall, in powers of two for each squared bin.
    int reach;      ///< The reach in bins along either axis.
    int reach_squared;

    /// Returns the weight without `peak`. The profile is separable: its values for dx^2 and dy^2 multiply to
    /// that for their sum.
    FLAMBEAU_INLINE float profile(int distance_squared) const {
        return math::exp2(falloff * static_cast<float>(distance_squared));
    }

    FLAMBEAU_INLINE bool covers(int dx, int dy) const {
        return dx * dx + dy * dy <= reach_squared && math::max(dx * dx, dy * dy) <= reach * reach;
    }
};

/// Up to this many hits each count has its own kernel; above, each kernel serves a range.
inline constexpr int exact_hit_counts = 100;

/// It has JWildfire's weights.
FLAMBEAU_INLINE float luminance_of(const Light& light) {
    return 0.299F * light.red + 0.588F * light.green + 0.113F * light.blue;
}

/// What an `AlteredHistogram` does to the sums.
struct Alteration {
    static constexpr int mixer_steps = 256;

    int blur_radius = 0;
    float blur_share = 0;
    float blur_falloff = 0;        ///< Colours fall by this many halvings a bin.
    const float* mixer = nullptr;  ///< Nine curves of `mixer_steps` + 1 levels, or null.
    float white = 1;               ///< The mixer's level for a channel whose sum is alpha's.
    bool mixes_luminance = false;

    bool is_on() const { return blur_radius > 0 || mixer != nullptr; }
};

struct Density {
    Layout layout;
    float gain = 1;        ///< Light for each e-fold of density.
    double exposure = 1;   ///< Density for each unit of a bin's alpha.
    int kernel_count = 0;  ///< It is zero without density estimation.
    float curve = 1;
    float glow = 0;  ///< Light in a bin of h hits, times h + 1.
    Alteration alteration{};

    /// Returns the density for that share of the light.
    Density scaled(float share) const {
        return {layout, share * gain, exposure, kernel_count, curve, share * glow, alteration};
    }

    FLAMBEAU_INLINE Light light_of(const Light& sums) const {
        if (sums.alpha <= 0) return {};
        const auto x = static_cast<float>(math::min(static_cast<double>(sums.alpha) * exposure, 1e37));
        // A series replaces log(1 + x) where the sum would lose a small x.
        const float level = gain * (x < 0.01F ? x * (1 - x * (0.5F - x / 3)) : math::log(1 + x)) +
                            glow * 255 / (sums.alpha + 255);
        const float scale = level / sums.alpha;
        return {scale * sums.red, scale * sums.green, scale * sums.blue, level};
    }

    /// Returns the kernel for the bin at (x, y), or -1 if it gives no light. `hits_at(index)` is 255 times a
    /// bin's hits.
    template <class HitsAt>
    FLAMBEAU_INLINE int kernel_at(int x, int y, const HitsAt& hits_at) const {
        const int margin = layout.supersample - 1;
        if (x < margin || y < margin || x >= layout.width() - margin || y >= layout.height() - margin)
            return -1;
        if (hits_at(layout.index(x, y)) == 0) return -1;
        // The hits of a whole pixel. An even supersample has no centre, so it takes a wider window and
        // scales.
        const int half = layout.supersample / 2;
        u64 sum = 0;
        for (int dy = -half; dy <= half; ++dy) {
            for (int dx = -half; dx <= half; ++dx) sum += hits_at(layout.index(x + dx, y + dy));
        }
        const double hits =
            static_cast<double>(sum) / 255 * math::square(layout.supersample / (2.0 * half + 1));
        const float kernel =
            hits <= exact_hit_counts
                ? static_cast<float>(math::ceil(hits) - 1)
                : exact_hit_counts + math::pow(static_cast<float>(hits - exact_hit_counts), curve);
        return static_cast<int>(math::min(kernel, static_cast<float>(kernel_count - 1)));
    }
};

}  // namespace flambeau
