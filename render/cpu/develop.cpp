#include "render/cpu/develop.h"

#include <algorithm>

#include "base/system.h"
#include "render/cpu/pages.h"
#include "render/develop/altered_histogram.h"

namespace flambeau::cpu {
namespace {

// A kernel as one row of weights, and the half-width of the disc in each row.
struct Stamp {
    explicit Stamp(const BlurKernel& blur) : kernel(blur) {
        for (int d = -kernel.reach; d <= kernel.reach; ++d) {
            const float weight = kernel.profile(d * d);
            weights.push_back({weight, weight, weight, weight});
        }
        for (int dy = 0, dx = kernel.reach; dy <= kernel.reach; ++dy) {
            while (!kernel.covers(dx, dy)) --dx;
            half_widths.push_back(dx);
        }
    }

    BlurKernel kernel;
    std::vector<Light> weights;  // Each weight is repeated for each channel.
    std::vector<int> half_widths;
};

struct Rows {
    int begin, end;
};

template <class Action>
void for_each_band(int height, const Workers& workers, const Action& action) {
    constexpr int band = 32;
    parallel_for(
        divide_up(height, band), workers.threads,
        [&](std::size_t index) {
            const int begin = static_cast<int>(index) * band;
            run_as(workers.isa,
                   [&](auto /*padded*/) { action(Rows{begin, std::min(begin + band, height)}); });
        },
        workers.poll);
}

// The compiler makes poor code of a short loop over bins, so this one is in vectors: of two bins, and of one.
void add_weighted(const Light& source, const Light* weights, int count, Light* light) {
    using One = float __attribute__((vector_size(sizeof(Light)), may_alias));
    // Clang lowers the alignment only if it is given to the name.
    using Two [[gnu::aligned(alignof(Light))]] =
        float __attribute__((vector_size(2 * sizeof(Light)), may_alias));
    static_assert(alignof(Two) == alignof(Light));
    const One one = *reinterpret_cast<const One*>(&source);
    const Two two = __builtin_shufflevector(one, one, 0, 1, 2, 3, 0, 1, 2, 3);
    int i = 0;
    for (; i + 1 < count; i += 2)
        *reinterpret_cast<Two*>(light + i) += two * *reinterpret_cast<const Two*>(weights + i);
    if (i < count) *reinterpret_cast<One*>(light + i) += one * *reinterpret_cast<const One*>(weights + i);
}

void spread(const Light source, int x, int y, const Stamp& stamp, const Layout& layout, Rows rows,
            Light* light) {
    const int reach = stamp.kernel.reach;
    const float peak = stamp.kernel.peak;
    const Light* const weights = &stamp.weights[reach];
    const int* const half_widths = stamp.half_widths.data();
    const int width = layout.width();
    const int end = std::min(y + reach + 1, rows.end);
    for (int row = std::max(y - reach, rows.begin); row < end; ++row) {
        Light scaled{};
        scaled.add(peak * weights[row - y].alpha, source);
        const int half_width = half_widths[std::abs(row - y)];
        const int first = -std::min(half_width, x);
        add_weighted(scaled, weights + first, std::min(half_width, width - 1 - x) - first + 1,
                     light + static_cast<u64>(row) * width + x + first);
    }
}

template <class Action>
void for_each_bin(const Layout& layout, const Workers& workers, const Action& action) {
    for_each_band(layout.height(), workers, [&](Rows rows) {
        for (u64 i = layout.index(0, rows.begin); i < layout.index(0, rows.end); ++i) action(i);
    });
}

void add_bilateral_light(Pages<Light> sums, const Density& density, const std::vector<LineBlur>& line_blurs,
                         Light* light, const Workers& workers) {
    const Layout& layout = density.layout;
    Pages<Light> blurred(layout.bins());
    for (const LineBlur& line : line_blurs) {
        for_each_band(layout.height(), workers, [&](Rows rows) {
            for (int y = rows.begin; y < rows.end; ++y) {
                constexpr int stretch = 32;
                const int reach = line.reach(line.half_dx);
                // Near the sides a whole run would be held back from the edge, and not only the bins beyond
                // it.
                for (int x = 0; x < layout.width(); ++x) {
                    for (; x >= reach && x + stretch + reach < layout.width(); x += stretch)
                        line.blur<stretch>(x, y, sums.data(), blurred.data());
                    line.blur<1>(x, y, sums.data(), blurred.data());
                }
            }
        });
        std::swap(sums, blurred);
    }
    for_each_bin(layout, workers, [&](u64 i) { light[i].add(1, density.light_of(sums[i])); });
}

// Pixels that are tone-mapped together.
constexpr int run = 128;

// The channels are separated, and the choices made constant, or the loop would not be vectorised.
template <bool Divides, bool IsVivid, bool IsSolid = false>
void map_runs(ToneMap tone, Light* lights, std::size_t count) {
    tone.divides = Divides;
    tone.is_solid = IsSolid;
    if constexpr (IsVivid) tone.vibrancy = 1;
    float red[run];
    float green[run];
    float blue[run];
    float alpha[run];
    for (const Light* const end = lights + count; lights < end;
         lights += std::min<std::size_t>(run, end - lights)) {
        const std::size_t length = std::min<std::size_t>(run, end - lights);
        for (std::size_t i = 0; i < length; ++i) {
            red[i] = lights[i].red;
            green[i] = lights[i].green;
            blue[i] = lights[i].blue;
            alpha[i] = lights[i].alpha;
        }
        for (std::size_t i = 0; i < length; ++i) {
            const Light mapped = tone.map({red[i], green[i], blue[i], alpha[i]});
            red[i] = mapped.red;
            green[i] = mapped.green;
            blue[i] = mapped.blue;
            alpha[i] = mapped.alpha;
        }
        for (std::size_t i = 0; i < length; ++i) lights[i] = {red[i], green[i], blue[i], alpha[i]};
    }
}

void map_run(const ToneMap& tone, Light* lights, std::size_t count) {
    if (tone.is_solid) {
        tone.divides ? map_runs<true, true, true>(tone, lights, count)
                     : map_runs<false, true, true>(tone, lights, count);
    } else if (tone.divides) {
        map_runs<true, false>(tone, lights, count);
    } else if (tone.vibrancy == 1) {
        map_runs<false, true>(tone, lights, count);
    } else {
        map_runs<false, false>(tone, lights, count);
    }
}

// Most of JWildfire's flames round their levels and have no backdrop. With that constant, the loop is
// vectorised.
void composite_run(ToneMap tone, int x, int y, int count, Light* pixels) {
    Background& background = tone.late_background;
    if (!background.rounds || background.backdrop != nullptr) {
        for (int n = 0; n < count; ++n) pixels[n] = tone.composited(pixels[n], x + n, y);
        return;
    }
    background.rounds = true;
    background.backdrop = nullptr;
    for (int n = 0; n < count; ++n) {
        const Light pixel = tone.composited(pixels[n], x + n, y);
        pixels[n].red = pixel.red;
        pixels[n].green = pixel.green;
        pixels[n].blue = pixel.blue;
        pixels[n].alpha = pixel.alpha;
    }
}

void store_run(const ToneMap& tone, const Light* mapped, int count, u64 first, void* pixels) {
    if (tone.floats) {
        for (int n = 0; n < count; ++n) tone.store_floats(first + n, mapped[n], pixels);
    } else {
        for (int n = 0; n < count; ++n) tone.store(first + n, tone.quantised(mapped[n]), pixels);
    }
}

template <class Histogram>
void add_light_of(const Histogram& histogram, const Density& whole, const Scene& scene, Light* light,
                  const Workers& workers) {
    const float share = scene.bilateral_share;
    const Layout& layout = whole.layout;
    if (share > 0) {
        Pages<Light> sums(layout.bins());
        for_each_bin(layout, workers, [&](u64 i) { sums[i] = histogram.sums(i); });
        add_bilateral_light(std::move(sums), whole.scaled(share), scene.line_blurs, light, workers);
    }
    if (share == 1) return;
    const Density density = whole.scaled(1 - share);
    const std::vector<BlurKernel>& kernels = scene.blur_kernels;
    if (kernels.empty()) {
        for_each_bin(layout, workers, [&](u64 i) { light[i].add(1, density.light_of(histogram.sums(i))); });
        return;
    }
    const std::vector<Stamp> stamps(kernels.begin(), kernels.end());
    const auto hits_at = [&](u64 i) { return histogram.hits(i); };
    const int reach = kernels.front().reach;
    for_each_band(layout.height(), workers, [&](Rows rows) {
        for (int y = std::max(rows.begin - reach, 0); y < std::min(rows.end + reach, layout.height()); ++y) {
            const int distance = std::max(rows.begin - y, y + 1 - rows.end);
            for (int x = 0; x < layout.width(); ++x) {
                const int kernel = density.kernel_at(x, y, hits_at);
                if (kernel < 0 || kernels[kernel].reach < distance) continue;
                spread(density.light_of(histogram.sums(layout.index(x, y))), x, y, stamps[kernel], layout,
                       rows, light);
            }
        }
    });
}

}  // namespace

void add_light(const HistogramView& histogram, const Density& whole, const Scene& scene, Light* light,
               const Workers& workers) {
    with_simplest({histogram, scene.guide.has_value(), whole.alteration},
                  [&](const auto& view) { add_light_of(view, whole, scene, light, workers); });
}

void write_pixels(Light* light, const ToneMap& tone, const std::vector<float>& taps, void* pixels,
                  const Workers& workers) {
    const Layout& layout = tone.layout;
    if (tone.early_clip) {
        for_each_band(layout.height(), workers, [&](Rows rows) {
            map_run(tone, light + layout.index(0, rows.begin), layout.index(0, rows.end - rows.begin));
        });
    }
    for_each_band(layout.image_height, workers, [&](Rows rows) {
        const ToneMap own = tone;
        const int width = layout.image_width;
        for (int y = rows.begin; y < rows.end; ++y) {
            for (int first = 0; first < width; first += run) {
                const int count = std::min<int>(run, width - first);
                Light sums[run] = {};
                own.filter(first, y, count, light, taps.data(), sums);
                if (!own.early_clip) map_run(own, sums, count);
                if (own.late_background.is_on) composite_run(own, first, y, count, sums);
                for (int n = 0; own.retouches() && n < count; ++n) sums[n] = own.retouched(sums[n]);
                store_run(own, sums, count, static_cast<u64>(y) * width + first, pixels);
            }
        }
    });
}

}  // namespace flambeau::cpu
