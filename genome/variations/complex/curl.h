// Quotients of polynomials, with powers that need not be whole.
#pragma once

#include "genome/variations/shared/branches.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Curl : Variation {
    static constexpr const char* name = "curl";
    static constexpr About about{"Divides the point by a quadratic of itself, which curls the plane.",
                                 "flam3"};
    static constexpr u32 traits = weights_z_in_apophysis;
    static constexpr Setting flam3_identity[] = {{"c1", 0}, {"c2", 0}};
    static constexpr Parameter parameters[] = {{"c1", 1, real(0, 1)}, {"c2", 0, real(0, 1)}};
    static constexpr Setting jwildfire_defaults[] = {{"c1", 0.1}, {"pre_c1", 0}};

    FLAMBEAU_FORMULA {
        const auto [c1, c2] = take<2>(in).all;
        const Vec2<Real> z = in.point();
        return in.weight * quotient(z, Vec2<Real>{1, 0} + product(z, Vec2<Real>{c1, 0} + c2 * z));
    }
};

struct PostCurlInApophysis : Variation {
    static constexpr const char* name = "post_curl";
    static constexpr About about{
        "Applies `curl` last. The weight scales the coefficients, and not the result.",
        "Apophysis and JWildfire"};
    static constexpr Parameter parameters[] = {{"c1", 0, real(0, 1)}, {"c2", 0, real(0, 1)}};
    static constexpr Stage stage = Stage::post;
    static constexpr u32 meant = in_apophysis | in_jwildfire;

    static auto prepare(const Setup& setup) {
        const auto [c1, c2] = take<2>(setup).all;
        return Values{setup.weight * c1, setup.weight * c2};
    }

    FLAMBEAU_FORMULA {
        return Curl::apply(Input<Real, Random>{in.x, in.y, in.z, 1, in.constants, in.random, in.state});
    }
};

/// Curl of a power of the point, with gaps opened in its denominator.
template <bool Colors>
struct SpreadCurl : Variation {
    static constexpr Parameter parameters[] = {{"pow", 1, real(0.7, 1.5), not_zero()},
                                               {"c1", 0, real(-1, 1)},
                                               {"c2", 0, real(-1, 1)},
                                               {"sx", 0, real(0, 0.5)},
                                               {"sy", 0, real(0, 0.5)},
                                               {"dc", 0, real(-1, 1)}};
    static constexpr u32 uses = Colors ? uses_color : 0;

    template <class Real>
    FLAMBEAU_INLINE static Real spread(Real v, Real gap) {
        return -side(-v) * length(Vec2<Real>{v, gap});
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [power, c1, c2, gap_x, gap_y, tint] = take<6>(in).all;
        const Vec2<Real> p{signed_pow(in.x, power), signed_pow(in.y, power)};
        const Vec2<Real> bend = product(p, Vec2<Real>{c1, 0} + c2 * p);
        const Vec2<Real> conjugate{1 + spread(bend.x, gap_x), -spread(bend.y, gap_y)};
        const Real size = pow(dot(conjugate, conjugate), 1 / power);
        if constexpr (Colors) in.state.color = saturate(in.state.color + tint * size / 10);
        return in.weight / nonzero(size) * with_z(product(p, conjugate), signed_pow(in.z, power));
    }
};

struct CurlSp : SpreadCurl<false> {
    static constexpr const char* name = "curl_sp";
    static constexpr About about{"Curls a power of the point, with gaps opened in the denominator.",
                                 "Xyrus02"};
};

struct CurlSpInJwildfire : SpreadCurl<true> {
    static constexpr const char* name = "curl_sp";
    static constexpr About about{"As `curl_sp`, and it shifts the colour by the denominator.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_apophysis | in_jwildfire;
    static constexpr Setting jwildfire_defaults[] = {{"c1", -0.01}, {"c2", 0.03}};
};

namespace rational {

/// 1 + c p^power.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> binomial(Vec2<Real> p, Real c, Real power) {
    return Vec2<Real>{1, 0} + c * roots::raised(p, power, power);
}

/// A cubic with four real coefficients, the highest first.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> cubic(Vec2<Real> p, const Real* coefficients) {
    const auto [c3, c2, c1, c0] = take_from<4>(coefficients).all;
    return product(p, product(p, c3 * p + Vec2<Real>{c2, 0}) + Vec2<Real>{c1, 0}) + Vec2<Real>{c0, 0};
}

}  // namespace rational

struct Murl : Variation {
    static constexpr const char* name = "murl";
    static constexpr About about{"Applies z / (1 + c z^power), scaled to keep 1 in place.", "Zueuk"};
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

struct MurlInJwildfire : Murl {
    static constexpr const char* name = "murl";
    static constexpr About about{"As `murl`, but the power may be below 2.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr Parameter parameters[] = {{"c", 0.1, real(-0.8, 1)},
                                               {"power", 1, whole(1, 6), truncated()}};
};

struct Murl2 : Variation {
    static constexpr const char* name = "murl2";
    static constexpr About about{"Applies z / (1 + c z^power)^(2 / power), scaled to keep 1 in place.",
                                 "Zueuk"};
    static constexpr Parameter parameters[] = {{"c", 0, real(-0.8, 1), between(-1, 1)},
                                               {"power", 1, whole(1, 6)}};

    static auto prepare(const Setup& setup) {
        const auto [c, power] = take<2>(setup).all;
        return Values{c, power, -2 / power, c == -1 ? 0 : setup.weight * pow(1 + c, 2 / power)};
    }

    FLAMBEAU_FORMULA {
        const auto [c, power, outer, scale] = take<4>(in).all;
        return scale *
               product(in.point(), roots::raised(rational::binomial(in.point(), c, power), outer, outer));
    }
};

struct Murl2InJwildfire : Murl2 {
    static constexpr const char* name = "murl2";
    static constexpr About about{"As `murl2`, but `c` has no limits.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr Parameter parameters[] = {{"c", 0.1, real(-0.8, 2)},
                                               {"power", 3, whole(1, 6), truncated()}};
};

struct Rational3 : Variation {
    static constexpr const char* name = "rational3";
    static constexpr About about{"Divides one complex cubic by another.", "Xyrus02"};
    static constexpr Parameter parameters[] = {{"t3 a", 1, real(-1, 1)}, {"t2 b", 0, real(-1, 1)},
                                               {"t1 c", 0, real(-1, 1)}, {"tc d", 1, real(-1, 1)},
                                               {"b3 e", 0, real(-1, 1)}, {"b2 f", 1, real(-1, 1)},
                                               {"b1 g", 0, real(-1, 1)}, {"bc h", 1, real(0.5, 1.5)}};
    static constexpr Setting jwildfire_defaults[] = {{"t3", 0.5}, {"t1", 0.25}, {"b2", 0.9}};

    FLAMBEAU_FORMULA {
        return in.weight * quotient(rational::cubic(in.point(), in.constants),
                                    rational::cubic(in.point(), in.constants + 4));
    }
};

}  // namespace flambeau::variations
