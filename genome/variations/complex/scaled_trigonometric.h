// The elementary functions of a complex number, with a frequency for each real factor.
#pragma once

#include "genome/variations/shared/complex_functions.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace scaled_trig {

enum class Kind : u8 { circular, hyperbolic };

/// The arguments of the four real factors of a function.
template <class Real>
struct Arguments {
    Real of_sin, of_cos, of_sinh, of_cosh;

    /// The arguments, from the parameters x1, x2, y1 and y2. A hyperbolic function exchanges the axes.
    template <class Random>
    FLAMBEAU_INLINE static Arguments of(Kind kind, const Input<Real, Random>& in) {
        const auto [x1, x2, y1, y2] = take<4>(in).all;
        if (kind == Kind::circular) return {x1 * in.x, x2 * in.x, y1 * in.y, y2 * in.y};
        return {y1 * in.y, y2 * in.y, x1 * in.x, x2 * in.x};
    }

    FLAMBEAU_INLINE Vec2<Real> sine() const {
        return {sin(of_sin) * sinhcosh(of_cosh).cosh, cos(of_cos) * sinhcosh(of_sinh).sinh};
    }

    /// The conjugate of the cosine.
    FLAMBEAU_INLINE Vec2<Real> cosine() const {
        return {cos(of_cos) * sinhcosh(of_cosh).cosh, sin(of_sin) * sinhcosh(of_sinh).sinh};
    }

    FLAMBEAU_INLINE Vec2<Real> sines() const { return {sin(of_sin), sinhcosh(of_sinh).sinh}; }
};

/// A division by cosh(v) + cos(u), or by cosh(v) - cos(u). A large v and the numerator's hyperbolic arguments
/// are lowered together, which keeps the ratio within a float.
template <class Real>
class Ratio {
public:
    FLAMBEAU_INLINE Ratio(Real u, Real v, bool is_sum) : excess_(max(abs(v) - limit, Real(0))) {
        // By half angles, nothing cancels at the poles.
        const SinCos<Real> half = sincos(u / 2);
        const Real rise = sinhcosh(min(abs(v), limit) / 2).sinh;
        scale_ = Real(0.5) / nonzero(square(rise) + square(is_sum ? half.cos : half.sin));
    }

    FLAMBEAU_INLINE Arguments<Real> lowered(Arguments<Real> a) const {
        return {a.of_sin, a.of_cos, lowered(a.of_sinh), lowered(a.of_cosh)};
    }

    FLAMBEAU_INLINE Real scale() const { return scale_; }

private:
    static constexpr Real limit = 30;

    FLAMBEAU_INLINE Real lowered(Real x) const {
        const Real lower = copysign(max(abs(x) - excess_, Real(0)), x);
        return abs(x) > cosh_overflow<Real> ? Real(not_a_number()) : lower;
    }

    Real excess_, scale_ = 0;
};

template <class Real>
FLAMBEAU_INLINE Vec2<Real> conjugate(Vec2<Real> z) {
    return {z.x, -z.y};
}

/// The tangent if `is_sum`, and otherwise the conjugate of the cotangent.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> tangent(Kind kind, bool is_sum, const Input<Real, Random>& in) {
    const auto arguments = Arguments<Real>::of(kind, in);
    const Ratio<Real> ratio(arguments.of_cos, arguments.of_cosh, is_sum);
    return in.weight * ratio.scale() * ratio.lowered(arguments).sines();
}

/// The secant if `is_sum`, and otherwise the conjugate of the cosecant. The divisor has no parameters.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> secant(Kind kind, bool is_sum, const Input<Real, Random>& in) {
    const Vec2<Real> p = kind == Kind::circular ? in.point() : swapped(in.point());
    const Ratio<Real> ratio(2 * p.x, 2 * p.y, is_sum);
    const Arguments<Real> arguments = ratio.lowered(Arguments<Real>::of(kind, in));
    return 2 * in.weight * ratio.scale() * (is_sum ? arguments.cosine() : arguments.sine());
}

}  // namespace scaled_trig

/// The frequencies are `Usual` in the function's true form.
template <int Usual>
struct ScaledTrig : Variation {
    static constexpr UsualValues frequencies = real(0.5 * Usual, 1.5 * Usual);
    static constexpr Parameter parameters[] = {{"x1", Usual, frequencies},
                                               {"x2", Usual, frequencies},
                                               {"y1", Usual, frequencies},
                                               {"y2", Usual, frequencies}};
    static constexpr scaled_trig::Kind circular = scaled_trig::Kind::circular;
    static constexpr scaled_trig::Kind hyperbolic = scaled_trig::Kind::hyperbolic;
};

struct Sin2Bs : ScaledTrig<1> {
    static constexpr const char* name = "sin2_bs";
    static constexpr About about{"Takes the complex sine, with a frequency for each factor.",
                                 "cothe and Brad Stefanov"};

    FLAMBEAU_FORMULA { return in.weight * scaled_trig::Arguments<Real>::of(circular, in).sine(); }
};

