// From light to pixels: the spatial filter, gamma, vibrancy, highlights and the background.
#pragma once

#include "base/math.h"
#include "render/layout.h"

namespace flambeau {

struct ToneMap {
    Layout layout;
    float inverse_gamma = 1;
    float threshold = 0;
    float threshold_slope = 0;  ///< Of the line from the origin to the gamma curve at the threshold.
    float vibrancy = 1;
    float highlight_power = -1;
    float background[3] = {};
    bool early_clip = false;  ///< Each bin is mapped before the spatial filter, rather than each pixel after.
    bool transparent = false;
    bool sixteen_bits = false;
    bool padded = false;  ///< A fourth channel even without transparency, as a texture wants.
    float gain = 1;       ///< For light that was made at another brightness.

    /// Colour in levels from 0 to 256, not multiplied by alpha, and alpha from 0 to 1.
    FLAMBEAU_INLINE Light map(const Light& given) const {
        const Light light{gain * given.red, gain * given.green, gain * given.blue, gain * given.alpha};
        const float coverage = gamma_corrected(light.alpha);
        const float alpha = math::min(coverage, 1.0F);
        const float scale = light.alpha > 0 ? vibrancy * 256 * coverage / light.alpha : 0;
        float color[3] = {light.red, light.green, light.blue};
        const float brightest = scale * math::max(math::max(color[0], color[1]), color[2]);
        FLAMBEAU_UNROLL
        for (int i = 0; i < 3; ++i) {
            float level = brightest > 255 ? highlight(scale * color[i], brightest) : scale * color[i];
            if (vibrancy != 1 && color[i] > 0)
                level += (1 - vibrancy) * 256 * math::pow(color[i], inverse_gamma);
            if (transparent) {
                level = alpha > 0 ? level / alpha : 0;
            } else {
                level += (1 - alpha) * 256 * background[i];
            }
            // The small excess keeps a filtered run of 255s from truncating to 254.
            color[i] = limited(level, early_clip ? 255.001F : 256);
        }
        return {color[0], color[1], color[2], alpha};
    }

    FLAMBEAU_INLINE int channels() const { return transparent || padded ? 4 : 3; }
    FLAMBEAU_INLINE u64 bytes() const { return layout.pixels() * channels() * (sixteen_bits ? 2 : 1); }

    /// With early clip, `bins` have been through `map` already.
    FLAMBEAU_INLINE void write_pixel(int x, int y, const Light* bins, const float* taps, void* pixels) const {
        Light sum{};
        for (int j = 0; j < layout.filter_width; ++j) {
            const Light* const row = bins + layout.index(layout.filter_start(x), layout.filter_start(y) + j);
            for (int i = 0; i < layout.filter_width; ++i) sum.add(taps[j] * taps[i], row[i]);
        }
        if (!early_clip) sum = map(sum);
        const float full_alpha = sixteen_bits ? 65535.0F / 256 : 255;
        const float levels[4] = {sum.red, sum.green, sum.blue, limited(sum.alpha * 1.00001F, 1) * full_alpha};
        const u64 first = (static_cast<u64>(y) * layout.image_width + x) * channels();
        FLAMBEAU_UNROLL
        for (int i = 0; i < 4; ++i) {
            if (i == channels()) break;
            // Truncated, as in flam3.
            const auto value = static_cast<u16>(limited(levels[i] * 256, 65535));
            if (sixteen_bits) {
                static_cast<u16*>(pixels)[first + i] = value;
            } else {
                static_cast<u8*>(pixels)[first + i] = static_cast<u8>(value >> 8);
            }
        }
    }

private:
    // NaN gives zero.
    FLAMBEAU_INLINE static float limited(float value, float high) {
        return value > 0 ? math::min(value, high) : 0;
    }

    // Below the threshold it eases into a line, or single samples would stand out as specks.
    FLAMBEAU_INLINE float gamma_corrected(float density) const {
        if (density <= 0) return 0;
        const float curve = math::pow(density, inverse_gamma);
        if (density >= threshold) return curve;
        const float share = density / threshold;
        return (1 - share) * density * threshold_slope + share * curve;
    }

    // A power of 0 or more keeps the hue and fades to white; -1 or less clips each channel by itself.
    FLAMBEAU_INLINE float highlight(float level, float brightest) const {
        const float fit = 255 / brightest;
        if (highlight_power >= 0) return 255 - (255 - fit * level) * math::pow(fit, highlight_power);
        return level * (fit + (1 - fit) * math::min(-highlight_power, 1.0F));
    }
};

}  // namespace flambeau
