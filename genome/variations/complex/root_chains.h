// Chains of square roots, reciprocals and inverse hyperbolic functions.
#pragma once

#include "genome/variations/complex/inverse_hyperbolic.h"
#include "genome/variations/shared/cell_noise.h"

namespace flambeau::variations {

namespace inverse_hyperbolic {

/// The functions as JWildfire names them. Its `asech` and `acosech` have each other's formula.
enum class Function : u8 { asinh, acosh, atanh, asech, acosech, acoth };

template <class Real>
FLAMBEAU_INLINE Vec2<Real> value_of(Function function, Vec2<Real> z) {
    if (function == Function::atanh || function == Function::acoth)
        return of_ratio(z, function == Function::atanh ? Real(1) : Real(-1));
    const bool is_inverted = function == Function::asech || function == Function::acosech;
    const bool is_of_sinh = function == Function::asinh || function == Function::asech;
    return logarithm(plus_root(is_inverted ? reciprocal(z) : z, {is_of_sinh ? Real(-1) : Real(1), 0}));
}

template <Function Outer>
struct OfRoot : Variation {
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA { return scale(in) * random_sign(in) * value_of(Outer, square_root(in.point())); }
};

}  // namespace inverse_hyperbolic

struct SqrtAsinh : inverse_hyperbolic::OfRoot<inverse_hyperbolic::Function::asinh> {
    static constexpr const char* name = "sqrt_asinh";
    static constexpr About about{"Takes the inverse hyperbolic sine of the square root, with a random sign.",
                                 "Whittaker Courtney"};
};

struct SqrtAcosh : inverse_hyperbolic::OfRoot<inverse_hyperbolic::Function::acosh> {
    static constexpr const char* name = "sqrt_acosh";
    static constexpr About about{
        "Takes the inverse hyperbolic cosine of the square root, with a random sign.", "Whittaker Courtney"};
};

struct SqrtAtanh : inverse_hyperbolic::OfRoot<inverse_hyperbolic::Function::atanh> {
    static constexpr const char* name = "sqrt_atanh";
    static constexpr About about{
        "Takes the inverse hyperbolic tangent of the square root, with a random sign.", "Whittaker Courtney"};
};

struct SqrtAsech : inverse_hyperbolic::OfRoot<inverse_hyperbolic::Function::asech> {
    static constexpr const char* name = "sqrt_asech";
    static constexpr About about{
        "Takes the inverse hyperbolic cosecant of the square root, despite its name, with a random sign.",
        "Whittaker Courtney"};
};

struct SqrtAcosech : inverse_hyperbolic::OfRoot<inverse_hyperbolic::Function::acosech> {
    static constexpr const char* name = "sqrt_acosech";
    static constexpr About about{
        "Takes the inverse hyperbolic secant of the square root, despite its name, with a random sign.",
        "Whittaker Courtney"};
};

struct SqrtAcoth : inverse_hyperbolic::OfRoot<inverse_hyperbolic::Function::acoth> {
    static constexpr const char* name = "sqrt_acoth";
    static constexpr About about{
        "Takes the inverse hyperbolic cotangent of the square root, with a random sign.",
        "Whittaker Courtney"};
};

/// Each of the last four parameters multiplies its function, and zero leaves it out.
struct ExpMulti : Variation {
    static constexpr const char* name = "exp_multi";
    static constexpr About about{
        "Takes a chosen chain of inverse hyperbolic functions of the exponential's square root.",
        "Whittaker Courtney"};
    static constexpr Parameter parameters[] = {{"re", 1, real(0.5, 2)},     {"im", 0, real(-1, 1)},
                                               {"re_add", 0, real(-1, 1)},  {"im_add", 0, real(-1, 1)},
                                               {"sqr", 0, whole(0, 1)},     {"asech", 0, whole(0, 1)},
                                               {"acosech", 0, whole(0, 1)}, {"acoth", 1, whole(0, 1)}};
    static constexpr int draws = 1;
    static constexpr bool is_scalar = true;

