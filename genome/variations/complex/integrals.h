// Special functions that integrals define: the polylogarithm and elliptic integrals of the first kind.
#pragma once

#include "genome/variations/complex/inverse_hyperbolic.h"
#include "genome/variations/shared/cell_noise.h"

namespace flambeau::variations {

namespace integrals {

/// Riemann's zeta function of a whole number above 1, by the Euler-Maclaurin formula.
inline double convergent_zeta(int s) {
    constexpr int last = 64;
    double sum = pow(double{last}, -1.0 * s) * (last / (s - 1.0) + 0.5 + s / (12.0 * last));
    for (int k = 1; k < last; ++k) sum += pow(1.0 * k, -1.0 * s);
    return sum;
}

/// Riemann's zeta function of any whole number, with 0 at its pole.
inline double zeta(int s) {
    if (s > 1) return convergent_zeta(s);
    if (s == 0) return -0.5;
    if (s == 1 || s % 2 == 0) return 0;
    double value = (s % 4 == -1 ? -2 : 2) * convergent_zeta(1 - s) / two_pi<double>;
    for (int k = 1; k <= -s; ++k) value *= k / two_pi<double>;
    return value;
}

/// Carlson's symmetric integral RF(x, y, 1), by duplication (DLMF 19.36.1).
FLAMBEAU_INLINE double carlson(double x, double y) {
    Vec3<double> p{x, y, 1};
    for (int i = 0; i < 8; ++i) {
        const double step = sqrt(p.x * p.y) + sqrt(p.y * p.z) + sqrt(p.z * p.x);
        p = 0.25 * (p + Vec3<double>{step, step, step});
    }
    const double mean = (p.x + p.y + p.z) / 3;
    const Vec3<double> spread = Vec3<double>{1, 1, 1} - 1 / mean * p;
    return (1 + dot(spread, spread) / 20) / sqrt(mean);
}

/// The incomplete integral of the first kind, for the parameter m and an angle with this squared sine.
FLAMBEAU_INLINE double first_kind(double sine_squared, double m) {
    return sqrt(sine_squared) * carlson(1 - sine_squared, 1 - m * sine_squared);
}

FLAMBEAU_INLINE Vec2<double> arcsine(Vec2<double> z) {
    return swapped(inverse_hyperbolic::of_sinh(swapped(z)));
}

FLAMBEAU_INLINE Vec2<double> sine(Vec2<double> z) {
    return Trigonometry<double>(z.x, z.y).sine();
}

}  // namespace integrals

struct Polylogarithm : Variation {
    static constexpr const char* name = "polylogarithm";
    static constexpr About about{"Takes the polylogarithm of order `n` of a power of the point.",
                                 "dark-beam"};
    static constexpr Parameter parameters[] = {{"n", 2, whole(1, 5), rounded(1, 20)},
                                               {"zpow", 1, real(0.5, 2)}};
    static constexpr bool is_scalar = true;

    static constexpr int terms = 20;

    /// After four values come the coefficients of a series in z, and those of one in log z (DLMF 25.12.12).
    static auto prepare(const Setup& setup) {
        const auto [order, power] = take<2>(setup).all;
        Values<double, 4 + 2 * terms> constants{{order, power}};
        double factorial = 1;
        for (int i = 0; i < terms; ++i) {
            factorial *= max(i, 1);
            if (i > 0 && i < order) constants.all[2] += 1.0 / i;
            if (i < order) constants.all[3] = 1 / factorial;
            constants.all[4 + i] = i > 0 ? pow(1.0 * i, -order) : 0;
            constants.all[4 + terms + i] = integrals::zeta(to_int(order) - i) / factorial;
        }
        return constants;
    }

