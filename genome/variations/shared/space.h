// Rotations, folds and spherical coordinates in three dimensions.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations::space {

template <class Real>
FLAMBEAU_INLINE Vec3<Real> vector_at(const Real* constants) {
    return {constants[0], constants[1], constants[2]};
}

/// Multiplies each coordinate by its own factor.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> scaled(Vec3<Real> p, Vec3<Real> factors) {
    return {p.x * factors.x, p.y * factors.y, p.z * factors.z};
}

template <class Real>
FLAMBEAU_INLINE Vec3<Real> cross(Vec3<Real> a, Vec3<Real> b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// Returns the unit vector along `p`, or zero if `p` is zero.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> unit(Vec3<Real> p) {
    return 1 / nonzero(length(p)) * p;
}

template <class Real>
FLAMBEAU_INLINE Vec3<Real> about_x(Vec3<Real> p, Real angle) {
    const Vec2<Real> turned = rotated(Vec2<Real>{p.y, p.z}, angle);
    return {p.x, turned.x, turned.y};
}

template <class Real>
FLAMBEAU_INLINE Vec3<Real> about_y(Vec3<Real> p, Real angle) {
    const Vec2<Real> turned = rotated(Vec2<Real>{p.z, p.x}, angle);
    return {turned.y, p.y, turned.x};
}

template <class Real>
FLAMBEAU_INLINE Vec3<Real> about_z(Vec3<Real> p, Real angle) {
    return with_z(rotated(p.xy(), angle), p.z);
}

/// Turns the point about x, then y, then z. The angles are in degrees.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> about_xyz(Vec3<Real> p, Vec3<Real> degrees) {
    const Vec3<Real> angles = degree<Real> * degrees;
    return about_z(about_y(about_x(p, angles.x), angles.y), angles.z);
}

/// Turns the point about z, then y, then x. The angles are in degrees.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> about_zyx(Vec3<Real> p, Vec3<Real> degrees) {
    const Vec3<Real> angles = degree<Real> * degrees;
    return about_x(about_y(about_z(p, angles.z), angles.y), angles.x);
}

/// Reflects a value that is beyond `limit`, on either side of zero, back across it.
template <class Real>
FLAMBEAU_INLINE Real folded(Real x, Real limit) {
    return 2 * clamp(x, -limit, limit) - x;
}

template <class Real>
FLAMBEAU_INLINE Vec3<Real> folded(Vec3<Real> p, Real limit) {
    return {folded(p.x, limit), folded(p.y, limit), folded(p.z, limit)};
}

/// Returns the angle from the z axis.
template <class Real>
FLAMBEAU_INLINE Real colatitude(Vec3<Real> p) {
    return atan2(length(p.xy()), p.z);
}

template <class Real>
FLAMBEAU_INLINE Vec3<Real> from_spherical(Real radius, Real from_z, Real longitude) {
    const Vec2<Real> meridian = from_polar(radius, from_z);
    return with_z(from_polar(meridian.y, longitude), meridian.x);
}

/// Returns a random point of the unit cube about the origin. It takes three numbers.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> in_cube(Stream<Real>& stream) {
    return Vec3<Real>{stream(), stream(), stream()} - Vec3<Real>{0.5, 0.5, 0.5};
}

}  // namespace flambeau::variations::space
