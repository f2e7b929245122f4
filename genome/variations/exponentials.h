// Exponentials and logarithms to other bases, and spirals that they draw.
#pragma once

#include "genome/variations/complex_functions.h"
#include "genome/variations/functions.h"

namespace flambeau::variations {

/// exp(pi z).
struct Exp2 : Variation {
    static constexpr const char* name = "exp2";

    FLAMBEAU_FORMULA { return from_polar(in.weight * exp(pi<Real> * in.x), pi<Real> * in.y); }
};

/// A complex base to the power z.
struct Expo : Variation {
    static constexpr const char* name = "expo";
    static constexpr Parameter parameters[] = {{"real", -1, real(-2, 2)}, {"imaginary", 1, real(-2, 2)}};

    static auto prepare(const Setup& setup) {
        const auto [re, im] = take<2>(setup).all;
        return Values{log(nonzero(re * re + im * im)) / 2, atan2(im, re)};
    }

    FLAMBEAU_FORMULA {
        const auto [log_re, log_im] = take<2>(in).all;
        const Vec2<Real> exponent = product(Vec2<Real>{log_re, log_im}, in.point());
        return from_polar(in.weight * exp(exponent.x), exponent.y);
    }
};

/// From a bearing and the logarithm of a radius back to a point.
struct Unpolar : Variation {
    static constexpr const char* name = "unpolar";

    FLAMBEAU_FORMULA { return swapped(from_polar(in.weight / two_pi<Real> * exp(in.y), in.x)); }
};

/// Binet's formula for the Fibonacci numbers, of a complex index.
struct Fibonacci : Variation {
    static constexpr const char* name = "fibonacci";

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> binet(Vec2<Real> index, Real growth) {
        constexpr auto log_of_golden_ratio = Real(0.48121182505960345);
        constexpr auto inverse_sqrt5 = Real(0.44721359549995794);
        const Vec2<Real> first = log_of_golden_ratio * index;
        const Vec2<Real> second = pi<Real> * Vec2<Real>{index.y, -index.x} - first;
        return inverse_sqrt5 *
               (from_polar(exp(growth * first.x), first.y) - from_polar(exp(growth * second.x), second.y));
    }

    FLAMBEAU_FORMULA { return in.weight * binet(in.point(), Real(1)); }
};

struct Fibonacci2 : Variation {
    static constexpr const char* name = "fibonacci2";
    static constexpr Parameter parameters[] = {{"sc", 1, real(0.5, 1.5)}, {"sc2", 1, real(0.2, 1.2)}};

    FLAMBEAU_FORMULA {
        const auto [scale, growth] = take<2>(in).all;
        return in.weight * scale * Fibonacci::binet(in.point(), growth);
    }
};

/// The logarithm, on a branch that a short random walk reaches.
struct LogDb : Variation {
    static constexpr const char* name = "log_db";
    static constexpr Parameter parameters[] = {{"base", 1, real(0.7, 3)}, {"fix_period", 1, real(0.5, 2)}};
    static constexpr int draws = 7;
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [base, period] = take<2>(setup).all;
        return Values{base > 0x1p-52 ? 1 / (1 + log(base)) : 1, pi<double> * (period > 0x1p-52 ? period : 1)};
    }

    FLAMBEAU_FORMULA {
        const auto [scale, period] = take<2>(in).all;
        Real branch = 0;
        FLAMBEAU_UNROLL
        for (int i = 0; i < draws; ++i) {
            const Real step = floor(10 * in.random()) - 2;
            branch += step > 2 ? Real(0) : step;
        }
        const Vec2<Real> principal = complex_log(in);
        return in.weight * Vec2<Real>{scale * principal.x, principal.y + period * branch};
    }
};

/// A random point of the double spiral tanh((1 + ia) t), or of the conjugate of coth((1 + ia) t).
template <bool IsCotangent>
struct TangentSpiral : Variation {
    static constexpr Parameter parameters[] = {{"a", 4, real(1, 10)}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [winding] = take<1>(in).all;
        const Real t = pi<Real> * (in.random() - Real(0.5));
        const Trigonometry<Real> z(winding * t, t);
        const Real norm = square(z.h.sinh) + square(IsCotangent ? z.t.sin : z.t.cos);
        const Real across = z.t.sin * z.t.cos;
        return in.weight / nonzero(norm) * Vec2<Real>{z.h.sinh * z.h.cosh, IsCotangent ? -across : across};
    }
};

struct TanhSpiral : TangentSpiral<false> {
    static constexpr const char* name = "tanh_spiral";
};

struct CothSpiral : TangentSpiral<true> {
    static constexpr const char* name = "coth_spiral";
};

}  // namespace flambeau::variations