    // The exponential overflows a float for points whose results are small.
    FLAMBEAU_FORMULA {
        using namespace inverse_hyperbolic;
        using cell_noise::widened;
        const auto [re, im, add_re, add_im, by_square] = take<5>(in).all;
        Vec2<double> z =
            product(from_polar(exp(double(in.x)), double(in.y)), reciprocal(widened<Real>({re, im})));
        if (by_square != 0) z = double(by_square) * product(z, z);
        z = square_root(z + widened<Real>({add_re, add_im}));
        for (int i = 3; i < 6; ++i) {
            const auto factor = double(in.constants[2 + i]);
            if (factor != 0) z = factor * value_of(static_cast<Function>(i), z);
        }
        return scale(in) * random_sign(in) * cell_noise::narrowed<Real>(z);
    }
};

/// Applies the first three functions in turn, then sums the others of that point. Each parameter multiplies
/// its function, and zero leaves it out. The last four scale and move every function's argument.
struct PreRecip : Variation {
    static constexpr const char* name = "pre_recip";
    static constexpr About about{
        "Applies the reciprocal, or a chosen chain and sum of complex functions, first.",
        "Whittaker Courtney"};
    static constexpr Parameter parameters[] = {
        {"reciprocalpow", 1, whole(0, 1)}, {"dividepow", 0, whole(0, 1)},   {"sqrtpow", 0, whole(0, 1)},
        {"asinhpow", 0, real(0, 0.3)},     {"acoshpow", 0, real(0, 0.3)},   {"atanhpow", 0, real(0, 0.3)},
        {"asechpow", 0, real(0, 0.3)},     {"acosechpow", 0, real(0, 0.3)}, {"acothpow", 0, real(0, 0.3)},
        {"logpow", 0, real(0, 0.3)},       {"exppow", 0, real(0, 0.3)},     {"zx_mult", 1, real(0.5, 1.5)},
        {"zy_mult", 1, real(0.5, 1.5)},    {"zx_add", 0, real(-0.5, 0.5)},  {"zy_add", 0, real(-0.5, 0.5)}};
    static constexpr int draws = 3;
    static constexpr Stage stage = Stage::pre;
    static constexpr bool is_scalar = true;

    /// The parameters, and the total of those that are summed.
    static auto prepare(const Setup& setup) {
        Values<double, 16> constants{};
        for (int i = 0; i < 15; ++i) constants.all[i] = setup.constants[i];
        for (int i = 3; i < 11; ++i) constants.all[15] += setup.constants[i];
        return constants;
    }

    FLAMBEAU_FORMULA {
        using namespace inverse_hyperbolic;
        const auto [by_reciprocal, by_ratio, by_root] = take<3>(in).all;
        const auto [by_log, by_exp, scale_x, scale_y, add_x, add_y, total] =
            take_from<7>(in.constants + 9).all;
        const AffineMap<Real> argument{scale_x, 0, 0, scale_y, add_x, add_y};
        const Vec2<Real> one{1, 0};
        Vec2<Real> z = in.point();
        if (by_reciprocal != 0) z = by_reciprocal * in.weight * reciprocal(argument(z));
        if (by_ratio != 0) z = by_ratio * scale(in) * product(argument(z) + one, reciprocal(z - one));
        if (by_root != 0) z = by_root * random_sign(in) * in.weight * square_root(argument(z));
        if (total == 0) return z;

        z = argument(z);
        Vec2<Real> sum{0, 0};
        for (int i = 0; i < 6; ++i) {
            const auto function = static_cast<Function>(i);
            Real factor = in.constants[3 + i];
            if (factor == 0) continue;
            if (function == Function::acosh || function == Function::acosech) factor *= random_sign(in);
            sum = sum + factor * value_of(function, z);
        }
        if (by_log != 0) sum = sum + by_log * logarithm(z);
        if (by_exp != 0) sum = sum + from_polar(by_exp * exp(z.x), z.y);
        return scale(in) * sum;
    }
};

/// Mode 0 has both roots. Mode 1 lacks the inner one and the square, and mode 2 the outer one.
struct JuliaOutside : Variation {
    static constexpr const char* name = "julia_outside";
    static constexpr About about{
        "Takes (z + 1) / (z - 1) of the square root, or a root or the square of such a ratio.",
        "Whittaker Courtney"};
    static constexpr Parameter parameters[] = {
        {"re_div", 1, real(0.5, 2)}, {"im_div", 0, real(-1, 1)}, {"mode", 0, whole(0, 2), truncated(0, 2)}};
    static constexpr int draws = 1;
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        using namespace inverse_hyperbolic;
        const auto [re, im, mode] = take<3>(in).all;
        const Vec2<Real> one{1, 0};
        const Vec2<Real> inner = mode == 1 ? in.point() : square_root(in.point());
        Vec2<Real> z = product(inner + one, reciprocal(inner - one));
        if (mode == 1) z = square_root(z);
        z = mode == 2 ? product(z, z) : random_sign(in) * z;
        return in.weight * product(z, reciprocal<Real>({re, im}));
    }
};

struct Joukowski : Variation {
    static constexpr const char* name = "joukowski";
    static constexpr About about{
        "Applies the Joukowsky map, which makes a circle an aerofoil, or its inverse.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"P1", 2.5, real(0.3, 2.5)},
                                               {"P2", 0, real(-0.5, 0.5)},
                                               {"inverse", 0, whole(0, 1), truncated(0, 1)}};
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const auto [radius, shift, is_inverse] = take<3>(in).all;
        const Vec2<Real> offset{-shift, Real(0.2)};
        const Vec2<Real> a{square(radius), 0};
        if (is_inverse == 0) return in.weight * (in.point() + offset + quotient(a, in.point() + offset));
        // Of the two points that the map sends here, this is the farther from the origin.
        const Vec2<Real> half = Real(0.5) * in.point();
        const Vec2<Real> root = roots::principal(product(half, half) - a);
        return in.weight * (half - offset + side(dot(half - offset, root)) * root);
    }
};

}  // namespace flambeau::variations
