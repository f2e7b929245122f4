// What a block does with its samples. Each is thinned, and then put in its tile's bucket, in shared memory.
// When the buckets are nearly full they are copied to the log, as a page (see tiling.h).
//
// A sample that finds its bucket full, or that a record cannot describe, is a spill. Spills are gathered, and
// then added directly with all lanes busy. Which samples spill depends on timing, but the sums do not.
#pragma once

#include "render/cuda/accumulator.cuh"
#include "render/cuda/shared_memory.cuh"
#include "render/program/split_offset.h"
#include "render/solid/surface.h"

namespace flambeau::cuda {

/// The bits of the smallest floats are their multiples of 2^-149. So with `whole` and `offset` taken as such,
/// one instruction gives the floor of `factor * whole + offset`, if that is from 0 to 2^24. Otherwise it
/// gives more.
__device__ __forceinline__ u32 floor_of(float factor, u32 whole, u32 offset) {
    u32 floor;  // NOLINT(misc-const-correctness)
    asm("fma.rm.f32 %0, %1, %2, %3;" : "=r"(floor) : "f"(factor), "r"(whole), "r"(offset));
    return floor;
}

__device__ __forceinline__ float rounded_down(float value) {
    return value;
}

__device__ __forceinline__ float rounded_down(double value) {
    return __double2float_rd(value);
}

/// What a thread needs to plot samples of one weight, until the next check of the buckets.
struct PlotSettings {
    u32 increment;    ///< The amount that a sample adds to its bucket's count.
    u32 full_count;   ///< The count at which a sample spills.
    u32 spare;        ///< A word to add to in place of a count, which costs less than a branch.
    u32 shown_lives;  ///< Lives below this are plotted.

    __device__ __forceinline__ PlotSettings spilling() const { return {0, 0, spare, shown_lives}; }
};

template <class Real>
class Plotter {
public:
    /// All threads call this together. There must be a barrier before the first `plot`.
    __device__ __forceinline__ Plotter(const Launch<Real>& launch, const Instant<Real>& instant, u8* shared)
        : launch_(launch),
          target_(launch.target),
          tiling_(launch.target.log.tiling),
          map_(launch.target.thinning),
          view_(reinterpret_cast<View<Real>*>(shared + launch.shared.view)),
          first_xform_(instant.first_xform),
          first_shade_(instant.first_shade),
          chances_(shared),
          buckets_(reinterpret_cast<Record*>(shared + launch.shared.buckets)),
          counts_(reinterpret_cast<u32*>(shared + launch.shared.counts)),
          cache_(reinterpret_cast<HotBin*>(shared + launch.shared.cache)) {
        if (threadIdx.x == 0) *view_ = view_of(instant);
        if (tiling_.is_by_rows) {
            for (u32 cell = threadIdx.x; cell < map_.cells(); cell += blockDim.x)
                shared[map_.transposed_cell(cell)] = map_.chances[cell];
        } else {
            copy_together(reinterpret_cast<uint4*>(shared), reinterpret_cast<const uint4*>(map_.chances),
                          map_.bytes() / 16);
        }
        __syncthreads();
        for (u32 i = threadIdx.x; i < tiling_.page_records() / 4; i += blockDim.x) fours()[i] = no_records();
        for (u32 i = threadIdx.x; i < tiling_.tiles(); i += blockDim.x) counts_[i] = shared_address(buckets_);
        Accumulator::clear(cache_, launch.shared.cache_entries);
        if (threadIdx.x == 0) page() = next_page();
    }

    __device__ __forceinline__ const View<Real>& view() const { return *view_; }

    /// The steps that may be plotted before `check_buckets`.
    __device__ __forceinline__ u32 check_interval() const { return check_interval_; }

    /// Returns the thread's settings. A count is the address that a next record has in the first bucket.
    __device__ __forceinline__ PlotSettings settings(bool logs = true) const {
        logs = both(logs, page() < target_.log.capacity);
        constexpr u32 word = sizeof(Record);
        return {pinned(logs ? word : 0), pinned(logs ? shared_address(buckets_ + tiling_.depth) : 0),
                pinned(word * (tiling_.tiles() + 1 + threadIdx.x % warp_size)),
                pinned(Life::shown_below(launch_.work))};
    }

