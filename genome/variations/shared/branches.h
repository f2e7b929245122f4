// The branches of roots and powers, which variations of several families choose among.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// One of a point's roots, from the first three constants that `root_constants` gives.
template <class Real>
struct Root {
    Real radius, angle;
};

inline Values<double, 3> root_constants(double power, double dist) {
    return {abs(power), 1 / power, dist / power / 2};
}

template <bool MirrorOdd, class Real, class Random>
FLAMBEAU_INLINE Root<Real> random_root(const Input<Real, Random>& in) {
    const auto [branches, inverse_power, exponent] = take<3>(in).all;
    const Real branch = floor(branches * in.random());
    const Real angle = MirrorOdd && 2 * floor(branch / 2) != branch ? -in.angle() : in.angle();
    return {in.weight * pow(in.radius_squared(), exponent), (angle + two_pi<Real> * branch) * inverse_power};
}

namespace roots {

/// The square root whose real part is not negative.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> principal(Vec2<Real> p) {
    const Real larger = sqrt((length(p) + abs(p.x)) / 2);
    const Real smaller = abs(p.y) / max(2 * larger, Real(1e-37));
    return {p.x < 0 ? smaller : larger, side(p.y) * (p.x < 0 ? larger : smaller)};
}

/// How many directions the multiples of 1 / power of a turn reach. Most formulas that take any multiple draw
/// it below 32767.
inline double branch_count(double power) {
    constexpr int most = 32767;
    for (int count = 1; count < most; ++count) {
        const double turns = count / power;
        if (abs(turns - rint(turns)) < 3e-9 * count) return count;
    }
    return most;
}

/// A power with `count` branches, `turns` apart. It multiplies the angle and the radius's logarithm.
struct Power {
    double count, turns, angular, radial;

    /// What `pick` reads, then a formula's own constants.
    template <class... More>
    auto constants(More... more) const {
        return Values{count, two_pi<double> * turns, angular, radial / 2, more...};
    }
};

inline constexpr int power_size = 4;

/// The weighted power of a point with the angle of `direction`. It takes one draw.
template <class Real, class Random>
FLAMBEAU_INLINE Root<Real> pick(const Input<Real, Random>& in, Vec2<Real> direction, Real radius_squared) {
    const auto [count, step, angular, exponent] = take<power_size>(in).all;
    return {in.weight * pow(radius_squared, exponent),
            angular * angle_of(direction) + step * floor(count * in.random())};
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> point_of(Root<Real> root) {
    return from_polar(root.radius, root.angle);
}

/// Raises the radius to the power `radial`, and multiplies the angle by `angular`.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> raised(Vec2<Real> p, Real radial, Real angular) {
    return from_polar(pow(dot(p, p), radial / 2), angular * angle_of(p));
}

}  // namespace roots

}  // namespace flambeau::variations
