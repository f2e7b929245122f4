// A background that is put behind finished pixels: one that varies, or one whose levels are rounded.
#pragma once

#include "base/math.h"
#include "render/program/layout.h"

namespace flambeau {

/// One channel of a gradient, from 0 to 1.
struct GradientChannel {
    float corner = 0;  ///< The value at the upper left.
    float across = 0, down = 0, twist = 0;
    float peak = 0;  ///< What the middle has above the mean of the corners.

    /// `u` and `v` run from 0 to 1, and `nearness` is 1 in the middle and 0 at the edges.
    FLAMBEAU_INLINE float at(float u, float v, float nearness) const {
        return math::saturate(corner + u * across + v * (down + u * twist) + nearness * peak);
    }
};

struct Background {
    bool is_on = false;  ///< Otherwise `ToneMap::map` adds a plain one.
    bool rounds = false;
    GradientChannel red, green, blue;
    float step_x = 0, step_y = 0;  ///< What a pixel adds to the gradient's coordinates.
    int first_row = 0;             ///< The picture's row at which this part begins.
    /// Red, green and blue for each of the part's pixels, which are added to the gradient. It may be null.
    const float* backdrop = nullptr;

    /// Returns the background's colour at a pixel of the part.
    FLAMBEAU_INLINE Light color_at(int x, int y, int width) const {
        const float u = static_cast<float>(x) * step_x;
        const float v = static_cast<float>(first_row + y) * step_y;
        const float nearness = (1 - math::abs(2 * u - 1)) * (1 - math::abs(2 * v - 1));
        const Light color{red.at(u, v, nearness), green.at(u, v, nearness), blue.at(u, v, nearness), 0};
        if (backdrop == nullptr) return color;
        const float* const more = backdrop + 3 * (static_cast<long>(y) * width + x);
        const auto sum = [](float own, float added) { return math::clamp(own + added, 0.0F, 256.0F); };
        return {sum(color.red, more[0]), sum(color.green, more[1]), sum(color.blue, more[2]), 0};
    }

    /// Puts that colour behind a pixel that was mapped on black.
    FLAMBEAU_INLINE Light behind(const Light& pixel, const Light& color, float ceiling) const {
        const float cover = nearest(255 * math::saturate(pixel.alpha));
        // As in JWildfire, the background is a 256th dimmer wherever there is any light.
        const float clear = pixel.alpha > 0 ? (255 - cover) / 256 : 1;
        const auto level_of = [&](float level, float back) FLAMBEAU_INLINE_LAMBDA {
            const float sum = rounds ? nearest(level) + truncated(clear * nearest(255 * back))
                                     : level + (1 - pixel.alpha) * 256 * back;
            return math::min(sum, ceiling);
        };
        return {level_of(pixel.red, color.red), level_of(pixel.green, color.green),
                level_of(pixel.blue, color.blue), rounds ? cover * (1.0F / 255) : pixel.alpha};
    }

private:
    // Levels are small and not negative, and baseline x86-64 has no instruction for `floor`.
    FLAMBEAU_INLINE static float truncated(float level) {
        return static_cast<float>(static_cast<int>(level));
    }
    FLAMBEAU_INLINE static float nearest(float level) { return truncated(level + 0.5F); }
};

}  // namespace flambeau
