// Colour curves: one for all channels, and then one for each.
#pragma once

#include "genome/formats/spline.h"
#include "genome/genome.h"

namespace flambeau::formats {

/// Apophysis's `curves`: rational Bezier curves, of which only the heights count.
Curves bezier_curves(const Extras& flame);

inline constexpr std::array curve_attributes{"overall_curve", "red_curve", "green_curve", "blue_curve"};

/// Returns the points of each of `spline_curves`, in the order of `curve_attributes`.
std::array<Knots, 4> spline_knots(const Extras& flame);

/// Fractorium's `overall_curve`, `red_curve` and so on, or else its `curves`: cubics through the points.
Curves spline_curves(const Extras& flame);

}  // namespace flambeau::formats
