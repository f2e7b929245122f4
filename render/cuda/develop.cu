#include "base/cuda/each.cuh"
#include "render/cuda/develop.h"
#include "render/develop/altered_histogram.h"

namespace flambeau::cuda {
namespace {

constexpr int patch_width = 8;
constexpr int patch_height = warp_size / patch_width;
constexpr int patches_per_block = 4;

struct Source {
    Light light;
    BlurKernel kernel;
    int x;
};

// Scattering would need float atomics, whose sums depend on their order. So a warp gathers for a patch of
// bins. It examines 32 of the bins around the patch at a time, and goes through those whose kernels reach it.
__global__ void gather_blur(Layout layout, BlurSpace blur, Light* light) {
    __shared__ Source found[patches_per_block][warp_size];
    const auto lane = static_cast<int>(threadIdx.x);
    const int patches_across = divide_up(layout.width(), patch_width);
    const auto patch = static_cast<int>(blockIdx.x * patches_per_block + threadIdx.y);
    const int left = patch % patches_across * patch_width;
    const int top = patch / patches_across * patch_height;
    const int x = left + lane % patch_width;
    const int y = top + lane / patch_width;

    const int first_x = math::max(left - blur.widest_reach, 0);
    const int end_x = math::min(left + patch_width + blur.widest_reach, layout.width());
    const int end_y = math::min(top + patch_height + blur.widest_reach, layout.height());
    Light sum{};
    for (int source_y = math::max(top - blur.widest_reach, 0); source_y < end_y; ++source_y) {
        const int gap_y = source_y - math::clamp(source_y, top, top + patch_height - 1);
        for (int chunk_x = first_x; chunk_x < end_x; chunk_x += warp_size) {
            const int source_x = chunk_x + lane;
            const u64 source = layout.index(source_x, source_y);
            const int choice = source_x < end_x ? blur.choices[source] : -1;
            const BlurKernel kernel = blur.kernels[math::max(choice, 0)];
            const int gap_x = source_x - math::clamp(source_x, left, left + patch_width - 1);
            const bool reaches = choice >= 0 && kernel.covers(gap_x, gap_y);
            const u32 reaching = __ballot_sync(0xffffffffU, reaches);
            if (reaches)
                found[threadIdx.y][__popc(reaching & ((1U << lane) - 1))] = {blur.sources[source], kernel,
                                                                             source_x};
            __syncwarp();
            for (int i = 0; i < __popc(reaching); ++i) {
                const Source& from = found[threadIdx.y][i];
                const int dx = x - from.x;
                const int dy = y - source_y;
                if (from.kernel.covers(dx, dy))
                    sum.add(from.kernel.peak * from.kernel.profile(dx * dx + dy * dy), from.light);
            }
            __syncwarp();
        }
    }
    if (x < layout.width() && y < layout.height()) light[layout.index(x, y)].add(1, sum);
}

template <class Histogram>
void add_light_of(const Histogram& histogram, const Density& density, const BlurSpace& blur, Light* light) {
    const Layout& layout = density.layout;
    if (density.kernel_count == 0) {
        each(layout.bins(),
             [=] __device__(u64 bin) { light[bin].add(1, density.light_of(histogram.sums(bin))); });
        return;
    }
    each(layout.bins(), [=] __device__(u64 bin) {
        const auto hits_at = [&](u64 at) { return histogram.hits(at); };
        const auto index = static_cast<u32>(bin);
        const auto x = static_cast<int>(index % static_cast<u32>(density.layout.width()));
        const auto y = static_cast<int>(index / static_cast<u32>(density.layout.width()));
        blur.choices[bin] = static_cast<short>(density.kernel_at(x, y, hits_at));
        blur.sources[bin] = density.light_of(histogram.sums(bin));
    });
    const int patches = divide_up(layout.width(), patch_width) * divide_up(layout.height(), patch_height);
    gather_blur<<<divide_up(patches, patches_per_block), dim3(warp_size, patches_per_block)>>>(layout, blur,
                                                                                               light);
}

template <class Histogram>
void fetch_sums(const Histogram& histogram, u64 bins, Light* sums) {
    each(bins, [=] __device__(u64 bin) { sums[bin] = histogram.sums(bin); });
}

}  // namespace

void add_light(const AnyHistogram& histogram, const Density& density, const BlurSpace& blur, Light* light) {
    with_simplest({histogram.sums, histogram.is_weighted, density.alteration},
                  [&](const auto& view) { add_light_of(view, density, blur, light); });
}

void add_bilateral_light(const AnyHistogram& histogram, const Density& density,
                         std::span<const LineBlur> line_blurs, Light* sums, Light* spare, Light* light) {
    const u64 bins = density.layout.bins();
    const u32 width = histogram.sums.width;
    with_simplest({histogram.sums, histogram.is_weighted, density.alteration},
                  [&](const auto& view) { fetch_sums(view, bins, sums); });
    for (const LineBlur line : line_blurs) {
        each(bins, [=] __device__(u64 bin) {
            const auto index = static_cast<u32>(bin);
            line.blur<1>(static_cast<int>(index % width), static_cast<int>(index / width), sums, spare);
        });
        std::swap(sums, spare);
    }
    each(bins, [=] __device__(u64 bin) { light[bin].add(1, density.light_of(sums[bin])); });
}

void write_pixels(Light* light, const ToneMap& tone, const float* taps, void* pixels) {
    if (tone.early_clip)
        each(tone.layout.bins(), [=] __device__(u64 bin) { light[bin] = tone.map(light[bin]); });
    each(tone.layout.pixels(), [=] __device__(u64 pixel) {
        const auto index = static_cast<u32>(pixel);
        const auto width = static_cast<u32>(tone.layout.image_width);
        const auto x = static_cast<int>(index % width);
        const auto y = static_cast<int>(index / width);
        Light mapped{};
        tone.filter(x, y, 1, light, taps, &mapped);
        if (!tone.early_clip) mapped = tone.map(mapped);
        if (tone.late_background.is_on) mapped = tone.composited(mapped, x, y);
        mapped = tone.retouched(mapped);
        if (tone.floats) {
            tone.store_floats(pixel, mapped, pixels);
        } else {
            tone.store(pixel, tone.quantised(mapped), pixels);
        }
    });
}

}  // namespace flambeau::cuda
