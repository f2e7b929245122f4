// The inverse hyperbolic functions of a complex number.
#pragma once

#include "genome/variations/shared/complex_functions.h"
#include "genome/variations/shared/focal_coordinates.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Arcsech : Variation {
    static constexpr const char* name = "arcsech";
    static constexpr About about{"Takes the inverse hyperbolic secant.", "Tatyana Zabanova"};

    FLAMBEAU_FORMULA {
        const auto [level, angle] = focal::elliptic(quotient(Vec2<Real>{1, 0}, in.point()));
        return in.weight * inv_pi<Real> * Vec2<Real>{level, angle};
    }
};

struct Arcsech2 : Variation {
    static constexpr const char* name = "arcsech2";
    static constexpr About about{
        "Takes twice `arcsech`, with one half mirrored and both moved one unit across the x axis.",
        "Tatyana Zabanova"};
    static constexpr u32 traits = acts_without_weight;

    FLAMBEAU_FORMULA {
        const Vec2<Real> z = Real(2) * Arcsech::apply(in);
        return {-side(z.y) * z.x, z.y - side(z.y)};
    }
};

struct Arcsinh : Variation {
    static constexpr const char* name = "arcsinh";
    static constexpr About about{"Takes the inverse hyperbolic sine.", "Tatyana Zabanova"};

    FLAMBEAU_FORMULA {
        const auto [level, angle] = focal::elliptic(swapped(in.point()));
        return in.weight / half_pi<Real> * Vec2<Real>{side(in.x) * level, half_pi<Real> - abs(angle)};
    }
};

struct Arctanh : Variation {
    static constexpr const char* name = "arctanh";
    static constexpr About about{"Takes the inverse hyperbolic tangent.", "Tatyana Zabanova"};

    FLAMBEAU_FORMULA {
        const Real angle = atan2(2 * in.y, 1 - in.radius_squared());
        return in.weight * inv_pi<Real> * Vec2<Real>{focal::bipolar(in.point()).level, angle};
    }
};

struct ArctanhInJwildfire : Arctanh {
    static constexpr const char* name = "arctanh";
    static constexpr About about{"As `arctanh`, at twice the size.", "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;

    FLAMBEAU_FORMULA { return Real(2) * Arctanh::apply(in); }
};

namespace inverse_hyperbolic {

template <class Real>
FLAMBEAU_INLINE Vec2<Real> reciprocal(Vec2<Real> z) {
    return 1 / nonzero(dot(z, z)) * Vec2<Real>{z.x, -z.y};
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> logarithm(Vec2<Real> z) {
    return {log(dot(z, z) + Real(1e-20)) / 2, angle_of(z)};
}

/// The square root in the right half plane.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> square_root(Vec2<Real> z) {
    const Real larger = sqrt((length(z) + abs(z.x)) / 2);
    const Real smaller = abs(z.y) / nonzero(2 * larger);
    return {z.x < 0 ? smaller : larger, side(z.y) * (z.x < 0 ? larger : smaller)};
}

/// z + sqrt(z^2 - a). Where that would cancel, it is a / (z - sqrt(z^2 - a)).
template <class Real>
FLAMBEAU_INLINE Vec2<Real> plus_root(Vec2<Real> z, Vec2<Real> a) {
    const Vec2<Real> root = square_root(product(z, z) - a);
    return choose(dot(z, root) < 0, quotient(a, z - root), z + root);
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> of_sinh(Vec2<Real> z) {
    return logarithm(plus_root(z, {-1, 0}));
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> of_cosh(Vec2<Real> z) {
    return logarithm(plus_root(z, {1, 0}));
}

/// The inverse of tanh if `way` is 1, and of coth if it is -1.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> of_ratio(Vec2<Real> z, Real way) {
    const Vec2<Real> one{1, 0};
    return Real(0.5) * logarithm(product(one + z, reciprocal(way * (one - z))));
}

/// Makes a quarter turn come out as the weight.
template <class Real, class Random>
FLAMBEAU_INLINE Real scale(const Input<Real, Random>& in) {
    return in.weight / half_pi<Real>;
}

template <class Real, class Random>
FLAMBEAU_INLINE Real random_sign(const Input<Real, Random>& in) {
    return side(in.random() - Real(0.5));
}

}  // namespace inverse_hyperbolic

struct Acosh : Variation {
    static constexpr const char* name = "acosh";
    static constexpr About about{"Takes the inverse hyperbolic cosine, with a random sign.",
                                 "Whittaker Courtney"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        using namespace inverse_hyperbolic;
        return scale(in) * random_sign(in) * of_cosh(in.point());
    }
};

struct Acosech : Variation {
    static constexpr const char* name = "acosech";
    static constexpr About about{
        "Takes the inverse hyperbolic secant, despite its name, with a random sign and the axes "
        "exchanged.",
        "Whittaker Courtney"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        using namespace inverse_hyperbolic;
        return scale(in) * random_sign(in) * swapped(of_cosh(reciprocal(in.point())));
    }
};

struct Acoth : Variation {
    static constexpr const char* name = "acoth";
    static constexpr About about{"Takes the inverse hyperbolic cotangent, with the axes exchanged.",
                                 "Whittaker Courtney"};

