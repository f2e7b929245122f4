// A rough forecast of how much noise each bin's samples will add to the finished picture.
#pragma once

#include "base/math.h"

namespace flambeau {

struct NoiseModel {
    float gain;      ///< Light for each e-fold of density.
    float exposure;  ///< A sample's density, in a picture of one iteration.
    float inverse_gamma;
    float filter_area;  ///< The bins over which the spatial filter averages.
    float bins_in_pixel;
    float widest_blur, narrowest_blur, blur_curve;  ///< Density estimation's widths in bins, and its curve.

    /// Returns the variance for a bin of `count` samples, in a picture of so many iterations. The unit is
    /// arbitrary.
    FLAMBEAU_INLINE float variance(float count, float iterations) const {
        // The variance of the colours that meet in a bin, relative to their mean: a typical figure.
        constexpr float color_spread = 0.2F;
        const float density = math::max(count * exposure / iterations, 1e-20F);
        const float log_density = density < 0.01F ? density : math::log(1 + density);
        const float level = math::min(math::pow(gain * log_density, inverse_gamma), 1.0F);
        const float elasticity = inverse_gamma * density / ((1 + density) * log_density);
        const float blur =
            math::max(widest_blur * math::pow(count * bins_in_pixel + 1, -blur_curve), narrowest_blur);
        // A kernel's deviation is a third of its width, so it averages 4 pi / 9 squared widths.
        const float area = filter_area + 1.4F * blur * blur;
        return level * level * (color_spread + elasticity * elasticity) / ((count + 0.5F) * area);
    }
};

}  // namespace flambeau