struct Cos2Bs : ScaledTrig<1> {
    static constexpr const char* name = "cos2_bs";
    static constexpr About about{"Takes the complex cosine, with a frequency for each factor.",
                                 "cothe and Brad Stefanov"};

    FLAMBEAU_FORMULA {
        return in.weight * scaled_trig::conjugate(scaled_trig::Arguments<Real>::of(circular, in).cosine());
    }
};

struct Tan2Bs : ScaledTrig<2> {
    static constexpr const char* name = "tan2_bs";
    static constexpr About about{"Takes the complex tangent, with a frequency for each factor.",
                                 "cothe and Brad Stefanov"};

    FLAMBEAU_FORMULA { return scaled_trig::tangent(circular, true, in); }
};

struct Cot2Bs : ScaledTrig<2> {
    static constexpr const char* name = "cot2_bs";
    static constexpr About about{"Takes the complex cotangent, with a frequency for each factor.",
                                 "cothe and Brad Stefanov"};

    FLAMBEAU_FORMULA { return scaled_trig::conjugate(scaled_trig::tangent(circular, false, in)); }
};

struct Sec2Bs : ScaledTrig<1> {
    static constexpr const char* name = "sec2_bs";
    static constexpr About about{"Takes the complex secant, with a frequency for each factor.",
                                 "cothe and Brad Stefanov"};
    static constexpr Parameter parameters[] = {{"x1", 1.25, frequencies},
                                               {"x2", 0.75, frequencies},
                                               {"y1", 1.5, frequencies},
                                               {"y2", 0.5, frequencies}};

    FLAMBEAU_FORMULA { return scaled_trig::secant(circular, true, in); }
};

struct Csc2Bs : ScaledTrig<1> {
    static constexpr const char* name = "csc2_bs";
    static constexpr About about{"Takes the complex cosecant, with a frequency for each factor.",
                                 "cothe and Brad Stefanov"};

    FLAMBEAU_FORMULA { return scaled_trig::conjugate(scaled_trig::secant(circular, false, in)); }
};

struct Sinh2Bs : ScaledTrig<1> {
    static constexpr const char* name = "sinh2_bs";
    static constexpr About about{"Takes `sinh`, with a frequency for each factor.",
                                 "cothe and Brad Stefanov"};

    FLAMBEAU_FORMULA { return in.weight * swapped(scaled_trig::Arguments<Real>::of(hyperbolic, in).sine()); }
};

struct Cosh2Bs : ScaledTrig<1> {
    static constexpr const char* name = "cosh2_bs";
    static constexpr About about{"Takes `cosh`, with a frequency for each factor.",
                                 "cothe and Brad Stefanov"};

    FLAMBEAU_FORMULA { return in.weight * scaled_trig::Arguments<Real>::of(hyperbolic, in).cosine(); }
};

struct Tanh2Bs : ScaledTrig<2> {
    static constexpr const char* name = "tanh2_bs";
    static constexpr About about{"Takes `tanh`, with a frequency for each factor.",
                                 "cothe and Brad Stefanov"};

    FLAMBEAU_FORMULA { return swapped(scaled_trig::tangent(hyperbolic, true, in)); }
};

struct Coth2Bs : ScaledTrig<2> {
    static constexpr const char* name = "coth2_bs";
    static constexpr About about{"Takes `coth`, with a frequency for each factor.",
                                 "cothe and Brad Stefanov"};

    FLAMBEAU_FORMULA { return swapped(scaled_trig::tangent(hyperbolic, false, in)); }
};

struct Sech2Bs : ScaledTrig<1> {
    static constexpr const char* name = "sech2_bs";
    static constexpr About about{"Takes `sech`, with a frequency for each factor.",
                                 "cothe and Brad Stefanov"};
    static constexpr Parameter parameters[] = {{"x1", 1.25, frequencies},
                                               {"x2", 0.75, frequencies},
                                               {"y1", 1.5, frequencies},
                                               {"y2", 0.75, frequencies}};

    FLAMBEAU_FORMULA { return scaled_trig::conjugate(scaled_trig::secant(hyperbolic, true, in)); }
};

struct Csch2Bs : ScaledTrig<1> {
    static constexpr const char* name = "csch2_bs";
    static constexpr About about{"Takes `csch`, with a frequency for each factor.",
                                 "cothe and Brad Stefanov"};

    FLAMBEAU_FORMULA { return scaled_trig::conjugate(swapped(scaled_trig::secant(hyperbolic, false, in))); }
};

struct Exp2Bs : Variation {
    static constexpr const char* name = "exp2_bs";
    static constexpr About about{"Takes the complex exponential, with a frequency for each factor.",
                                 "cothe and Brad Stefanov"};
    static constexpr Parameter parameters[] = {
        {"x1", 1, real(0.5, 1.5)}, {"y1", 1, real(0.5, 3)}, {"y2", 1, real(0.5, 3)}};

    FLAMBEAU_FORMULA {
        const auto [x1, y1, y2] = take<3>(in).all;
        return in.weight * exp(x1 * in.x) * Vec2<Real>{cos(y2 * in.y), sin(y1 * in.y)};
    }
};

}  // namespace flambeau::variations