    FLAMBEAU_FORMULA {
        using namespace inverse_hyperbolic;
        return scale(in) * swapped(of_ratio(in.point(), Real(-1)));
    }
};

struct Plusrecip : Variation {
    static constexpr const char* name = "plusrecip";
    static constexpr About about{
        "Undoes the Joukowsky map (z + a / z) / 2, and folds the result into the right half plane.",
        "dark-beam"};
    static constexpr Parameter parameters[] = {{"ar", 4, real(-4, 4)}, {"ai", 0, real(-2, 2)}};

    static auto prepare(const Setup& setup) {
        const auto [re, im] = take<2>(setup).all;
        return Values{re, im, sqrt(re * re + im * im + 1e-20)};
    }

    FLAMBEAU_FORMULA {
        const auto [re, im, size] = take<3>(in).all;
        const Vec2<Real> a{re, im};
        const Vec2<Real> root = inverse_hyperbolic::plus_root(in.point(), a);
        const Vec2<Real> z = choose(dot(root, root) < size, product(1 / size * a, {-root.x, root.y}), root);
        return in.weight * side(z.x) * z;
    }
};

/// Applies the first five functions in turn, then sums the others of that point. Each parameter multiplies
/// its function, and zero leaves it out.
struct PostTrig : Variation {
    static constexpr const char* name = "post_trig";
    static constexpr About about{"Applies a chosen chain and sum of complex functions last.",
                                 "Whittaker Courtney"};
    static constexpr Parameter parameters[] = {
        {"reciprocalpow", 1, whole(0, 1)}, {"log_dividepow", 0, whole(0, 1)}, {"sqrtpow", 0, whole(0, 1)},
        {"exppow", 0, whole(0, 1)},        {"logpow", 0, whole(0, 1)},        {"asinhpow", 0, real(0, 0.3)},
        {"acoshpow", 0, real(0, 0.3)},     {"atanhpow", 0, real(0, 0.3)},     {"asinpow", 0, real(0, 0.3)},
        {"acospow", 0, real(0, 0.3)},      {"atanpow", 0, real(0, 0.3)},      {"sinpow", 0, real(0, 0.3)},
        {"cospow", 0, real(0, 0.3)},       {"tanpow", 0, real(0, 0.3)},       {"sinhpow", 0, real(0, 0.3)},
        {"coshpow", 0, real(0, 0.3)},      {"tanhpow", 0, real(0, 0.3)}};
    static constexpr int draws = 2;
    static constexpr Stage stage = Stage::post;
    static constexpr bool is_scalar = true;

    /// The parameters, and the total of those that are summed.
    static auto prepare(const Setup& setup) {
        Values<double, 18> constants{};
        for (int i = 0; i < 17; ++i) constants.all[i] = setup.constants[i];
        for (int i = 5; i < 17; ++i) constants.all[17] += setup.constants[i];
        return constants;
    }

    FLAMBEAU_FORMULA {
        using namespace inverse_hyperbolic;
        const auto [by_reciprocal, by_acoth, by_root, by_exp, by_log, by_asinh, by_acosh, by_atanh, by_asin,
                    by_acos, by_atan, by_sin, by_cos, by_tan, by_sinh, by_cosh, by_tanh, total] =
            take<18>(in).all;
        const Real root_sign = random_sign(in);
        const Real acosh_sign = random_sign(in);
        Vec2<Real> z = in.point();
        if (by_reciprocal != 0) z = by_reciprocal * in.weight * reciprocal(z);
        if (by_acoth != 0) z = 2 * by_acoth * scale(in) * of_ratio(z, Real(-1));
        if (by_root != 0) z = by_root * root_sign * in.weight * square_root(z);
        if (by_exp != 0) z = from_polar(by_exp * in.weight * exp(z.x), z.y);
        if (by_log != 0) z = by_log * in.weight * logarithm(z);
        if (total == 0) return z;

        // The arccosine is a quarter turn less the arcsine.
        Vec2<Real> angles = inverses(z, by_asinh, by_atanh) + Vec2<Real>{by_acos * half_pi<Real>, 0} +
                            swapped(inverses(swapped(z), by_asin - by_acos, by_atan));
        if (by_acosh != 0) angles = angles + by_acosh * acosh_sign * of_cosh(z);

        // JWildfire makes each circular function by exchanging the axes of the hyperbolic one. That is right
        // for the sine, but exchanges the parts of the cosine, and so changes the tangent too.
        Vec2<Real> sum{0, 0};
        if (by_sin != 0 || by_cos != 0) {
            const Trigonometry<Real> of(z.x, -z.y);
            sum = by_sin * Vec2<Real>{of.sine().x, -of.sine().y} + by_cos * swapped(of.cosine());
        }
        if (by_sinh != 0 || by_cosh != 0) {
            const Trigonometry<Real> of(z.y, -z.x);
            sum = sum + by_sinh * Vec2<Real>{-of.sine().y, of.sine().x} + by_cosh * of.cosine();
        }
        if (by_tan != 0) sum = sum + product(Vec2<Real>{0, -by_tan}, tangent(z.x, z.y));
        if (by_tanh != 0) sum = sum + by_tanh * swapped(tangent(z.y, z.x));
        return scale(in) * angles + in.weight * sum;
    }

private:
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> inverses(Vec2<Real> z, Real by_asinh, Real by_atanh) {
        Vec2<Real> sum{0, 0};
        if (by_asinh != 0) sum = by_asinh * inverse_hyperbolic::of_sinh(z);
        if (by_atanh != 0) sum = sum + by_atanh * inverse_hyperbolic::of_ratio(z, Real(1));
        return sum;
    }
};

}  // namespace flambeau::variations
