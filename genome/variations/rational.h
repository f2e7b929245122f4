// Polynomials and their quotients, with powers that need not be whole.
#pragma once

#include "genome/variations/branches.h"
#include "genome/variations/conformal.h"

namespace flambeau::variations {

namespace rational {

/// Raises the radius to the power `radial`, and multiplies the angle by `angular`.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> raised(Vec2<Real> p, Real radial, Real angular) {
    return from_polar(pow(dot(p, p), radial / 2), angular * angle_of(p));
}

/// 1 + c p^power.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> binomial(Vec2<Real> p, Real c, Real power) {
    return Vec2<Real>{1, 0} + c * raised(p, power, power);
}

/// With four real coefficients, the highest first.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> cubic(Vec2<Real> p, const Real* coefficients) {
    const auto [c3, c2, c1, c0] = take_from<4>(coefficients).all;
    return product(p, product(p, c3 * p + Vec2<Real>{c2, 0}) + Vec2<Real>{c1, 0}) + Vec2<Real>{c0, 0};
}

}  // namespace rational

/// z / (1 + c z^power), scaled to keep 1 in place.
struct Murl : Variation {
    static constexpr const char* name = "murl";
    static constexpr Parameter parameters[] = {{"c", 0, real(-0.8, 1)},
                                               {"power", 2, whole(2, 6), at_least(2)}};

    static auto prepare(const Setup& setup) {
        const auto [c, power] = take<2>(setup).all;
        return Values{power == 1 ? c : c / (power - 1), power};
    }

    FLAMBEAU_FORMULA {
        const auto [c, power] = take<2>(in).all;
        return in.weight * (1 + c) * quotient(in.point(), rational::binomial(in.point(), c, power));
    }
};

/// Its power may be below 2.
struct MurlInJwildfire : Murl {
    static constexpr const char* name = "murl";
    static constexpr u32 meant = in_jwildfire;
    static constexpr Parameter parameters[] = {{"c", 0.1, real(-0.8, 1)},
                                               {"power", 1, whole(1, 6), truncated()}};
};

/// z / (1 + c z^power)^(2 / power), scaled to keep 1 in place.
struct Murl2 : Variation {
    static constexpr const char* name = "murl2";
    static constexpr Parameter parameters[] = {{"c", 0, real(-0.8, 1), between(-1, 1)},
                                               {"power", 1, whole(1, 6)}};

    static auto prepare(const Setup& setup) {
        const auto [c, power] = take<2>(setup).all;
        return Values{c, power, -2 / power, c == -1 ? 0 : setup.weight * pow(1 + c, 2 / power)};
    }

    FLAMBEAU_FORMULA {
        const auto [c, power, outer, scale] = take<4>(in).all;
        return scale *
               product(in.point(), rational::raised(rational::binomial(in.point(), c, power), outer, outer));
    }
};

/// Its c has no limits.
struct Murl2InJwildfire : Murl2 {
    static constexpr const char* name = "murl2";
    static constexpr u32 meant = in_jwildfire;
    static constexpr Parameter parameters[] = {{"c", 0.1, real(-0.8, 2)},
                                               {"power", 3, whole(1, 6), truncated()}};
};

/// The quotient of two cubics.
struct Rational3 : Variation {
    static constexpr const char* name = "rational3";
    static constexpr Parameter parameters[] = {{"t3 a", 1, real(-1, 1)}, {"t2 b", 0, real(-1, 1)},
                                               {"t1 c", 0, real(-1, 1)}, {"tc d", 1, real(-1, 1)},
                                               {"b3 e", 0, real(-1, 1)}, {"b2 f", 1, real(-1, 1)},
                                               {"b1 g", 0, real(-1, 1)}, {"bc h", 1, real(0.5, 1.5)}};

    FLAMBEAU_FORMULA {
        return in.weight * quotient(rational::cubic(in.point(), in.constants),
                                    rational::cubic(in.point(), in.constants + 4));
    }
};

/// On each axis, a power of the weighted coordinate plus an unweighted line.
struct Polynomial : Variation {
    static constexpr const char* name = "polynomial";
    static constexpr Parameter parameters[] = {{"powx", 1, real(0.5, 2)},   {"powy", 1, real(0.5, 2)},
                                               {"lcx", 0, real(-0.5, 0.5)}, {"lcy", 0, real(-0.5, 0.5)},
                                               {"scx", 0, real(-0.5, 0.5)}, {"scy", 0, real(-0.5, 0.5)}};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const auto [x_power, y_power, x_slope, y_slope, x_offset, y_offset] = take<6>(in).all;
        return {sign(in.x) * pow(abs(in.weight * in.x), x_power) + x_slope * in.x + x_offset,
                sign(in.y) * pow(abs(in.weight * in.y), y_power) + y_slope * in.y + y_offset};
    }
};

/// mobius between a power and its root.
struct MobiusN : Variation {
    static constexpr const char* name = "MobiusN";
    static constexpr Parameter parameters[] = {{"Re_A MobiusNRe_A", 1, real(0.5, 1.5)},
                                               {"Im_A MobiusNIm_A", 0, real(-1, 1)},
                                               {"Re_B MobiusNRe_B", 0, real(-1, 1)},
                                               {"Im_B MobiusNIm_B", 0, real(-1, 1)},
                                               {"Re_C MobiusNRe_C", 0, real(-1, 1)},
                                               {"Im_C MobiusNIm_C", 0, real(-1, 1)},
                                               {"Re_D MobiusNRe_D", 1, real(0.5, 1.5)},
                                               {"Im_D MobiusNIm_D", 0, real(-1, 1)},
                                               {"Power", 2, whole(2, 6)},
                                               {"Dist", 1, real(0.5, 2)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [a_re, a_im, b_re, b_im, c_re, c_im, d_re, d_im, given_power, dist] = take<10>(setup).all;
        const double power = abs(given_power) < 1 ? 1 : given_power;
        const double radial = 4 * dist / power;
        return roots::Power{power, 1 / floor(power), 1 / floor(power), 1 / radial}.constants(
            radial, power, a_re, a_im, b_re, b_im, c_re, c_im, d_re, d_im);
    }

    FLAMBEAU_FORMULA {
        const Real* own = in.constants + roots::power_size;
        const Vec2<Real> p = rational::raised(in.point(), own[0], own[1]);
        const Vec2<Real> q = Mobius::apply(Input<Real, Random>{p.x, p.y, 0, 1, own + 2, in.random, in.state});
        return roots::point_of(roots::pick(in, q, dot(q, q)));
    }
};

}  // namespace flambeau::variations
