// Jacobi's elliptic functions.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace jacobi {

// Gauss's transformation (Abramowitz and Stegun, 16.12) shrinks the modulus until sn is the sine.
inline constexpr int steps = 6;
inline constexpr int axis_size = 3 + steps;

/// Writes one axis's constants for the parameter m = 1 - complement.
inline void prepare_axis(double complement, double* constants) {
    // Above m = 1 the functions are those of 1 / m, stretched and with cn and dn exchanged.
    const double stretch = complement < 0 ? sqrt(1 - complement) : 1;
    double comodulus = max(sqrt(abs(complement)) / stretch, 1e-6);
    double frequency = stretch;
    for (int i = steps - 1; i >= 0; --i) {
        constants[3 + i] = (1 - comodulus) / (1 + comodulus);
        frequency *= (1 + comodulus) / 2;
        comodulus = 2 * sqrt(comodulus) / (1 + comodulus);
    }
    // At m = 1 the period is endless, so the argument stops short of the quarter period of its stand-in.
    constants[0] = complement == 0 ? 12 : 1e30;
    constants[1] = frequency;
    constants[2] = 1 / stretch;
}

template <class Real>
struct Functions {
    Real sn, cn, dn;
};

template <class Real>
FLAMBEAU_INLINE Functions<Real> along_axis(Real u, const Real* constants) {
    const auto [reach, frequency, amplitude] = take_from<3>(constants).all;
    const SinCos<Real> turn = sincos(frequency * clamp(u, -reach, reach));
    Real sn = turn.sin;
    Real cn = turn.cos;
    Real dn = 1;
    FLAMBEAU_UNROLL
    for (int i = 0; i < steps; ++i) {
        const Real modulus = constants[3 + i];
        const Real bend = modulus * sn * sn;
        const Real scale = 1 / (1 + bend);
        sn *= (1 + modulus) * scale;
        cn *= dn * scale;
        dn = (1 - bend) * scale;
    }
    return {amplitude * sn, amplitude < 1 ? dn : cn, amplitude < 1 ? cn : dn};
}

enum class Kind : u8 { sn, cn, dn };

/// The addition formulas for x + iy, which share a denominator. The two axes have each other's parameter.
template <Kind Function>
struct OfComplex : Variation {
    static constexpr Parameter parameters[] = {{"k", 0.5, real(0.1, 0.9), between(-1, 1)}};

    static auto prepare(const Setup& setup) {
        const auto [k] = take<1>(setup).all;
        Values<double, 1 + 2 * axis_size> constants{{k}};
        prepare_axis(k, constants.all + 1);
        prepare_axis(1 - k, constants.all + 1 + axis_size);
        return constants;
    }

    FLAMBEAU_FORMULA {
        const auto [k] = take<1>(in).all;
        const Functions<Real> x = along_axis(in.x, in.constants + 1);
        const Functions<Real> y = along_axis(in.y, in.constants + 1 + axis_size);
        const Real scale = in.weight / nonzero(square(y.cn) + k * square(x.sn * y.sn));
        if constexpr (Function == Kind::sn) {
            return scale * Vec2<Real>{x.sn * y.dn, x.cn * x.dn * y.sn * y.cn};
        } else if constexpr (Function == Kind::cn) {
            return scale * Vec2<Real>{x.cn * y.cn, -x.sn * x.dn * y.sn * y.dn};
        } else {
            return scale * Vec2<Real>{x.dn * y.cn * y.dn, -k * x.sn * x.cn * y.sn};
        }
    }
};

}  // namespace jacobi

struct JacSn : jacobi::OfComplex<jacobi::Kind::sn> {
    static constexpr const char* name = "jac_sn";
    static constexpr About about{"Takes Jacobi's elliptic function sn, which repeats in two directions.",
                                 "dark-beam"};
};

struct JacCn : jacobi::OfComplex<jacobi::Kind::cn> {
    static constexpr const char* name = "jac_cn";
    static constexpr About about{"Takes Jacobi's elliptic function cn, which repeats in two directions.",
                                 "dark-beam"};
};

struct JacDn : jacobi::OfComplex<jacobi::Kind::dn> {
    static constexpr const char* name = "jac_dn";
    static constexpr About about{"Takes Jacobi's elliptic function dn, which repeats in two directions.",
                                 "dark-beam"};
};

}  // namespace flambeau::variations
