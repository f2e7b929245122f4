#include "render/cpu/develop.h"

#include <algorithm>

#include "base/system.h"

namespace flambeau::cpu {
namespace {

// A kernel as one row of weights, and the half-width of the disc in each row.
struct Stamp {
    explicit Stamp(const BlurKernel& blur) : kernel(blur) {
        for (int d = -kernel.reach; d <= kernel.reach; ++d) weights.push_back(kernel.profile(d * d));
        for (int dy = 0, dx = kernel.reach; dy <= kernel.reach; ++dy) {
            while (!kernel.covers(dx, dy)) --dx;
            half_widths.push_back(dx);
        }
    }

    BlurKernel kernel;
    std::vector<float> weights;
    std::vector<int> half_widths;
};

struct Rows {
    int begin, end;
};

template <class Action>
void for_each_band(int height, const Crew& crew, const Action& action) {
    constexpr int band = 32;
    parallel_for(
        divide_up(height, band), crew.threads,
        [&](std::size_t index) {
            const int begin = static_cast<int>(index) * band;
            run_as(crew.isa, [&] { action(Rows{begin, std::min(begin + band, height)}); });
        },
        crew.poll);
}

void spread(const Light source, int x, int y, const Stamp& stamp, const Layout& layout, Rows rows,
            Light* light) {
    const int reach = stamp.kernel.reach;
    const float* const weights = &stamp.weights[reach];
    for (int row = std::max(y - reach, rows.begin); row < std::min(y + reach + 1, rows.end); ++row) {
        Light scaled{};
        scaled.add(stamp.kernel.peak * weights[row - y], source);
        const int half_width = stamp.half_widths[std::abs(row - y)];
        Light* const middle = light + layout.index(x, row);
        const int last = std::min(half_width, layout.width() - 1 - x);
        FLAMBEAU_INDEPENDENT
        for (int dx = -std::min(half_width, x); dx <= last; ++dx) middle[dx].add(weights[dx], scaled);
    }
}

template <class Action>
void for_each_bin(const Layout& layout, const Crew& crew, const Action& action) {
    for_each_band(layout.height(), crew, [&](Rows rows) {
        for (u64 i = layout.index(0, rows.begin); i < layout.index(0, rows.end); ++i) action(i);
    });
}

void add_bilateral_light(const Histogram& histogram, const Density& density,
                         const std::vector<Stroke>& strokes, Light* light, const Crew& crew) {
    const Layout& layout = density.layout;
    Pages<Light> sums(layout.bins());
    Pages<Light> blurred(layout.bins());
    for_each_bin(layout, crew, [&](u64 i) { sums[i] = histogram.bins[i].in_floats(); });
    for (const Stroke& stroke : strokes) {
        for_each_band(layout.height(), crew, [&](Rows rows) {
            for (int y = rows.begin; y < rows.end; ++y) {
                constexpr int run = 32;
                // Near the sides a whole run would be held back from the edge, and not only the bins beyond
                // it.
                for (int x = 0; x < layout.width(); ++x) {
                    for (; x > stroke.reach && x + run + stroke.reach < layout.width(); x += run)
                        stroke.blur<run>(x, y, sums.data(), blurred.data());
                    stroke.blur<1>(x, y, sums.data(), blurred.data());
                }
            }
        });
        std::swap(sums, blurred);
    }
    for_each_bin(layout, crew, [&](u64 i) { light[i].add(1, density.light_of(sums[i])); });
}

}  // namespace

void add_light(const Histogram& histogram, const Density& density, const Scene& scene, Light* light,
               const Crew& crew) {
    const Layout& layout = density.layout;
    const std::vector<BlurKernel>& kernels = scene.blur_kernels;
    if (!scene.strokes.empty()) {
        add_bilateral_light(histogram, density, scene.strokes, light, crew);
        return;
    }
    if (kernels.empty()) {
        for_each_bin(layout, crew, [&](u64 i) { light[i].add(1, density.light_of(histogram.bins[i])); });
        return;
    }
    const std::vector<Stamp> stamps(kernels.begin(), kernels.end());
    const auto hits_at = [&](u64 i) {
        return histogram.bins[i].channels[3] +
               (histogram.hidden_hits.data() != nullptr ? histogram.hidden_hits[i] : 0);
    };
    const int reach = kernels.front().reach;
    for_each_band(layout.height(), crew, [&](Rows rows) {
        for (int y = std::max(rows.begin - reach, 0); y < std::min(rows.end + reach, layout.height()); ++y) {
            const int distance = std::max(rows.begin - y, y + 1 - rows.end);
            for (int x = 0; x < layout.width(); ++x) {
                const int kernel = density.kernel_at(x, y, hits_at);
                if (kernel < 0 || kernels[kernel].reach < distance) continue;
                spread(density.light_of(histogram.bins[layout.index(x, y)]), x, y, stamps[kernel], layout,
                       rows, light);
            }
        }
    });
}

void write_pixels(Light* light, const ToneMap& tone, const std::vector<float>& taps, void* pixels,
                  const Crew& crew) {
    const Layout& layout = tone.layout;
    if (tone.early_clip) for_each_bin(layout, crew, [&](u64 i) { light[i] = tone.map(light[i]); });
    for_each_band(layout.image_height, crew, [&](Rows rows) {
        for (int y = rows.begin; y < rows.end; ++y) {
            for (int x = 0; x < layout.image_width; ++x) tone.write_pixel(x, y, light, taps.data(), pixels);
        }
    });
}

}  // namespace flambeau::cpu
