// The filter from bins to pixels.
#pragma once

#include "base/portable.h"

namespace flambeau {

enum class FilterShape : u8 {
    gaussian,
    hermite,
    box,
    triangle,
    bell,
    bspline,
    lanczos3,
    lanczos2,
    mitchell,
    blackman,
    catrom,
    hamming,
    hanning,
    quadratic,
    mitchell_smooth,  ///< flam3 has none from here on.
    sinepow5,
    sinepow10,
    sinepow15
};

/// How a filter's shape and radius become weights.
enum class FilterStyle : u8 {
    flam3,     ///< Seven shapes have one another's functions.
    plain,     ///< Each shape has its own function, and a radius of zero takes a pixel's first bin.
    narrow,    ///< Each shape has its own function, and its span is cut to whole bins.
    wide,      ///< It is like `narrow`, but the Gaussian reaches further.
    round,     ///< The shape goes by the distance from the middle, and is not a product of two axes.
    adaptive,  ///< It is round, but sparse and even parts of the picture get softer kernels than its edges.
};

/// A haze, for which some samples count in every bin of a square.
struct PostBlur {
    int radius = 0;      ///< The square reaches this many bins to each side.
    double fade = 0.95;  ///< The share of samples that are not spread.
    double falloff = 2;  ///< Colours are halved this many times at the radius.

    friend bool operator==(const PostBlur&, const PostBlur&) = default;
};

struct SpatialFilter {
    double radius = 0.5;  ///< The radius in pixels.
    FilterShape shape = FilterShape::gaussian;
    FilterStyle style = FilterStyle::flam3;
    double alpha_radius = 0;     ///< If not zero, alpha has a Gaussian of its own, which does not ring.
    double jitter_share = 0;     ///< The share of samples that are moved at random before they are counted.
    double jitter_radius = 0.5;  ///< They are moved by about this many bins.
    double sharpness = 4;        ///< The adaptive style takes slopes from 10 to this power on as edges.
    double low_density = 0.025;  ///< The adaptive style takes bins with less light than this as sparse.
    PostBlur post_blur{};

    friend bool operator==(const SpatialFilter&, const SpatialFilter&) = default;
};

}  // namespace flambeau
