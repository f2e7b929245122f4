#include "base/cuda/runtime.h"
#include "render/cuda/accumulator.cuh"
#include "render/cuda/divisor.cuh"
#include "render/cuda/shared_memory.cuh"
#include "render/cuda/tiles.h"

namespace flambeau::cuda {
namespace {

// A bin's thinning factor is the same for the whole log, so records are summed without it.
template <bool IsTranslucent>
class TileSums {
public:
    __device__ TileSums(const Target& target, u32* memory)
        : target_(target),
          entries_(target.log.tiling.entries),
          place_shift_(Record::index_bits - target.log.color_shift),
          place_mask_(0xffU << target.log.color_shift & 0xffU),
          red_green_(memory),
          blue_alpha_(memory + entries_),
          hidden_hits_(memory + 2 * entries_) {
        for (u32 i = threadIdx.x; i < words * entries_; i += blockDim.x) memory[i] = 0;
    }

    template <class ShadeAt>
    __device__ __forceinline__ void add(const uint4& four, const ShadeAt& shade_at, u32 empty_shade) {
        const Record records[] = {{four.x}, {four.y}, {four.z}, {four.w}};
        Sample samples[4];
        FLAMBEAU_UNROLL
        for (int n = 0; n < 4; ++n) {
            const u32 place = records[n].bits >> place_shift_ & place_mask_;
            samples[n] = weighted(blend(shade_at(records[n].bits >> (place_shift_ + 8)), place), full_weight);
        }
        u32 fallen[4][2];
        u32 any = 0;
        FLAMBEAU_UNROLL
        for (int n = 0; n < 4; ++n) {
            const auto [red_green, blue_alpha] = samples[n];
            const u32 entry = records[n].index();
            fallen[n][0] = fallen_bits(atomicAdd(&red_green_[entry], red_green), red_green);
            fallen[n][1] = fallen_bits(atomicAdd(&blue_alpha_[entry], blue_alpha), blue_alpha);
            any |= fallen[n][0] | fallen[n][1];
            if (IsTranslucent && records[n].bits >> (place_shift_ + 8) != empty_shade)
                atomicAdd(&hidden_hits_[entry], samples[n].hidden_hit(full_weight));
        }
        if (any == 0) return;
        FLAMBEAU_UNROLL
        for (int n = 0; n < 4; ++n) {
            if ((fallen[n][0] | fallen[n][1]) == 0) continue;
            const auto [bin, factor] = find(records[n].index());
            if (factor == 0) continue;
            make_carries(fallen[n][0], target_.histogram.wide[bin].channels, factor);
            make_carries(fallen[n][1], target_.histogram.wide[bin].channels + 2, factor);
            hits_ += u64{factor} * ((fallen[n][1] >> 31 << 16) - (fallen[n][1] >> 15 & 1ULL));
        }
    }

    // No other block has these bins, but atomic additions need not be waited for. Four lanes share a bin,
    // which makes them one request.
    __device__ void flush() {
        const u32 lane = threadIdx.x % warp_size;
        const HistogramView& histogram = target_.histogram;
        for (u32 first = threadIdx.x - lane; first < entries_; first += blockDim.x) {
            const u32 entry = first + lane;
            const Sample own = entry < entries_ ? Sample{red_green_[entry], blue_alpha_[entry]} : Sample{};
            const u32 hidden = IsTranslucent && entry < entries_ ? hidden_hits_[entry] : 0;
            const Place place = (own.red_green | own.blue_alpha | hidden) != 0 ? find(entry) : Place{};
            hits_ += u64{place.factor} * (own.channel(3) + u64{hidden});
            if (hidden != 0 && place.factor != 0 && histogram.extra != nullptr)
                atomicAdd(&histogram.extra[place.bin], u64{hidden} * place.factor);
            FLAMBEAU_UNROLL
            for (u32 eighth = 0; eighth < warp_size; eighth += warp_size / 4) {
                const auto from = [&](u32 value) {
                    return __shfl_sync(whole_warp, value, static_cast<int>(eighth + lane / 4));
                };
                const u32 sum =
                    Sample{from(own.red_green), from(own.blue_alpha)}.channel(static_cast<int>(lane % 4)) *
                    from(place.factor);
                const u32 bin = from(place.bin);
                if (sum != 0) atomicAdd(&histogram.wide[bin].channels[lane % 4], u64{sum});
            }
        }
        const u64 hits = warp_sum(hits_);
        if (lane == 0 && hits != 0) atomicAdd(&target_.counters->logged_hits, hits);
    }

private:
    static constexpr u32 words = tile_words(IsTranslucent);

