// Rational maps, and coordinates about two foci.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

struct Perspective : Variation {
    static constexpr const char* name = "perspective";
    static constexpr Parameter parameters[] = {{"angle", 0, real(0, 1)}, {"dist", 0, real(1, 3)}};

    static auto prepare(const Setup& setup) {
        const auto [angle, distance] = take<2>(setup).all;
        return Values{distance, sin(angle * half_pi<double>), distance * cos(angle * half_pi<double>)};
    }

    FLAMBEAU_FORMULA {
        const auto [distance, tilt, depth] = take<3>(in).all;
        return in.weight / (distance - in.y * tilt) * Vec2<Real>{distance * in.x, depth * in.y};
    }
};

struct Curl : Variation {
    static constexpr const char* name = "curl";
    static constexpr Parameter parameters[] = {{"c1", 1, real(0, 1)}, {"c2", 0, real(0, 1)}};

    FLAMBEAU_FORMULA {
        const auto [c1, c2] = take<2>(in).all;
        const Vec2<Real> z = in.point();
        return in.weight * quotient(z, Vec2<Real>{1, 0} + product(z, Vec2<Real>{c1, 0} + c2 * z));
    }
};

struct Mobius : Variation {
    static constexpr const char* name = "mobius";
    static constexpr Parameter parameters[] = {{"re_a", 0, real(-1, 1)}, {"im_a", 0, real(-1, 1)},
                                               {"re_b", 0, real(-1, 1)}, {"im_b", 0, real(-1, 1)},
                                               {"re_c", 0, real(-1, 1)}, {"im_c", 0, real(-1, 1)},
                                               {"re_d", 0, real(-1, 1)}, {"im_d", 0, real(-1, 1)}};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const auto [a_re, a_im, b_re, b_im, c_re, c_im, d_re, d_im] = take<8>(in).all;
        return in.weight * quotient(product(Vec2<Real>{a_re, a_im}, in.point()) + Vec2<Real>{b_re, b_im},
                                    product(Vec2<Real>{c_re, c_im}, in.point()) + Vec2<Real>{d_re, d_im});
    }
};

/// The squares of the distances to (-focus, 0) and (focus, 0).
template <class Real>
FLAMBEAU_INLINE Values<Real, 2> focal_squares(Vec2<Real> p, Real focus) {
    return {square(p.x + focus) + square(p.y), square(p.x - focus) + square(p.y)};
}

struct Bipolar : Variation {
    static constexpr const char* name = "bipolar";
    static constexpr Parameter parameters[] = {{"shift", 0, real(-1, 1)}};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const auto [shift] = take<1>(in).all;
        const auto [left, right] = focal_squares(in.point(), Real(1)).all;
        const Real across = inv_pi<Real> * atan2(2 * in.y, in.radius_squared() - 1) - shift;
        return in.weight * Vec2<Real>{inv_pi<Real> / 2 * log(left / right), across - 2 * rint(across / 2)};
    }
};

struct Flux : Variation {
    static constexpr const char* name = "flux";
    static constexpr Parameter parameters[] = {{"spread", 0, real(0.5, 1)}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [spread] = take<1>(in).all;
        const auto [left, right] = focal_squares(in.point(), in.weight).all;
        return with_z(from_polar(in.weight * (2 + spread) * sqrt(sqrt(left / right)),
                                 (atan2(in.y, in.x - in.weight) - atan2(in.y, in.x + in.weight)) / 2),
                      in.z);
    }
};

/// Elliptic coordinates about (-1, 0) and (1, 0), as the plugins bend them.
template <class Real>
struct Ellipse {
    Real level;      ///< log(a + sqrt(a - 1)) for the semi-major axis a.
    Real x, height;  ///< In proportion to the cosine and sine of the eccentric anomaly.

    // Subtracting 1 or |x| from a would lose every digit near the x axis, so each distance is split into its
    // run along that axis and the excess over the run.
    FLAMBEAU_INLINE explicit Ellipse(Vec2<Real> p) : x(p.x) {
        const auto [left, right] = focal_squares(p, Real(1)).all;
        const Real excess =
            square(p.y) / 2 *
            (1 / (sqrt(left) + abs(x + 1) + Real(1e-30)) + 1 / (sqrt(right) + abs(x - 1) + Real(1e-30)));
        const Real over_one = excess + max(abs(x) - 1, Real(0));
        const Real over_x = excess + max(1 - abs(x), Real(0));
        level = log(1 + over_one + sqrt(over_one));
        height = sqrt(over_x * (over_x + 2 * abs(x)));
    }
};

struct Elliptic : Variation {
    static constexpr const char* name = "elliptic";

    FLAMBEAU_FORMULA {
        const Ellipse<Real> e(in.point());
        return in.weight / half_pi<Real> * Vec2<Real>{atan2(e.x, e.height), in.y > 0 ? e.level : -e.level};
    }
};

struct Edisc : Variation {
    static constexpr const char* name = "edisc";

    FLAMBEAU_FORMULA {
        const Ellipse<Real> e(in.point());
        const SinCos<Real> turn = sincos(e.level);
        const SinhCosh<Real> h = sinhcosh(atan2(e.height, e.x));
        return in.weight / Real(11.57034632) *
               Vec2<Real>{h.cosh * turn.cos, h.sinh * (in.y > 0 ? turn.sin : -turn.sin)};
    }
};

}  // namespace flambeau::variations
