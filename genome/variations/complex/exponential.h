// The exponential of a complex number, and sums of exponentials.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Exp : Variation {
    static constexpr const char* name = "exp";
    static constexpr About about{"Takes the complex exponential, which bends upright lines into circles.",
                                 "flam3"};

    FLAMBEAU_FORMULA { return from_polar(in.weight * exp(in.x), in.y); }
};

struct Exponential : Variation {
    static constexpr const char* name = "exponential";
    static constexpr About about{"Takes e^(x - 1) as the radius, and y as the angle in half turns.", "flam3"};

    FLAMBEAU_FORMULA { return from_polar(in.weight * exp(in.x - 1), pi<Real> * in.y); }
};

struct Exp2 : Variation {
    static constexpr const char* name = "exp2";
    static constexpr About about{"Takes the complex exponential of pi times the point.", "Tatyana Zabanova"};

    FLAMBEAU_FORMULA { return from_polar(in.weight * exp(pi<Real> * in.x), pi<Real> * in.y); }
};

struct Expo : Variation {
    static constexpr const char* name = "expo";
    static constexpr About about{"Raises a complex base to the power of the point.", "Fractorium"};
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

struct Fibonacci : Variation {
    static constexpr const char* name = "fibonacci";
    static constexpr About about{"Applies Binet's formula for the Fibonacci numbers to a complex index.",
                                 "Fractorium"};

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
    static constexpr About about{"Applies `fibonacci` with a scale and a rate of growth.", "Larry Berlin"};
    static constexpr Parameter parameters[] = {{"sc", 1, real(0.5, 1.5)}, {"sc2", 1, real(0.2, 1.2)}};

    FLAMBEAU_FORMULA {
        const auto [scale, growth] = take<2>(in).all;
        return in.weight * scale * Fibonacci::binet(in.point(), growth);
    }
};

}  // namespace flambeau::variations
