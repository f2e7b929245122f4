// The logarithm and the trigonometry of a complex number, which variations of several families share.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> complex_log(const Input<Real, Random>& in) {
    return {log(in.radius_squared()) / 2, in.angle()};
}

/// The trigonometric functions of x + iy. The hyperbolic ones are the same with the axes exchanged.
template <class Real>
struct Trigonometry {
    SinCos<Real> t;
    SinhCosh<Real> h;

    FLAMBEAU_INLINE Trigonometry(Real x, Real y) : t(sincos(x)), h(sinhcosh(y)) {}

    /// This form is for ratios, which settle long before a float overflows. Past `overflow` flam3's doubles
    /// give NaN, which reseeds the point and so is part of the picture.
    FLAMBEAU_INLINE static Trigonometry bounded(Real x, Real y, Real overflow) {
        return {x, abs(y) > overflow ? Real(not_a_number()) : clamp(y, Real(-40), Real(40))};
    }

    FLAMBEAU_INLINE Vec2<Real> sine() const { return {t.sin * h.cosh, t.cos * h.sinh}; }
    FLAMBEAU_INLINE Vec2<Real> cosine() const { return {t.cos * h.cosh, -t.sin * h.sinh}; }
};

/// Where cosh overflows a double.
template <class Real>
inline constexpr Real cosh_overflow = Real(710.47586);

template <class Real>
FLAMBEAU_INLINE Vec2<Real> secant(Real x, Real y) {
    return quotient(Vec2<Real>{1, 0}, Trigonometry<Real>::bounded(x, y, cosh_overflow<Real>).cosine());
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> cosecant(Real x, Real y) {
    return quotient(Vec2<Real>{1, 0}, Trigonometry<Real>::bounded(x, y, cosh_overflow<Real>).sine());
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> tangent(Real x, Real y) {
    const auto z = Trigonometry<Real>::bounded(x, y, cosh_overflow<Real> / 2);
    return quotient(z.sine(), z.cosine());
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> cotangent(Real x, Real y) {
    const auto z = Trigonometry<Real>::bounded(x, y, cosh_overflow<Real> / 2);
    return quotient(z.cosine(), z.sine());
}

}  // namespace flambeau::variations
