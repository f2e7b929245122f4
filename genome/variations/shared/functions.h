// Functions that variations of several families share. None has a branch, so all vectorise.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

template <class Real>
inline constexpr Real sqrt2 = Real(1.41421356237309504880);
template <class Real>
inline constexpr Real sqrt3 = Real(1.73205080756887729353);
template <class Real>
inline constexpr Real degree = Real(pi<double> / 180);

/// A divisor that is never exactly zero.
template <class Real>
FLAMBEAU_INLINE Real nonzero(Real x) {
    return x == 0 ? Real(0x1p-52) : x;
}

/// The sign of x: -1, 0 or 1.
template <class Real>
FLAMBEAU_INLINE Real sign(Real x) {
    return x == 0 ? Real(0) : copysign(Real(1), x);
}

/// The side of zero that x is on: -1 below it, and otherwise 1.
template <class Real>
FLAMBEAU_INLINE Real side(Real x) {
    return x < 0 ? Real(-1) : Real(1);
}

/// The nearest whole number. Halves go up.
template <class Real>
FLAMBEAU_INLINE Real nearest(Real x) {
    return floor(x + Real(0.5));
}

template <class Real>
FLAMBEAU_INLINE Real fraction(Real x) {
    return x - floor(x);
}

/// The remainder with the sign of `period`, where `fmod` has that of `x`.
template <class Real>
FLAMBEAU_INLINE Real wrap(Real x, Real period) {
    return x - period * floor(x / period);
}

/// Whether a whole number is odd.
template <class Real>
FLAMBEAU_INLINE bool is_odd(Real n) {
    return 2 * floor(n / 2) != n;
}

/// The value truncated. NaN and what an int cannot hold give 0, where a cast is undefined.
template <class Real>
FLAMBEAU_INLINE int to_int(Real x) {
    return static_cast<int>(abs(x) < Real(0x1p31) ? x : Real(0));
}

/// `||` without the branch.
FLAMBEAU_INLINE bool either(bool a, bool b) {
    return (static_cast<int>(a) | static_cast<int>(b)) != 0;
}

/// `?:` for points, which the compiler would not vectorise.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> choose(bool condition, Vec2<Real> a, Vec2<Real> b) {
    return {condition ? a.x : b.x, condition ? a.y : b.y};
}

template <class Real>
FLAMBEAU_INLINE Vec3<Real> choose(bool condition, Vec3<Real> a, Vec3<Real> b) {
    return with_z(choose(condition, a.xy(), b.xy()), condition ? a.z : b.z);
}

template <class Value, class Real>
FLAMBEAU_INLINE Value lerp(Value from, Value to, Real share) {
    return from + share * (to - from);
}

template <class Real>
FLAMBEAU_INLINE Real atan(Real x) {
    return atan2(x, Real(1));
}

template <class Real>
FLAMBEAU_INLINE Real asin(Real x) {
    return atan2(x, sqrt((1 - x) * (1 + x)));
}

template <class Real>
FLAMBEAU_INLINE Real acos(Real x) {
    return atan2(sqrt((1 - x) * (1 + x)), x);
}

template <class Real>
FLAMBEAU_INLINE Real tanh(Real x) {
    const SinhCosh<Real> both = sinhcosh(clamp(x, Real(-40), Real(40)));
    return both.sinh / both.cosh;
}

template <class Real>
FLAMBEAU_INLINE Real acosh(Real x) {
    return log(x + sqrt((x - 1) * (x + 1)));
}

/// |x|^power, with the sign of x.
template <class Real>
FLAMBEAU_INLINE Real signed_pow(Real x, Real power) {
    return side(x) * pow(abs(x), power);
}

/// The power as in C: a negative x has whole powers only, and others are NaN.
template <class Real>
FLAMBEAU_INLINE Real any_pow(Real x, Real power) {
    const Real whole = is_odd(power) ? Real(-1) : Real(1);
    const Real negative = floor(power) == power ? whole : Real(not_a_number());
    return (x < 0 ? negative : Real(1)) * pow(abs(x), power);
}

template <class Real>
FLAMBEAU_INLINE Real dot(Vec2<Real> a, Vec2<Real> b) {
    return a.x * b.x + a.y * b.y;
}

template <class Real>
FLAMBEAU_INLINE Real dot(Vec3<Real> a, Vec3<Real> b) {
    return dot(a.xy(), b.xy()) + a.z * b.z;
}

template <class Point>
FLAMBEAU_INLINE auto length(Point p) {
    return sqrt(dot(p, p));
}

template <class Real>
FLAMBEAU_INLINE Real angle_of(Vec2<Real> p) {
    return atan2(p.y, p.x);
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> rotated(Vec2<Real> p, Real angle) {
    return product(p, from_polar(Real(1), angle));
}

/// Any number of random numbers, for a formula that may try again. It takes two draws, and gives the same
/// numbers in float and in double.
template <class Real>
class Stream {
public:
    template <class Random>
    FLAMBEAU_INLINE explicit Stream(const Input<Real, Random>& in)
        : counter_(bits_of(in.random())), key_(bits_of(in.random())) {}

    /// The next number, uniform in [0, 1).
    FLAMBEAU_INLINE Real operator()() {
        counter_ += 0x9e3779b9U;
        return static_cast<Real>(static_cast<int>(mixed(mixed(counter_) + key_) >> 8)) * Real(0x1p-24);
    }

private:
    FLAMBEAU_INLINE static u32 bits_of(Real draw) {
        return static_cast<u32>(static_cast<int>(draw * Real(0x1p24)));
    }

    // MurmurHash3's finaliser.
    FLAMBEAU_INLINE static u32 mixed(u32 word) {
        word = (word ^ word >> 16) * 0x85ebca6bU;
        word = (word ^ word >> 13) * 0xc2b2ae35U;
        return word ^ word >> 16;
    }

    u32 counter_, key_;
};

}  // namespace flambeau::variations
