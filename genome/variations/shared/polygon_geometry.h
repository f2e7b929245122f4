// The measures of regular polygons, which variations of several families share.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations::polygons {

/// The point moved along its ray. The origin's ray is the x axis.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> at_radius(Vec2<Real> p, Real radius) {
    const Real r = length(p);
    return choose(r == 0, Vec2<Real>{radius, 0}, radius / r * p);
}

/// The distance to the nearest multiple of `sector`.
template <class Real>
FLAMBEAU_INLINE Real off_axis(Real angle, Real sector) {
    return abs(angle - sector * rint(angle / sector));
}

/// A place on a polygon that has a side across the negative x axis.
template <class Real>
struct Place {
    Real normal;  ///< The angle of the side's middle.
    Real along;   ///< The distance from the middle, in sectors.
};

template <class Real>
FLAMBEAU_INLINE Place<Real> place_at(Real angle, Real sector) {
    const Real sectors = (angle + pi<Real>) / sector;
    return {nearest(sectors) * sector - pi<Real>, sectors - nearest(sectors)};
}

/// The first constants of a polygon with rounded corners, whose radius is raised to `distortion`.
inline Values<double, 4> rounded_constants(double sides, double strength, double width, double distortion) {
    const double sector = two_pi<double> / sides;
    return {sector, 2 * strength / (sides * sin(sector / 2)), width, distortion};
}

template <class Real>
FLAMBEAU_INLINE Real rounded_radius(const Real* constants, Real along) {
    const auto [sector, strength, width, distortion] = take_from<4>(constants).all;
    const Real rounding = strength * pow(2 * abs(along), width);
    const Real sharp = 1 / sincos_near(along * sector).cos;
    return pow(abs(lerp(sharp, Real(1), strength == 0 ? 0 : rounding)), distortion);
}

/// Polar coordinates for squares about the origin.
template <class Real>
struct SquarePolar {
    Real radius;
    Real eighths;  ///< The eighths of the way round from the x axis, from -1 to 7.
};

template <class Real>
FLAMBEAU_INLINE SquarePolar<Real> square_polar(Vec2<Real> p) {
    const Real radius = max(abs(p.x), abs(p.y));
    const Vec2<Real> unit = 1 / nonzero(radius) * p;
    const Real on_upright = p.x > 0 ? unit.y : 4 - unit.y;
    const Real on_level = p.y > 0 ? 2 - unit.x : 6 + unit.x;
    return {radius, abs(p.x) >= abs(p.y) ? on_upright : on_level};
}

/// The point at this place on the square of half-width 1. Below -1 it runs on down the right side's line.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> on_square(Real eighths) {
    const Real upper = min(2 - abs(eighths - 2), Real(1));
    const Real lower = max(abs(eighths - 6) - 2, Real(-1));
    return {clamp(abs(eighths - 4) - 2, Real(-1), Real(1)), eighths < 4 ? upper : lower};
}

}  // namespace flambeau::variations::polygons
