// What a variation is made of. Each is a struct derived from `Variation`, listed in list.h, with:
//
//   name        its attribute in a flame file
//   parameters  optional: names, less the `<name>_` prefix, defaults and usual values
//   draws       optional: how many times `apply` calls `in.random()`, on every path
//   stage       optional: where in the xform it acts unless a flame says otherwise
//   prepare     optional: constants worked out once, in double; without it they are the parameters
//   apply       the maths, as scalar code over `Real`, with the weight applied
//
// The CPU vectorises `apply`, so it chooses between values with `?:` and has no loops of unknown length.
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

/// x' = xx*x + yx*y + ox, y' = xy*x + yy*y + oy. The members are in the order of a file's `coefs`.
template <class Real>
struct AffineMap {
    Real xx = 1, xy = 0, yx = 0, yy = 1, ox = 0, oy = 0;

    FLAMBEAU_INLINE Vec2<Real> operator()(Vec2<Real> p) const {
        return {xx * p.x + (yx * p.y + ox), xy * p.x + (yy * p.y + oy)};
    }

    friend bool operator==(const AffineMap&, const AffineMap&) = default;
};

/// Pre steps replace the point in turn, regular steps are summed, and post steps replace that sum in turn.
enum class Stage : u8 { pre, regular, post };

namespace variations {

using namespace math;

/// flam3's guard against division by zero.
template <class Real>
inline constexpr Real epsilon = Real(1e-10);

/// The values of a parameter that usually look good. Breeding draws from them and a slider spans them; any
/// other is still allowed.
struct UsualValues {
    double low, high;
    bool are_whole;
};

FLAMBEAU_HD constexpr UsualValues real(double low, double high) {
    return {low, high, false};
}

FLAMBEAU_HD constexpr UsualValues whole(double low, double high) {
    return {low, high, true};
}

struct Parameter {
    const char* name;
    double default_value;
    UsualValues usual;
};

/// A fixed number of values, to take apart with a structured binding.
template <class Real, int Count>
struct Values {
    Real all[Count];
};

template <class... More>
Values(double, More...) -> Values<double, 1 + sizeof...(More)>;

/// What `prepare` is given.
struct Setup {
    double weight;
    const double* constants;  ///< The parameters, in their declared order.
    AffineMap<double> affine;
};

/// What `apply` is given.
template <class Real, class Random>
struct Input {
    Real x, y, weight;
    const Real* constants;
    Random& random;  ///< Uniform in [0, 1).

    FLAMBEAU_INLINE Vec2<Real> point() const { return {x, y}; }
    FLAMBEAU_INLINE Real radius_squared() const { return x * x + y * y; }
    FLAMBEAU_INLINE Real radius() const { return math::sqrt(radius_squared()); }

    /// From the x axis, as usual.
    FLAMBEAU_INLINE Real angle() const { return math::atan2(y, x); }

    /// From the y axis, as the oldest variations have it.
    FLAMBEAU_INLINE Real bearing() const { return math::atan2(x, y); }

    /// Roughly normal, with mean 0 and variance 1/3. Four draws.
    FLAMBEAU_INLINE Real random_bell() const {
        Real sum = random() - 2;
        sum += random();
        sum += random();
        return sum + random();
    }

    /// One draw.
    FLAMBEAU_INLINE Vec2<Real> random_direction() const {
        const SinCos<Real> turn = sincos_near(two_pi<Real> * random());
        return {turn.cos, turn.sin};
    }
};

/// The first values of a `Setup` or an `Input`: `const auto [low, high] = take<2>(in).all;`.
template <int Count, class Real>
FLAMBEAU_INLINE Values<Real, Count> take_from(const Real* constants) {
    Values<Real, Count> values{};
    FLAMBEAU_UNROLL
    for (int i = 0; i < Count; ++i) values.all[i] = constants[i];
    return values;
}

template <int Count, class Source>
FLAMBEAU_INLINE auto take(const Source& source) {
    return take_from<Count>(source.constants);
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> from_polar(Real radius, Real angle) {
    const SinCos<Real> turn = sincos(angle);
    return {radius * turn.cos, radius * turn.sin};
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> swapped(Vec2<Real> v) {
    return {v.y, v.x};
}

/// Of complex numbers.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> product(Vec2<Real> a, Vec2<Real> b) {
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> quotient(Vec2<Real> a, Vec2<Real> b) {
    return product(a, 1 / (square(b.x) + square(b.y)) * Vec2<Real>{b.x, -b.y});
}

struct Variation {
    static constexpr int draws = 0;
    static constexpr Stage stage = Stage::regular;
};

/// Opens the definition of a variation's `apply`, whose argument is `in`.
#define FLAMBEAU_FORMULA                \
    template <class Real, class Random> \
    FLAMBEAU_INLINE static Vec2<Real> apply(const Input<Real, Random>& in)

}  // namespace variations
}  // namespace flambeau
