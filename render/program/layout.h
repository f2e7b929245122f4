#pragma once

#include "base/portable.h"

namespace flambeau {

/// How the histogram's bins lie under the picture's pixels.
struct Layout {
    int image_width = 0, image_height = 0;
    int supersample = 1;
    int gutter = 0;        ///< The bins beyond each edge, from which the filters reach into the picture.
    int filter_width = 1;  ///< The spatial filter's width in bins.
    /// Whether samples are moved half a bin right and down, so that the middle of a pixel is a bin's.
    bool is_staggered = false;

    FLAMBEAU_INLINE int width() const { return image_width * supersample + 2 * gutter; }
    FLAMBEAU_INLINE int height() const { return image_height * supersample + 2 * gutter; }
    FLAMBEAU_INLINE u64 bins() const { return index(0, height()); }
    FLAMBEAU_INLINE u64 pixels() const { return static_cast<u64>(image_width) * image_height; }
    FLAMBEAU_INLINE u64 index(int x, int y) const { return static_cast<u64>(y) * width() + x; }

    /// The first bin under the spatial filter of a pixel's column or row.
    FLAMBEAU_INLINE int filter_start(int pixel) const {
        return pixel * supersample + gutter - (filter_width - supersample) / 2;
    }
};

/// Log density: colour multiplied by alpha, with 1 for white. Also a bin's sums, while they are filtered.
struct alignas(16) Light {
    float red, green, blue, alpha;

    FLAMBEAU_INLINE void add(float weight, const Light& other) {
        red += weight * other.red;
        green += weight * other.green;
        blue += weight * other.blue;
        alpha += weight * other.alpha;
    }
};

/// Sums of red, green, blue and alpha. A sample of full weight adds 255 to alpha.
struct alignas(32) Bin {
    u64 channels[4];
};

}  // namespace flambeau
