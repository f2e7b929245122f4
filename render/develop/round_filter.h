// The spatial filter whose kernels are round, and the adaptive choice among them.
#pragma once

#include "base/math.h"
#include "render/develop/density.h"

namespace flambeau {

/// The order of the kernels' taps. A filter that does not adapt has only the first.
enum class RoundKernel : u8 { usual, sparse, even, edge };

/// Chooses each pixel's kernel by the light of one bin and its neighbours, as JWildfire does.
struct KernelChooser {
    bool is_on = false;
    int offset = 0;               ///< The bin lies this far above and left of the pixel's first.
    float sparse_light = 0;       ///< A bin with less light is sparse.
    float doublings_a_light = 1;  ///< Turns light into the binary logarithm of one plus the density.
    float edge_slope = 0;         ///< The least slope of luminance times density that is an edge.

    /// The bins' light counts `gain` times.
    FLAMBEAU_INLINE RoundKernel at(int x, int y, const Layout& layout, const Light* bins, float gain) const {
        const Light* const bin = bins + layout.index(x * layout.supersample + layout.gutter - offset,
                                                     y * layout.supersample + layout.gutter - offset);
        if (bin->alpha <= 0) return RoundKernel::usual;
        if (gain * bin->alpha < sparse_light) return RoundKernel::sparse;
        const long width = layout.width();
        const auto near = [&](int dx, int dy) { return luminance_sum(bin[dy * width + dx], gain); };
        const float falling = near(-1, -1) - near(1, 1);
        const float rising = near(-1, 1) - near(1, -1);
        // This is Scharr's operator, but that JWildfire takes the upper right neighbour for the right one.
        const float across = 3 * (falling + rising) + 10 * (near(-1, 0) - near(1, -1));
        const float down = 3 * (falling - rising) + 10 * (near(0, -1) - near(0, 1));
        return math::sqrt(across * across + down * down) < edge_slope ? RoundKernel::even : RoundKernel::edge;
    }

private:
    // Undoes the logarithm, since edges are found among the histogram's sums.
    FLAMBEAU_INLINE float luminance_sum(const Light& light, float gain) const {
        if (light.alpha <= 0) return 0;
        const float density = math::exp2(math::min(gain * light.alpha * doublings_a_light, 50.0F)) - 1;
        return density * luminance_of(light) / light.alpha;
    }
};

/// Sets the results for `count` pixels from (x, y) on, which begin as zeros. A kernel has a pair of taps for
/// each bin under it: colour's and alpha's.
FLAMBEAU_INLINE void apply_round_kernel(const Layout& layout, RoundKernel kernel, int x, int y, int count,
                                        const Light* __restrict bins, const float* taps,
                                        Light* __restrict sums) {
    taps += 2L * static_cast<int>(kernel) * layout.filter_width * layout.filter_width;
    for (int j = 0; j < layout.filter_width; ++j) {
        const Light* const row = bins + layout.index(layout.filter_start(x), layout.filter_start(y) + j);
        for (int i = 0; i < layout.filter_width; ++i, taps += 2) {
            const float color = taps[0];
            const float alpha = taps[1];
            // The corners are empty, and often the whole rim is.
            if (color == 0 && alpha == 0) continue;
            for (long n = 0; n < count; ++n) {
                const Light& bin = row[n * layout.supersample + i];
                sums[n].red += color * bin.red;
                sums[n].green += color * bin.green;
                sums[n].blue += color * bin.blue;
                sums[n].alpha += alpha * bin.alpha;
            }
        }
    }
    // A kernel's negative lobe must not darken the background.
    for (long n = 0; n < count; ++n) {
        sums[n] = {math::max(sums[n].red, 0.0F), math::max(sums[n].green, 0.0F),
                   math::max(sums[n].blue, 0.0F), math::max(sums[n].alpha, 0.0F)};
    }
}

}  // namespace flambeau
