// Bipolar and elliptic coordinates about the foci (-1, 0) and (1, 0).
#pragma once

#include "genome/variations/shared/branches.h"
#include "genome/variations/shared/complex_functions.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// The squares of the distances to (-focus, 0) and (focus, 0).
template <class Real>
FLAMBEAU_INLINE Values<Real, 2> focal_squares(Vec2<Real> p, Real focus) {
    return {square(p.x + focus) + square(p.y), square(p.x - focus) + square(p.y)};
}

/// Elliptic coordinates about (-1, 0) and (1, 0), as the plugins bend them.
template <class Real>
struct Ellipse {
    Real level;      ///< log(a + sqrt(a - 1)) for the semi-major axis a.
    Real x, height;  ///< These are in proportion to the cosine and sine of the eccentric anomaly.

    // Subtracting 1 or |x| from a would lose every digit near the x axis, so each distance is split into its
    // run along that axis and the excess over the run.
    FLAMBEAU_INLINE explicit Ellipse(Vec2<Real> p) : x(p.x) {
        const auto [left, right] = focal_squares(p, Real(1)).all;
        const Real excess =
            square(p.y) / 2 *
            (1 / (sqrt(left) + abs(x + 1) + Real(1e-30)) + 1 / (sqrt(right) + abs(x - 1) + Real(1e-30)));
        const Real over_one = excess + max(abs(x) - 1, Real(0));
        const Real over_x = excess + max(1 - abs(x), Real(0));
        level = log(1 + over_one + sqrt(over_one));
        height = sqrt(over_x * (over_x + 2 * abs(x)));
    }
};

namespace focal {

/// Coordinates about the foci (-1, 0) and (1, 0): which circle or ellipse, and where on it, in [-pi, pi].
template <class Real>
struct Place {
    Real level, angle;

    /// The angle in [0, 2 pi].
    FLAMBEAU_INLINE Real positive_angle() const { return angle < 0 ? angle + two_pi<Real> : angle; }
};

template <class Real>
FLAMBEAU_INLINE Place<Real> bipolar(Vec2<Real> p) {
    const auto [left, right] = focal_squares(p, Real(1)).all;
    return {log(left / right) / 2, atan2(2 * p.y, dot(p, p) - 1)};
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> from_bipolar(Real level, Real angle) {
    const Vec2<Real> z = cotangent(angle / 2, level / 2);
    return {-z.y, z.x};
}

/// The complex acosh. Kahan's form, from the roots of p - 1 and p + 1, keeps its digits near the x axis.
template <class Real>
FLAMBEAU_INLINE Place<Real> elliptic(Vec2<Real> p) {
    const Vec2<Real> lower = roots::principal(Vec2<Real>{p.x - 1, p.y});
    const Vec2<Real> upper = roots::principal(Vec2<Real>{p.x + 1, p.y});
    const Real minor = dot(lower, upper);
    const Real series = minor * (1 + square(minor) * (Real(0.075) * square(minor) - Real(1.0 / 6)));
    const Real asinh = log(minor + sqrt(1 + square(minor)));
    return {minor < Real(0.05) ? series : asinh, 2 * atan2(lower.y, upper.x)};
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> from_elliptic(Real level, Real angle) {
    return Trigonometry<Real>(angle, -level).cosine();
}

}  // namespace focal

}  // namespace flambeau::variations
