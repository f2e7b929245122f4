// Sums a log whose tiles are rows (see tiling.h). The card adds a few tiles' records at a time
// straight to the histogram, so the bins that it is adding to stay in the L2 cache.
#include "base/cuda/runtime.h"
#include "render/cuda/accumulator.cuh"
#include "render/cuda/divisor.cuh"
#include "render/cuda/shared_memory.cuh"
#include "render/cuda/tiles.h"

namespace flambeau::cuda {
namespace {

constexpr u32 row_threads = 256;

// The blocks on one multiprocessor. Threads mostly wait for their additions, so it should hold all it can.
#if __CUDA_ARCH__ == 800 || __CUDA_ARCH__ == 900 || __CUDA_ARCH__ == 1000
constexpr u32 resident_blocks = 8;
#else
constexpr u32 resident_blocks = 4;
#endif

// The blocks are in the order of their tiles. Each thread reads four records of a bucket, in one page after
// another.
__global__ __launch_bounds__(row_threads,
                             resident_blocks) void sum_row_tile(const __grid_constant__ Target target,
                                                                const Shade* shades, Divisor rows_in_tile,
                                                                Divisor cell_width, Divisor cell_height) {
    const LogView& log = target.log;
    const Tiling& tiling = log.tiling;
    const HistogramView& histogram = target.histogram;
    const ThinningMap& map = target.thinning;
    const Accumulator accumulator(histogram, nullptr, 0);
    const u32 tile = blockIdx.y;
    const u32 readers = tiling.depth / 4;
    const u32 stride = gridDim.x * blockDim.x / readers;
    const u32 thread = blockIdx.x * blockDim.x + threadIdx.x;
    const u32 pages = thread < stride * readers ? math::min(target.counters->pages, log.capacity) : 0;
    const auto* const fours = reinterpret_cast<const uint4*>(log.records) + tile * readers + thread % readers;
    u64 landed = 0;
    for (u32 page = thread / readers; page < pages; page += stride) {
        const uint4 four = __ldcs(&fours[u64{page} * (tiling.page_records() / 4)]);
        const PagePalette palette = log.palettes[page];
        const u32 records[] = {four.x, four.y, four.z, four.w};
        u32 bins[4];
        Sample samples[4];
        FLAMBEAU_UNROLL
        for (int n = 0; n < 4; ++n) {
            const u32 place = records[n] >> tiling.index_bits << log.color_shift;
            const u32 entry = records[n] & (target.plot_constants.color_unit - 1);
            const u32 column = rows_in_tile.quotient(entry);
            const u32 x = column - map.cell_width;
            const u32 y = (entry << tiling.tile_bits | tile) - column * tiling.pitch - map.cell_height;
            bins[n] = no_bin;
            samples[n] = {};
            if (x >= histogram.width || y >= histogram.height || place / 256 == palette.count - 1) continue;
            const u32 factor =
                factor_of(__ldg(&map.chances[map.cell_in(cell_width.quotient(x), cell_height.quotient(y))]));
            const auto shade =
                bit_cast<Shade>(__ldg(reinterpret_cast<const uint4*>(shades + palette.first + place / 256)));
            bins[n] = y * histogram.width + x;
            samples[n] =
                accumulator.scaled(bins[n], weighted(blend(shade, place), full_weight), full_weight, factor);
            landed += factor;
        }
        accumulator.add(bins, samples);
    }
    count_landed(landed, *target.counters);
}

}  // namespace

void sum_row_tiles(const Target& target, const Shade* shades, const Device& device) {
    const Tiling& tiling = target.log.tiling;
    // The more tiles are summed at once, the fewer additions queue for one bin. They must stay in the cache.
    const u64 at_once = math::clamp<u64>(device.l2_bytes / 4 / (tiling.entries * sizeof(u64)), 1, 16);
    int resident = 0;
    check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, sum_row_tile, row_threads, 0),
          "loading a kernel");
    const auto blocks =
        static_cast<u32>(divide_up(static_cast<u64>(resident) * device.multiprocessors, at_once));
    sum_row_tile<<<dim3(blocks, tiling.tiles()), row_threads>>>(
        target, shades, Divisor(tiling.pitch >> tiling.tile_bits), Divisor(target.thinning.cell_width),
        Divisor(target.thinning.cell_height));
}

}  // namespace flambeau::cuda
