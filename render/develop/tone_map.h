// From light to pixels: the spatial filter, gamma, vibrancy, highlights and the background.
#pragma once

#include "base/math.h"
#include "render/develop/background.h"
#include "render/develop/round_filter.h"
#include "render/program/layout.h"

namespace flambeau {

struct ToneMap {
    Layout layout;
    float inverse_gamma = 1;
    float threshold = 0;
    float threshold_slope = 0;  ///< The slope from the origin to the gamma curve at the threshold.
    float vibrancy = 1;
    float highlight_power = -1;
    float background[3] = {};
    bool early_clip = false;  ///< Each bin is mapped before the spatial filter, rather than each pixel after.
    bool transparent = false;
    bool divides = false;  ///< Whether colours are divided by alpha, and get no background.
    bool sixteen_bits = false;
    bool floats = false;  ///< Whether pixels are linear light, with nothing clipped.
    bool padded = false;  ///< Whether opaque pixels have a fourth channel too, as a texture wants.
    float gain = 1;       ///< A factor for light that was made at another brightness, or for more passes.
    float tint[3] = {1, 1, 1};
    bool has_alpha_taps = false;
    float cover = 1;  ///< A factor for alpha.
    float added_saturation = 0;
    const float* curves = nullptr;  ///< `curve_steps` + 1 levels for each channel in turn.

    float ceiling = 256;    ///< The highest level.
    bool is_solid = false;  ///< Whether the light is a solid's, whose colours gamma does not change.
    bool is_round = false;  ///< Whether the taps are round kernels.
    KernelChooser chooser{};
    Background late_background{};

    static constexpr int curve_steps = 256;

    /// Returns colour in levels from 0 to 256, not multiplied by alpha, and alpha from 0 to 1.
    FLAMBEAU_INLINE Light map(const Light& given) const {
        const Light light{gain * tint[0] * given.red, gain * tint[1] * given.green,
                          gain * tint[2] * given.blue, gain * given.alpha};
        const float coverage = gamma_corrected(light.alpha);
        const float alpha = math::min(cover * coverage, 1.0F);
        const float by_gamma = light.alpha > 0 ? vibrancy * 256 * coverage / light.alpha : 0;
        const float scale = is_solid ? 256 : by_gamma;
        const float brightest = scale * math::max(math::max(light.red, light.green), light.blue);
        const Highlight highlight = highlight_for(brightest);
        const auto level_of = [&](float color, float behind) FLAMBEAU_INLINE_LAMBDA {
            const float vivid = highlight.offset + highlight.slope * (scale * color);
            const float pale = (1 - vibrancy) * 256 * math::pow(color, inverse_gamma);
            const float level = vivid + (both(vibrancy != 1, color > 0) ? pale : 0);
            const float over = level + (1 - alpha) * 256 * behind;
            const float alone = alpha > 0 ? level / alpha : 0;
            // The small excess keeps a filtered run of 255s from truncating to 254.
            return limited(divides ? alone : over, early_clip ? 255.001F : ceiling);
        };
        return {level_of(light.red, background[0]), level_of(light.green, background[1]),
                level_of(light.blue, background[2]), alpha};
    }

    FLAMBEAU_INLINE bool retouches() const { return curves != nullptr || added_saturation != 0; }

    /// Puts the late background, which must be on, behind a pixel that has been through `map` and the filter.
    FLAMBEAU_INLINE Light composited(const Light& pixel, int x, int y) const {
        return late_background.behind(pixel, late_background.color_at(x, y, layout.image_width), ceiling);
    }

    /// Applies the curves and the saturation to a pixel that has its background.
    FLAMBEAU_INLINE Light retouched(Light pixel) const {
        if (curves != nullptr)
            pixel = {curved(pixel.red, 0), curved(pixel.green, 1), curved(pixel.blue, 2), pixel.alpha};
        if (added_saturation == 0) return pixel;
        const float high = math::min(math::max(math::max(pixel.red, pixel.green), pixel.blue), 255.0F);
        const float low = math::min(math::min(pixel.red, pixel.green), math::min(pixel.blue, high));
        const float middle = (high + low) / 2;
        const float room = 2 * math::min(middle, 255 - middle);
        const float chroma = math::clamp(high - low + added_saturation * room, 0.0F, room);
        const float base = middle + (late_background.rounds ? 0.5F : 0);
        // Grey has the hue of red, as in JWildfire.
        if (high == low) return {base + chroma / 2, base - chroma / 2, base - chroma / 2, pixel.alpha};
        const float scale = chroma / (high - low);
        const auto spread = [&](float level) { return base + scale * (math::min(level, high) - middle); };
        return {spread(pixel.red), spread(pixel.green), spread(pixel.blue), pixel.alpha};
    }

    FLAMBEAU_INLINE int channels() const { return transparent || padded ? 4 : 3; }
    FLAMBEAU_INLINE u64 bytes() const {
        if (floats) return layout.pixels() * channels() * sizeof(float);
        return layout.pixels() * channels() * (sixteen_bits ? 2 : 1);
    }