    FLAMBEAU_FORMULA {
        using inverse_hyperbolic::logarithm;
        const auto [order, power, harmonic_sum, inverse_factorial] = take<4>(in).all;
        const Vec2<Real> z = roots::raised(in.point(), power, power);
        // Neither series holds far out, where JWildfire leaves the point as it is.
        if (dot(z, z) > 250000 || order >= terms) return in.weight * z;
        const bool is_small = dot(z, z) < Real(0.07);
        const Vec2<Real> u = is_small ? z : logarithm(z);
        const Real* const coefficients = in.constants + (is_small ? 4 : 4 + terms);
        Vec2<Real> singular{0, 0};
        if (!is_small) singular = inverse_factorial * (Vec2<Real>{harmonic_sum, 0} - logarithm(Real(-1) * u));
        Vec2<Real> sum{0, 0};
        for (int i = terms - 1; i >= 0; --i) {
            sum = product(sum, u) + Vec2<Real>{coefficients[i], 0};
            if (Real(i + 1) == order) sum = sum + singular;
        }
        return in.weight * sum;
    }
};

/// Types 0 to 3 take the point as the amplitude, its sine, its cosine or its tangent over i. Types 4 to 7
/// then exchange the amplitude with the modulus. The modulus nears 1 too closely for a float.
struct JacAsn : Variation {
    static constexpr const char* name = "jac_asn";
    static constexpr About about{
        "Takes an inverse of one of Jacobi's elliptic functions, with a complex modulus.", "dark-beam"};
    static constexpr Parameter parameters[] = {
        {"kr", 0.5, real(0.1, 0.9)}, {"ki", 0, real(-0.5, 0.5)}, {"type", 1, whole(0, 7), truncated(0, 7)}};
    static constexpr bool is_scalar = true;

    /// The amplitude that the point stands for.
    FLAMBEAU_INLINE static Vec2<double> amplitude_of(Vec2<double> z, int form) {
        using namespace inverse_hyperbolic;
        if (form == 0) return z;
        if (form == 1) return integrals::arcsine(z);
        const Vec2<double> w = logarithm(plus_root(z, {form == 2 ? 1.0 : -1.0, 0}));
        return form == 2 ? Vec2<double>{w.y, -w.x} : Vec2<double>{-w.y, w.x};
    }

    // Landen's ascending transformation (Abramowitz and Stegun, 17.5) takes the modulus to 1.
    FLAMBEAU_FORMULA {
        using namespace inverse_hyperbolic;
        const auto [re, im, type] = take<3>(in).all;
        const Vec2<double> one{1, 0};
        const Vec2<double> z = cell_noise::widened(in.point());
        const int form = to_int(type) % 4;
        Vec2<double> modulus = cell_noise::widened<Real>({re, im});
        Vec2<double> amplitude = amplitude_of(z, form);
        Vec2<double> factor = one;
        for (int i = 0; i < 10; ++i) {
            const Vec2<double> sine =
                i == 0 && form == 2 ? square_root(one - product(z, z)) : integrals::sine(amplitude);
            amplitude = 0.5 * (amplitude + integrals::arcsine(product(modulus, sine)));
            if (i == 0 && type > 3) {
                const Vec2<double> first = amplitude;
                amplitude = modulus;
                modulus = first;
            }
            const Vec2<double> step = quotient(2.0 * one, one + modulus);
            factor = product(factor, step);
            modulus = product(step, square_root(modulus));
            if (dot(modulus - one, modulus - one) < 1e-30) break;
        }
        const Vec2<double> limit = logarithm(tangent(amplitude.x / 2 + pi<double> / 4, amplitude.y / 2));
        return in.weight * cell_noise::narrowed<Real>(product(factor, limit));
    }
};

struct JacElk : Variation {
    static constexpr const char* name = "jac_elk";
    static constexpr About about{
        "Takes the elliptic integral of the first kind, which folds the plane into a rectangle.",
        "dark-beam"};
    static constexpr Parameter parameters[] = {{"k", 0.5, real(0.1, 0.9), between(-1, 1)}};
    static constexpr bool is_scalar = true;

    // Abramowitz and Stegun's 17.4.11 gives two real integrals. Its differences cancel too much for a float.
    FLAMBEAU_FORMULA {
        const auto m = double(in.constants[0]);
        const SinCos<double> turn = sincos(double(in.x));
        const double cotangent_squared = square(turn.cos / nonzero(turn.sin));
        const double half_sum =
            (cotangent_squared + m * square(sinhcosh(double(in.y)).sinh / nonzero(turn.sin)) - 1 + m) / 2;
        const double root = half_sum + sqrt(abs(square(half_sum) + (1 - m) * cotangent_squared));
        const double tangent_squared = abs((root / cotangent_squared - 1) / m);
        return in.weight * Vec2<Real>{sign(in.x) * Real(integrals::first_kind(1 / (1 + abs(root)), m)),
                                      sign(in.y) * Real(integrals::first_kind(
                                                       tangent_squared / (1 + tangent_squared), 1 - m))};
    }
};

}  // namespace flambeau::variations
