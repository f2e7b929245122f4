// The curves that maurer_lines joins points of.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations::maurer {

/// The values of `curve_mode`.
enum Curve : u8 {
    circle,
    polygon,
    ellipse,
    rose,
    epitrochoid,
    hypotrochoid,
    lissajous,
    epispiral,
    supershape,
    starr,
    farris,
    wagon,
    butterfly,
    rigge_sum,
    rigge_difference,
    rose_sum,
    rose_difference,
    superellipse,
    super_rose,
};

/// Every curve is made from the sines and cosines of three angles, so that the formula holds them only once.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> angles_of(int curve, Real a, Real b, Real c, Real t) {
    const Real k = a / b * t;
    switch (curve) {
        case polygon: {
            const Real half_side = pi<Real> / floor(a);
            const Real turn = abs(fmod(t, two_pi<Real>));
            return {turn, half_side, fmod(turn, 2 * half_side) - half_side};
        }
        case epitrochoid: return {t, k + t, 0};
        case hypotrochoid: return {t, k - t, 0};
        case lissajous: return {0, a * t + c, b * t};
        case supershape: return {t, 0, a * t / 4};
        case super_rose: return {t, k, c * t / 4};
        case starr: return {t + sin(b * t) / c, a * t, 0};
        case farris: return {t, 6 * t, 14 * t};
        case wagon: return {c * t, a * t, b * t};
        case butterfly: return {t, 4 * t, t / 12};
        case rigge_sum:
        case rigge_difference: return {t, a * t, a * b * t};
        default: return {t, k, c * k};
    }
}

/// Returns the point at `t`, given the parameters a to h.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> curve_point(int curve, const Values<Real, 8>& shape, Real t) {
    const auto [a, b, c, d, e, f, g, h] = shape.all;
    const Vec3<Real> angles = angles_of(curve, a, b, c, t);
    const Vec2<Real> u = from_polar(Real(1), angles.x);
    const Vec2<Real> v = from_polar(Real(1), angles.y);
    const Vec2<Real> w = from_polar(Real(1), angles.z);
    switch (curve) {
        case polygon: return v.x / w.x * u;
        case ellipse: return {a * u.x, b * u.y};
        case rose: return (v.x + c) * u;
        case epitrochoid: return (a + b) * u - c * v;
        case hypotrochoid: return (a - b) * u + c * Vec2<Real>{v.x, -v.y};
        case lissajous: return {v.y, w.y};
        case epispiral: return (1 / v.x + c) * u;
        case supershape: return pow(pow(abs(w.x), c) + pow(abs(w.y), d), -1 / b) * u;
        case starr: return (2 + v.y / 2) * u;
        case farris: return 1 / a * u + 1 / b * v + 1 / c * swapped(w);
        case wagon: return {v.y * u.x, w.y * u.y};
        case butterfly: return (exp(u.x) - 2 * v.x - square(square(w.y)) * w.y) / 2 * swapped(u);
        case rigge_sum: return (2 - v.x - w.x) * u;
        case rigge_difference: return (w.x - v.x) * u;
        case rose_sum: return (v.x + w.x) / 2 * u;
        case rose_difference: return (v.x - w.x) / 2 * u;
        case superellipse: return {a * signed_pow(u.x, 2 / c), b * signed_pow(u.y, 2 / d)};
        case super_rose: return v.x * pow(pow(abs(w.x / g), e) + pow(abs(w.y / h), f), -1 / d) * u;
        default: return a * u;
    }
}

}  // namespace flambeau::variations::maurer