    /// Sets the spatial filter's results, which begin as zeros, for `count` pixels from (x, y) on. With early
    /// clip, `bins` have been through `map` already, and otherwise the results go through it.
    FLAMBEAU_INLINE void filter(int x, int y, int count, const Light* __restrict bins, const float* taps,
                                Light* __restrict sums) const {
        if (chooser.is_on) {
            for (int n = 0; n < count; ++n)
                apply_round_kernel(layout, chooser.at(x + n, y, layout, bins, gain), x + n, y, 1, bins, taps,
                                   sums + n);
            return;
        }
        if (is_round) {
            apply_round_kernel(layout, RoundKernel::usual, x, y, count, bins, taps, sums);
            return;
        }
        for (int j = 0; j < layout.filter_width; ++j) {
            const Light* const row = bins + layout.index(layout.filter_start(x), layout.filter_start(y) + j);
            for (int i = 0; i < layout.filter_width; ++i) {
                const float tap = taps[j] * taps[i];
                for (long n = 0; n < count; ++n) sums[n].add(tap, row[n * layout.supersample + i]);
                if (!has_alpha_taps) continue;
                const float more = taps[layout.filter_width + j] * taps[layout.filter_width + i] - tap;
                for (long n = 0; n < count; ++n)
                    sums[n].alpha += more * row[n * layout.supersample + i].alpha;
            }
        }
    }

    /// Sixteen bits for each channel, truncated as in flam3.
    struct Levels {
        int channels[4];
    };

    FLAMBEAU_INLINE Levels quantised(const Light& mapped) const {
        const auto whole = [](float level) { return static_cast<int>(limited(level * 256, 65535)); };
        const float full_alpha = sixteen_bits ? 65535.0F / 256 : 255;
        return {{whole(mapped.red), whole(mapped.green), whole(mapped.blue),
                 whole(limited(mapped.alpha * 1.00001F, 1) * full_alpha)}};
    }

    FLAMBEAU_INLINE void store(u64 pixel, const Levels& levels, void* pixels) const {
        const u64 first = pixel * channels();
        FLAMBEAU_UNROLL
        for (int i = 0; i < 4; ++i) {
            if (i == channels()) break;
            if (sixteen_bits) {
                static_cast<u16*>(pixels)[first + i] = static_cast<u16>(levels.channels[i]);
            } else {
                static_cast<u8*>(pixels)[first + i] = static_cast<u8>(levels.channels[i] >> 8);
            }
        }
    }

    /// Levels are taken as sRGB, as a PNG's are, so that the two look alike below white.
    FLAMBEAU_INLINE void store_floats(u64 pixel, const Light& mapped, void* pixels) const {
        const float alpha = transparent ? limited(mapped.alpha, 1) : 1;
        const auto linear = [&](float level) {
            const float value = limited(level, ceiling) / 256;
            return alpha * (value <= 0.04045F ? value / 12.92F : math::pow((value + 0.055F) / 1.055F, 2.4F));
        };
        float* const out = static_cast<float*>(pixels) + pixel * channels();
        out[0] = linear(mapped.red);
        out[1] = linear(mapped.green);
        out[2] = linear(mapped.blue);
        if (transparent) out[3] = alpha;
    }

private:
    // Clamps to [0, high], and turns NaN into zero.
    FLAMBEAU_INLINE static float limited(float value, float high) {
        return value > 0 ? math::min(value, high) : 0;
    }

    FLAMBEAU_INLINE float curved(float level, int channel) const {
        const float place = limited(level / 255, 1) * curve_steps;
        const int step = math::min(static_cast<int>(place), curve_steps - 1);
        const int at = channel * (curve_steps + 1) + step;
        return curves[at] + (place - static_cast<float>(step)) * (curves[at + 1] - curves[at]);
    }

    // Below the threshold the curve eases into a line, or single samples would stand out as specks.
    FLAMBEAU_INLINE float gamma_corrected(float density) const {
        const float curve = math::pow(density, inverse_gamma);
        const float share = density / threshold;
        const float eased = (1 - share) * density * threshold_slope + share * curve;
        const float corrected = density >= threshold ? curve : eased;
        return density > 0 ? corrected : 0;
    }

    // A line through which the levels of one pixel go.
    struct Highlight {
        float offset, slope;
    };

    // A power of 0 or more keeps the hue and fades to white; -1 or less clips each channel by itself.
    FLAMBEAU_INLINE Highlight highlight_for(float brightest) const {
        const float fit = 255 / math::max(brightest, 255.0F);
        const float saturation = math::pow(fit, math::max(highlight_power, 0.0F));
        return {255 - 255 * saturation,
                saturation * (fit + (1 - fit) * math::clamp(-highlight_power, 0.0F, 1.0F))};
    }
};

}  // namespace flambeau
