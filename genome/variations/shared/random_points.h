// Random points of discs, spheres and stars, which the blurs of several families draw.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations::shape_blurs {

/// A random radius in [0, 1], with a density of sin(pi r) when the power is 1. It takes one draw.
template <class Real, class Random>
FLAMBEAU_INLINE Real sine_radius(const Input<Real, Random>& in, Real power) {
    return inv_pi<Real> * acos(2 * min(pow(in.random(), power), Real(1)) - 1);
}

/// A unit vector, at a uniform angle from the z axis. It takes two draws.
template <class Real, class Random>
FLAMBEAU_INLINE Vec3<Real> random_heading(const Input<Real, Random>& in) {
    const SinCos<Real> tilt = sincos_near(pi<Real> * in.random());
    return with_z(tilt.sin * in.random_direction(), tilt.cos);
}

/// A star's tips are at radius 1 and its notches at `range`. These are its number of edges, the angle between
/// tips, and how far the first edge runs inwards and sideways.
inline Values<double, 4> star_constants(double tips, double range) {
    const double half = pi<double> / nonzero(tips);
    return {2 * tips, 2 * half, abs(1 - range * cos(half)), range * sin(half)};
}

/// The point of a star's outline that is `share` of the way along an edge. Each tip has two edges, and their
/// order matters only if the number of tips is not whole.
template <bool EvenIsClockwise, class Real>
FLAMBEAU_INLINE Vec2<Real> star_outline(const Real* constants, Real edge, Real share) {
    const auto [edges, pitch, inwards, sideways] = take_from<4>(constants).all;
    const Real across = is_odd(edge) == EvenIsClockwise ? sideways : -sideways;
    return rotated(Vec2<Real>{share * across, -abs(1 - share * inwards)}, pitch * trunc(edge / 2));
}

/// A random point within a star. It takes two draws.
template <bool EvenIsClockwise, class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> random_in_star(const Input<Real, Random>& in, const Real* constants) {
    const Real place = in.random() * constants[0];
    return sqrt(in.random()) * star_outline<EvenIsClockwise>(constants, trunc(place), place - trunc(place));
}

}  // namespace flambeau::variations::shape_blurs
