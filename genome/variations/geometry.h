// Points of the plane and of space, and affine maps.
#pragma once

#include "base/math.h"

namespace flambeau {

template <class Real>
struct Vec2 {
    Real x, y;

    FLAMBEAU_INLINE friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    FLAMBEAU_INLINE friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    FLAMBEAU_INLINE friend Vec2 operator*(Real scale, Vec2 v) { return {scale * v.x, scale * v.y}; }
};

template <class Real>
struct Vec3 {
    Real x, y, z;

    FLAMBEAU_INLINE Vec2<Real> xy() const { return {x, y}; }

    FLAMBEAU_INLINE friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    FLAMBEAU_INLINE friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    FLAMBEAU_INLINE friend Vec3 operator*(Real scale, Vec3 v) {
        return {scale * v.x, scale * v.y, scale * v.z};
    }
};

template <class Real>
FLAMBEAU_INLINE Vec3<Real> with_z(Vec2<Real> p, Real z) {
    return {p.x, p.y, z};
}

/// x' = xx*x + yx*y + ox, y' = xy*x + yy*y + oy. The members are in the order of a file's `coefs`.
template <class Real>
struct AffineMap {
    Real xx = 1, xy = 0, yx = 0, yy = 1, ox = 0, oy = 0;

    FLAMBEAU_INLINE Vec2<Real> operator()(Vec2<Real> p) const {
        return {xx * p.x + (yx * p.y + ox), xy * p.x + (yy * p.y + oy)};
    }

    friend bool operator==(const AffineMap&, const AffineMap&) = default;
};

namespace variations {

using namespace math;

template <class Real>
FLAMBEAU_INLINE Vec2<Real> from_polar(Real radius, Real angle) {
    const SinCos<Real> turn = sincos(angle);
    return {radius * turn.cos, radius * turn.sin};
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> swapped(Vec2<Real> v) {
    return {v.y, v.x};
}

/// The product of two complex numbers.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> product(Vec2<Real> a, Vec2<Real> b) {
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> quotient(Vec2<Real> a, Vec2<Real> b) {
    return product(a, 1 / (square(b.x) + square(b.y)) * Vec2<Real>{b.x, -b.y});
}

}  // namespace variations
}  // namespace flambeau
