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

    /// Puts the background behind a pixel that was mapped on black.
    FLAMBEAU_INLINE Light behind(const Light& pixel, int x, int y, int width, float ceiling) const {
        const float u = static_cast<float>(x) * step_x;
        const float v = static_cast<float>(first_row + y) * step_y;
        const float nearness = (1 - math::abs(2 * u - 1)) * (1 - math::abs(2 * v - 1));
        Light color{red.at(u, v, nearness), green.at(u, v, nearness), blue.at(u, v, nearness), 0};
        if (backdrop != nullptr) {
            const float* const more = backdrop + 3 * (static_cast<long>(y) * width + x);
            color.add(1, {more[0], more[1], more[2], 0});
        }
        // As in JWildfire, the background is a 256th dimmer wherever there is any light.
        const float clear = pixel.alpha > 0 ? (255 - nearest(255 * pixel.alpha)) / 256 : 1;
        const auto level_of = [&](float level, float back) {
            const float sum = rounds ? nearest(level) + math::floor(clear * nearest(255 * back))
                                     : level + (1 - pixel.alpha) * 256 * back;
            return math::clamp(sum, 0.0F, ceiling);
        };
        return {level_of(pixel.red, color.red), level_of(pixel.green, color.green),
                level_of(pixel.blue, color.blue), rounds ? nearest(255 * pixel.alpha) / 255 : pixel.alpha};
    }

private:
    FLAMBEAU_INLINE static float nearest(float level) { return math::floor(level + 0.5F); }
};

}  // namespace flambeau