    /// Plots the samples that `xform` made. An item's draw is random and below `certain`, or else the item is
    /// not plotted. The draws may be equal, since the items' walkers are far apart.
    /// All threads of a warp call this together.
    template <int Count, class SomeWalker>
    __device__ __forceinline__ void plot(const View<Real>& view, const SomeWalker (&walkers)[Count],
                                         const PerWalker<u32, Count>& draws, u32 xform,
                                         const PlotSettings& settings) {
        if constexpr (SomeWalker::is_painted) {
            if (target_.surface != nullptr) {
                FLAMBEAU_UNROLL
                for (int n = 0; n < Count; ++n) {
                    if (both(draws[n] < certain, walkers[n].life.bits < settings.shown_lives))
                        record(view, walkers[n]);
                }
                __syncwarp();
                return;
            }
        }
        const PlotConstants& plot_constants = target_.plot_constants;
        u32 xs[Count];
        u32 ys[Count];
        u32 colors[Count];
        bool keeps[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            const Vec2<Real> at = view.camera(walkers[n].position);
            // All that is outside, on either side, ends on the ring.
            xs[n] = math::min(floor_of(rounded_down(at.x), sizeof(Record), view.left), plot_constants.last_x);
            ys[n] = math::min(floor_of(rounded_down(at.y), 1, view.top), plot_constants.last_y);
            const u32 cell = floor_of(plot_constants.per_row, ys[n], 0) * plot_constants.columns +
                             floor_of(plot_constants.per_column, xs[n], shared_address(chances_));
            keeps[n] = both(draws[n] < shared_at<u8>(cell), walkers[n].life.bits < settings.shown_lives);
            colors[n] = floor_of(static_cast<float>(math::saturate(walkers[n].color)), view.places, 0);
        }
        u32 places[Count];
        u32 tiles[Count];
        u32 ranks[Count];
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            places[n] = ys[n] * plot_constants.pitch + xs[n];
            tiles[n] = places[n] & plot_constants.tile_mask;
            ranks[n] =
                atomicAdd(&shared_at<u32>(shared_address(counts_) + (keeps[n] ? tiles[n] : settings.spare)),
                          settings.increment);
        }
        bool any_spills = false;
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n) {
            store_if(both(keeps[n], ranks[n] < settings.full_count), tiles[n] * tiling_.depth + ranks[n],
                     colors[n] * plot_constants.color_unit + (places[n] >> plot_constants.entry_shift));
            keeps[n] = both(keeps[n], ranks[n] >= settings.full_count);
            any_spills |= keeps[n];
        }
        if (!__any_sync(whole_warp, any_spills)) return;
        FLAMBEAU_UNROLL
        for (int n = 0; n < Count; ++n)
            spill(keeps[n], xs[n] / sizeof(Record), ys[n], Record::of(colors[n], xform));
    }

    /// Writes the buckets to the log if they are nearly full, and chooses when to check again. All threads
    /// call this together, with the steps that they plotted.
    __device__ __forceinline__ void check_buckets(u32 steps) {
        const bool drains = __syncthreads_or(spilled_ >= spills_to_drain) != 0;
        // The first buckets stand for all.
        const u32 fill = warp_sum(math::min<u32>(
            (counts_[threadIdx.x % warp_size] - shared_address(buckets_)) / sizeof(Record), tiling_.depth));
        const u32 own_page = page();
        __syncthreads();

        // When buckets are one standard deviation short of full, about 1% of the records have spilled.
        const auto depth = static_cast<float>(tiling_.depth);
        const float goal = warp_size * (depth - math::sqrt(depth));
        const float rate = static_cast<float>(fill - fill_ + 1) / static_cast<float>(steps);
        const bool has_page = own_page < target_.log.capacity;
        const bool is_full = has_page && static_cast<float>(fill) + rate / 2 > goal;
        fill_ = is_full ? 0 : fill;
        const float steps_left = (goal - static_cast<float>(fill_)) / rate;
        check_interval_ =
            has_page ? static_cast<u32>(math::clamp(steps_left + 0.5F, 1.0F, float{longest_check_interval}))
                     : longest_check_interval;
        if (is_full) write_page(own_page, true);
        if (drains) drain();
        if (is_full || drains) __syncthreads();
    }

    /// All threads call this together, after the last `check_buckets`.
    __device__ __forceinline__ void finish() {
        const u32 own_page = page();
        __syncthreads();
        if (own_page < target_.log.capacity) write_page(own_page, false);
        drain();
        count_landed(landed_, *target_.counters);
    }

