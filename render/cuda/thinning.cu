#include "base/cuda/each.cuh"
#include "render/cuda/shared_memory.cuh"
#include "render/cuda/thinning.h"
#include "render/develop/density.h"

namespace flambeau::cuda {
namespace {

constexpr u32 cells_in_block = 8;

// The variance that thinning may add, by the forecast: 7% more noise.
constexpr float budget = 0.14F;

// Makes each cell's forecast, with one warp for each cell.
__global__ void forecast(HistogramView histogram, ThinningMap map, NoiseModel noise, JobProgress job,
                         CellForecast* cells) {
    const u32 cell = blockIdx.x * cells_in_block + threadIdx.y;
    if (cell >= map.cells()) return;
    const u32 left = (cell % map.columns - 1) * map.cell_width;
    const u32 top = (cell / map.columns - 1) * map.cell_height;
    const u32 width = math::min(map.cell_width, histogram.width - left);
    const u32 bins = map.is_on_ring(cell) ? 0 : width * math::min(map.cell_height, histogram.height - top);
    const auto sum_of = [&](const auto& term) {
        float sum = 0;
        for (u32 i = threadIdx.x; i < bins; i += warp_size)
            sum += term(static_cast<float>(
                            histogram.hits(u64{top + i / width} * histogram.width + left + i % width)) /
                        255);
        return warp_sum(sum);
    };
    const float samples = sum_of([](float count) { return count; });
    if (samples == 0) {
        if (threadIdx.x == 0) cells[cell] = {0, 0, 1};
        return;
    }
    // A bin that is empty so far may yet get some of what the others got.
    const float expected = math::min(samples / static_cast<float>(bins), 0.5F);
    const float scale = job.goal / job.done;
    const float variance =
        sum_of([&](float count) { return noise.variance(scale * math::max(count, expected), job.goal); }) +
        1e-30F;
    // This mean is low if any bin is dim. A bin must keep enough samples that density estimation, and the
    // logarithm, do not feel the difference.
    const float typical =
        scale * math::sqrt(samples / sum_of([](float count) { return 1 / (count + 0.5F); }));
    if (threadIdx.x == 0) {
        cells[cell] = {variance, math::sqrt(samples) / math::sqrt(variance),
                       math::clamp(typical / exact_hit_counts + 0.5F, 1.0F, float{most_thinning})};
    }
}

// Sums the block's values in a fixed order. All threads call this together.
__device__ float block_sum(float value) {
    __shared__ float sums[warp_size];
    value = warp_sum(value);
    __syncthreads();
    if (threadIdx.x % warp_size == 0) sums[threadIdx.x / warp_size] = value;
    __syncthreads();
    return warp_sum(sums[threadIdx.x % warp_size]);
}

__device__ float factor_of(const CellForecast& cell, float strength) {
    // An extreme tone can make the forecast NaN, and then nothing is thinned.
    const float factor = strength * cell.ideal + 0.5F;
    return factor > 1 ? math::floor(math::min(factor, cell.limit)) : 1;
}

// Finds by bisection the strongest thinning whose noise is within the budget. Every few cells stand for all.
__global__ __launch_bounds__(most_threads) void choose_strength(const CellForecast* cells, u32 count,
                                                                float* strength) {
    constexpr int each = 12;
    CellForecast own[each];
    float variance = 0;
    float balance = 0;
    const u32 stride = divide_up(count, each * most_threads);
    FLAMBEAU_UNROLL
    for (int n = 0; n < each; ++n) {
        const u32 stratum = n * most_threads + threadIdx.x;
        const u32 cell = stratum * stride + multiply_high(stratum * 0x9e3779b1U, stride);
        own[n] = cell < count ? cells[cell] : CellForecast{0, 0, 1};
        variance += own[n].variance;
        balance += own[n].variance * own[n].ideal;
    }
    variance = block_sum(variance);
    // At this strength the factors, weighted by variance, have a mean of 1.
    const float unit = variance / (block_sum(balance) + 1e-30F);
    float low = -4;
    float high = 4;
    for (int halving = 0; halving < 10; ++halving) {
        const float middle = (low + high) / 2;
        float added = 0;
        FLAMBEAU_UNROLL
        for (const CellForecast& cell : own)
            added += (factor_of(cell, unit * math::exp2(middle)) - 1) * cell.variance;
        (block_sum(added) <= budget * variance ? low : high) = middle;
    }
    if (threadIdx.x == 0) *strength = unit * math::exp2(low);
}

}  // namespace

std::vector<u8> unthinned(const ThinningMap& map) {
    std::vector<u8> chances(map.bytes());
    for (u32 row = 1; row + 1 < map.rows; ++row)
        std::fill_n(&chances[row * map.columns + 1], map.columns - 2, certain);
    return chances;
}

void update_thinning(const HistogramView& histogram, const ThinningMap& map, const NoiseModel& noise,
                     JobProgress job, CellForecast* cells) {
    forecast<<<divide_up(map.cells(), cells_in_block), dim3(warp_size, cells_in_block)>>>(histogram, map,
                                                                                          noise, job, cells);
    // The first cell is on the ring, and so has no use for its `ideal`.
    float* const strength = &cells[0].ideal;
    choose_strength<<<1, most_threads>>>(cells, map.cells(), strength);
    each(map.cells(), [=] __device__(u64 cell) {
        if (map.is_on_ring(static_cast<u32>(cell))) return;
        auto factor = static_cast<u32>(factor_of(cells[cell], *strength));
        while (certain % factor != 0) --factor;
        map.chances[cell] = static_cast<u8>(certain / factor);
    });
}

}  // namespace flambeau::cuda
