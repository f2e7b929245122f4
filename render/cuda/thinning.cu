#include "base/cuda/each.cuh"
#include "render/cuda/thinning.h"
#include "render/density.h"

namespace flambeau::cuda {
namespace {

// Thinning a cell by m adds noise as (m - 1) * sum(1/n) over its bins' counts, and leaves sum(n) / m
// additions. The best trade has m in proportion to this, which is n if the counts are equal, and small if
// any bin is dim.
__device__ float measure_cell(const HistogramView& histogram, const ThinningMap& map, u32 cell,
                              ThinningTotals* totals) {
    const u32 left = cell % map.columns << map.x_shift;
    const u32 top = cell / map.columns << map.y_shift;
    u64 samples = 0;
    u32 bins = 0;
    float noise = 0;
    for (u32 y = top; y < math::min(top + (1U << map.y_shift), histogram.height); ++y) {
        for (u32 x = left; x < math::min(left + (1U << map.x_shift), histogram.width); ++x) {
            const u64 count = histogram.channel(u64{y} * histogram.width + x, 3) / 255;
            samples += count;
            noise += 1 / (static_cast<float>(count) + 0.5F);
            ++bins;
        }
    }
    if (samples == 0) return 0;
    atomicAdd(&totals->samples, samples);
    atomicAdd(&totals->lit_bins, u64{bins});
    return math::sqrt(static_cast<float>(samples) / noise);
}

}  // namespace

void update_thinning(const HistogramView& histogram, const ThinningMap& map, const ThinningSpace& space,
                     double growth) {
    check(cudaMemsetAsync(space.totals, 0, sizeof *space.totals), "clearing memory");
    each(map.cells, [=] __device__(u64 cell) {
        space.strengths[cell] = measure_cell(histogram, map, static_cast<u32>(cell), space.totals);
    });
    // A thinned bin keeps about the mean count of those that are lit, which adds under a tenth to the noise.
    // Below this many samples, density estimation would feel the difference.
    const auto fewest_kept = static_cast<float>(exact_hit_counts / growth);
    each(map.cells, [=] __device__(u64 cell) {
        const float mean =
            static_cast<float>(space.totals->samples) / static_cast<float>(space.totals->lit_bins + 1);
        const float factor = space.strengths[cell] / math::max(mean, fewest_kept);
        map.factors[cell] = static_cast<u8>(math::clamp(factor + 0.5F, 1.0F, float{most_thinning}));
    });
}

}  // namespace flambeau::cuda