    struct Place {
        u32 bin;
        u32 factor;  // The thinning factor. It is zero beyond the histogram, where the last cells reach.
    };

    __device__ Place find(u32 entry) const {
        const u32 place = entry << target_.log.tiling.tile_bits | blockIdx.x;
        const ThinningMap& map = target_.thinning;
        const u32 row = pitch_.quotient(place);
        const u32 x = place - row * target_.log.tiling.pitch - map.cell_width;
        const u32 y = row - map.cell_height;
        if (x >= target_.histogram.width || y >= target_.histogram.height) return {};
        const u32 chance =
            __ldg(&map.chances[map.cell_in(cell_width_.quotient(x), cell_height_.quotient(y))]);
        return {y * target_.histogram.width + x, factor_of(chance)};
    }

    const Target& target_;
    u32 entries_, place_shift_, place_mask_;
    u32* red_green_;
    u32* blue_alpha_;
    u32* hidden_hits_;
    Divisor pitch_{target_.log.tiling.pitch};
    Divisor cell_width_{target_.thinning.cell_width};
    Divisor cell_height_{target_.thinning.cell_height};
    u64 hits_ = 0;
};

template <bool HasCopies, bool IsTranslucent>
__global__ __launch_bounds__(most_threads, 1) void sum_tile(const __grid_constant__ Target target,
                                                            const TilePalette palette) {
    extern __shared__ __align__(16) Shade copies[];
    for (u32 i = threadIdx.x; i < palette.count * palette.copies; i += blockDim.x)
        copies[i] = palette.shades[i / palette.copies];
    const u32 own_copy = pinned(shared_address(copies + (threadIdx.x & (palette.copies - 1))));
    const u32 copy_bytes = pinned(palette.copies * sizeof(Shade));
    TileSums<IsTranslucent> sums(target, reinterpret_cast<u32*>(copies + palette.count * palette.copies));
    __syncthreads();

    // Each thread reads four records of a bucket, in one page after another.
    const LogView& log = target.log;
    const u32 readers = log.tiling.depth / 4;
    const u32 stride = blockDim.x / readers;
    const u32 pages = threadIdx.x < stride * readers ? math::min(target.counters->pages, log.capacity) : 0;
    const auto* const fours =
        reinterpret_cast<const uint4*>(log.records) + blockIdx.x * readers + threadIdx.x % readers;
    const auto add = [&](u32 page, const uint4& four) FLAMBEAU_INLINE_LAMBDA {
        if constexpr (HasCopies) {
            sums.add(
                four, [&](u32 index) { return shared_at<Shade>(own_copy + index * copy_bytes); },
                palette.count - 1);
        } else {
            const PagePalette own = log.palettes[page];
            const auto* const shades = reinterpret_cast<const uint4*>(palette.shades + own.first);
            sums.add(four, [&](u32 index) { return bit_cast<Shade>(__ldg(&shades[index])); }, own.count - 1);
        }
    };
    // Several loads are on their way at any time, each to registers of its own.
    constexpr u32 ahead = 3;
    const u32 page_fours = log.tiling.page_records() / 4;
    uint4 loaded[ahead];
    const auto load = [&](u32 page, uint4& four) FLAMBEAU_INLINE_LAMBDA {
        if (page < pages) four = __ldcs(&fours[u64{page} * page_fours]);
    };
    u32 page = threadIdx.x / readers;
    FLAMBEAU_UNROLL
    for (u32 n = 0; n < ahead; ++n) load(page + n * stride, loaded[n]);
    while (page < pages) {
        FLAMBEAU_UNROLL
        for (u32 n = 0; n < ahead; ++n, page += stride) {
            if (page < pages) add(page, loaded[n]);
            load(page + ahead * stride, loaded[n]);
        }
    }
    __syncthreads();
    sums.flush();
}

}  // namespace

void sum_tiles(const Target& target, const TilePalette& palette) {
    const Tiling& tiling = target.log.tiling;
    const auto opaque = palette.copies != 0 ? sum_tile<true, false> : sum_tile<false, false>;
    const auto translucent = palette.copies != 0 ? sum_tile<true, true> : sum_tile<false, true>;
    launch(reinterpret_cast<const void*>(palette.is_translucent ? translucent : opaque),
           {tiling.tiles(), most_threads,
            tiling.entries * tile_words(palette.is_translucent) * sizeof(u32) +
                palette.count * palette.copies * sizeof(Shade)},
           target, palette);
}

}  // namespace flambeau::cuda
