// The logarithm of a complex number.
#pragma once

#include "genome/variations/shared/complex_functions.h"

namespace flambeau::variations {

struct Log : Variation {
    static constexpr const char* name = "log";
    static constexpr About about{"Takes the complex logarithm, which unrolls circles into upright lines.",
                                 "flam3"};
    static constexpr const char* aliases = "log_";
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return in.weight * complex_log(in); }
};

struct LogInApophysis : Log {
    static constexpr const char* name = "log";
    static constexpr About about{"As `log`, with a base that applies to the real part alone.",
                                 "Apophysis and Fractorium"};
    static constexpr const char* aliases = "log_ logn";
    static constexpr const char* prefixes = "logn";
    static constexpr Parameter parameters[] = {{"base", 2.718281828459045, real(1.5, 10), at_least(0x1p-52)}};
    static constexpr u32 meant = in_apophysis | in_fractorium;

    static auto prepare(const Setup& setup) {
        const auto [base] = take<1>(setup).all;
        return Values{1 / log(base)};
    }

    FLAMBEAU_FORMULA {
        const auto [scale] = take<1>(in).all;
        const Vec2<Real> z = Log::apply(in);
        return {scale * z.x, z.y};
    }
};

struct LogApo : Variation {
    static constexpr const char* name = "log_apo";
    static constexpr About about{"Takes the complex logarithm, with its real part to a chosen base.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"base", 2.71828182845905, real(1.5, 10)}};

    static auto prepare(const Setup& setup) { return Values{1 / log(setup.constants[0])}; }

    FLAMBEAU_FORMULA {
        const Vec2<Real> natural = complex_log(in);
        return in.weight * Vec2<Real>{in.constants[0] * natural.x, natural.y};
    }
};

struct LogDb : Variation {
    static constexpr const char* name = "log_db";
    static constexpr About about{
        "Takes the complex logarithm on a random branch, which repeats the strip along y.", "dark-beam"};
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

}  // namespace flambeau::variations