private:
    __device__ __forceinline__ View<Real> view_of(const Instant<Real>& instant) const {
        AffineMap<Real> camera = instant.camera;
        const u32 left = split_offset(camera.ox) + map_.cell_width;
        const u32 top = split_offset(camera.oy) + map_.cell_height;
        const u32 places = static_cast<u32>(instant.palette_scale) >> target_.log.color_shift;
        constexpr u32 word = sizeof(Record);
        if (!tiling_.is_by_rows) return {camera, word * left, top, places};
        return {{camera.xy, camera.xx, camera.yy, camera.yx, camera.oy, camera.ox}, word * top, left, places};
    }

    // Gives a solid its sample.
    __device__ __forceinline__ void record(const View<Real>& view, const PaintedWalker<Real>& walker) {
        const Vec2<Real> at = view.camera(walker.position);
        constexpr u32 word = sizeof(Record);
        const auto along = solid::Coordinate::of(at.x, view.left / word);
        const auto across = solid::Coordinate::of(at.y, view.top);
        solid::Coordinate x = tiling_.is_by_rows ? across : along;
        solid::Coordinate y = tiling_.is_by_rows ? along : across;
        x.whole -= map_.cell_width;
        y.whole -= map_.cell_height;
        if (target_.surface->record(solid::narrowed(walker.position, walker.z), x, y, walker.paint))
            ++landed_;
    }

    // Returns four empty records. They add the empty shade, so summing them needs no test, and each lane
    // adds it to an entry of its own.
    __device__ __forceinline__ uint4 no_records() const {
        const u32 bits =
            (view_->places + (256 >> target_.log.color_shift)) * target_.plot_constants.color_unit +
            threadIdx.x % warp_size;
        return {bits, bits, bits, bits};
    }

    __device__ __forceinline__ uint4* fours() const { return reinterpret_cast<uint4*>(buckets_); }
    __device__ __forceinline__ u32& page() const { return counts_[tiling_.tiles()]; }
    __device__ __forceinline__ u32 next_page() const { return atomicAdd(&target_.counters->pages, 1); }

    __device__ __forceinline__ Spill* spills() const {
        return target_.spills + (blockIdx.x * blockDim.x + threadIdx.x) / warp_size * target_.spills_each;
    }

    // Queues a spill. `along` and `across` are the view's coordinates, in bins.
    __device__ __forceinline__ void spill(bool is_spilled, u32 along, u32 across, Record record) {
        const u32 lanes = __ballot_sync(whole_warp, is_spilled);
        if (lanes == 0) return;
        const HistogramView& histogram = target_.histogram;
        const u32 x = (tiling_.is_by_rows ? across : along) - map_.cell_width;
        const u32 y = (tiling_.is_by_rows ? along : across) - map_.cell_height;
        // The last cells reach beyond the histogram.
        const u32 bin = both(x < histogram.width, y < histogram.height) ? y * histogram.width + x : no_bin;
        if (is_spilled)
            spills()[spilled_ + __popc(lanes & ((1U << threadIdx.x % warp_size) - 1))] = {bin, record};
        spilled_ += __popc(lanes);
    }

    __device__ __forceinline__ void write_page(u32 index, bool takes_another) {
        const u32 next = threadIdx.x == 0 && takes_another ? next_page() : 0;
        auto* const to = reinterpret_cast<uint4*>(target_.log.records + u64{index} * tiling_.page_records());
        const uint4 empty = no_records();
        for (u32 i = threadIdx.x; i < tiling_.page_records() / 4; i += blockDim.x) {
            to[i] = fours()[i];
            fours()[i] = empty;
        }
        for (u32 i = threadIdx.x; i < tiling_.tiles(); i += blockDim.x) counts_[i] = shared_address(buckets_);
        if (threadIdx.x != 0) return;
        target_.log.palettes[index] = {first_shade_, (view_->places >> (8 - target_.log.color_shift)) + 2};
        page() = next;
    }

    __device__ __forceinline__ Sample sample_of(const Spill& spill, const Accumulator& accumulator,
                                                u32& landed) const {
        const HistogramView& histogram = target_.histogram;
        const CodeView<Real>& program = launch_.program;
        const u32 weight = program.xforms[first_xform_ + spill.record.index()].before.weight;
        const u32 place = spill.record.color() << target_.log.color_shift;
        const Sample sample = weighted(blend(program.shades[first_shade_ + place / 256], place), weight);
        const u32 cell = map_.cell_in(spill.bin % histogram.width / map_.cell_width,
                                      spill.bin / histogram.width / map_.cell_height);
        const u32 factor = factor_of(chances_[tiling_.is_by_rows ? map_.transposed_cell(cell) : cell]);
        landed += factor;
        return accumulator.scaled(spill.bin, sample, weight, factor);
    }

    __device__ __forceinline__ void drain() {
        constexpr int together = 2;
        const Accumulator accumulator(target_.histogram, cache_, launch_.shared.cache_entries);
        u32 landed = 0;
        for (u32 first = threadIdx.x % warp_size; first < spilled_; first += together * warp_size) {
            u32 bins[together];
            Sample samples[together];
            FLAMBEAU_UNROLL
            for (int n = 0; n < together; ++n) {
                const u32 index = first + n * warp_size;
                const Spill spill = index < spilled_ ? spills()[index] : Spill{no_bin, {}};
                bins[n] = spill.bin;
                samples[n] = spill.bin != no_bin ? sample_of(spill, accumulator, landed) : Sample{};
            }
            accumulator.add(bins, samples);
        }
        accumulator.flush();
        landed_ += landed;
        spilled_ = 0;
    }

    const Launch<Real>& launch_;
    const Target& target_;
    const Tiling& tiling_;
    const ThinningMap& map_;
    View<Real>* view_;
    u32 first_xform_, first_shade_;
    const u8* chances_;
    Record* buckets_;
    u32* counts_;
    HotBin* cache_;
    u32 spilled_ = 0;  // The warp's spills that wait to be added.
    u32 landed_ = 0;   // The spilled samples that landed. The tiles count the rest.
    u32 fill_ = 0;
    u32 check_interval_ = 2;
};

}  // namespace flambeau::cuda
