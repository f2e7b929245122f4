// Sums and rearrangements of the trigonometric functions of a complex number.
#pragma once

#include "genome/variations/complex/scaled_trigonometric.h"
#include "genome/variations/shared/inputs.h"

namespace flambeau::variations {

struct ComplexSum : Variation {
    static constexpr const char* name = "complex";
    static constexpr About about{
        "Sums the thirteen functions of the `2_bs` series, each with its own weight.",
        "cothe and Brad Stefanov"};
    static constexpr UsualValues shares = real(0, 0.3);
    static constexpr UsualValues single = ScaledTrig<1>::frequencies;
    static constexpr UsualValues doubled = ScaledTrig<2>::frequencies;
    static constexpr Parameter parameters[] = {
        {"cospow", 1, shares},  {"cosx1", 1, single},   {"cosx2", 1, single},   {"cosy1", 1, single},
        {"cosy2", 1, single},   {"coshpow", 0, shares}, {"coshx1", 1, single},  {"coshx2", 1, single},
        {"coshy1", 1, single},  {"coshy2", 1, single},  {"cotpow", 0, shares},  {"cotx1", 2, doubled},
        {"cotx2", 2, doubled},  {"coty1", 2, doubled},  {"coty2", 2, doubled},  {"cothpow", 0, shares},
        {"cothx1", 2, doubled}, {"cothx2", 2, doubled}, {"cothy1", 2, doubled}, {"cothy2", 2, doubled},
        {"cscpow", 0, shares},  {"cscx1", 1, single},   {"cscx2", 1, single},   {"cscy1", 1, single},
        {"cscy2", 1, single},   {"cschpow", 0, shares}, {"cschx1", 1, single},  {"cschx2", 1, single},
        {"cschy1", 1, single},  {"cschy2", 1, single},  {"exppow", 0, shares},  {"expx1", 1, single},
        {"expy1", 1, single},   {"expy2", 1, single},   {"secpow", 0, shares},  {"secx1", 1, single},
        {"secx2", 1, single},   {"secy1", 1, single},   {"secy2", 1, single},   {"sechpow", 0, shares},
        {"sechx1", 1, single},  {"sechx2", 1, single},  {"sechy1", 1, single},  {"sechy2", 1, single},
        {"sinpow", 0, shares},  {"sinx1", 1, single},   {"sinx2", 1, single},   {"siny1", 1, single},
        {"siny2", 1, single},   {"sinhpow", 0, shares}, {"sinhx1", 1, single},  {"sinhx2", 1, single},
        {"sinhy1", 1, single},  {"sinhy2", 1, single},  {"tanpow", 0, shares},  {"tanx1", 2, doubled},
        {"tanx2", 2, doubled},  {"tany1", 2, doubled},  {"tany2", 2, doubled},  {"tanhpow", 0, shares},
        {"tanhx1", 2, doubled}, {"tanhx2", 2, doubled}, {"tanhy1", 2, doubled}, {"tanhy2", 2, doubled}};
    static constexpr bool is_scalar = true;

    /// A function's constants are its weight and then its own parameters.
    template <class Function, class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> term(const Input<Real, Random>& in, int first) {
        const Real* const constants = in.constants + first;
        if (constants[0] == 0) return {0, 0};
        return Function::apply(with_constants(in, constants[0], constants + 1));
    }

    FLAMBEAU_FORMULA {
        return in.weight *
               (term<Cos2Bs>(in, 0) + term<Cosh2Bs>(in, 5) + term<Cot2Bs>(in, 10) + term<Coth2Bs>(in, 15) +
                term<Csc2Bs>(in, 20) + term<Csch2Bs>(in, 25) + term<Exp2Bs>(in, 30) + term<Sec2Bs>(in, 34) +
                term<Sech2Bs>(in, 39) + term<Sin2Bs>(in, 44) + term<Sinh2Bs>(in, 49) + term<Tan2Bs>(in, 54) +
                term<Tanh2Bs>(in, 59));
    }
};

struct Csin : Variation {
    static constexpr const char* name = "csin";
    static constexpr About about{"Takes the complex sine of a multiple of the point.", "Branden Brown"};
    static constexpr Parameter parameters[] = {{"stretch", 1.5, real(0.5, 2)}};

    FLAMBEAU_FORMULA {
        const auto [stretch] = take<1>(in).all;
        return in.weight * Trigonometry<Real>(stretch * in.x, stretch * in.y).sine();
    }
};

/// The mode divided by four says which factors are paired, and its remainder gives the signs.
struct Whirligig : Variation {
    static constexpr const char* name = "whirligig";
    static constexpr About about{
        "Divides the sine and cosine of x by the sinh and cosh of y, in one of 16 ways.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"Mode whirligigMode", 0, whole(0, 15), rounded(0, 15)}};

    static auto prepare(const Setup& setup) {
        const int pairing = to_int(setup.constants[0]) / 4;
        const int signs = to_int(setup.constants[0]) % 4;
        return Values{pairing == 1 || pairing == 2 ? 1.0 : 0.0, pairing >= 2 ? 1.0 : 0.0,
                      signs % 2 == 0 ? 1.0 : -1.0, signs == 1 || signs == 2 ? 1.0 : -1.0};
    }

    FLAMBEAU_FORMULA {
        const auto [sine_first, sinh_first, sign_x, sign_y] = take<4>(in).all;
        const Trigonometry<Real> of(in.x, in.y);
        const Vec2<Real> waves{of.t.cos, of.t.sin};
        const Vec2<Real> growths{of.h.cosh, of.h.sinh};
        const Vec2<Real> above = choose(sine_first != 0, swapped(waves), waves);
        const Vec2<Real> below = choose(sinh_first != 0, swapped(growths), growths);
        return in.weight * Vec2<Real>{sign_x * above.x / below.x, sign_y * above.y / below.y};
    }
};

struct Hyperbolicellipse : Variation {
    static constexpr const char* name = "hyperbolicellipse";
    static constexpr About about{
        "Takes the complex hyperbolic sine with y scaled, and takes the place of the sum.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"a", 1, real(0.5, 3)}};
    static constexpr u32 uses = uses_sum;

    // It gives no z, even in a flame that preserves z.
    FLAMBEAU_SOLID_FORMULA {
        in.state.sum.x = in.state.sum.y = 0;
        return with_z(in.weight * swapped(Trigonometry<Real>(in.constants[0] * in.y, in.x).sine()), Real(0));
    }
};

}  // namespace flambeau::variations
