// Fractorium's cubic through points.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "genome/variations/geometry.h"

namespace flambeau::formats {

using Knots = std::vector<Vec2<double>>;

/// The second derivative at each knot comes from its neighbours alone, and is zero at the ends. The knots
/// are in order, and no two have one x.
inline double spline_at(const Knots& knots, double x) {
    if (knots.size() < 2) return x;
    const auto slope = [&](std::size_t i) {
        return (knots[i + 1].y - knots[i].y) / (knots[i + 1].x - knots[i].x);
    };
    const auto bend = [&](std::size_t i) {
        return i == 0 || i + 1 == knots.size()
                   ? 0
                   : 3 * (slope(i) - slope(i - 1)) / (knots[i + 1].x - knots[i - 1].x);
    };
    std::size_t i = 0;
    while (i + 2 < knots.size() && x > knots[i + 1].x) ++i;
    const double width = knots[i + 1].x - knots[i].x;
    const double t = std::clamp((x - knots[i].x) / width, 0.0, 1.0);
    return std::lerp(knots[i].y, knots[i + 1].y, t) -
           width * width / 6 * t * (1 - t) * ((2 - t) * bend(i) + (1 + t) * bend(i + 1));
}

}  // namespace flambeau::formats
