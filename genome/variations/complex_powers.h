// Powers with a complex exponent, which wind the plane into logarithmic spirals.
#pragma once

#include "genome/variations/branches.h"

namespace flambeau::variations {

namespace winding {

/// A power of the point whose angle is taken to be `angle`, turned to a random branch. The constants open
/// with the exponent, the number of branches and the angle between them. One draw.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> power(const Input<Real, Random>& in, Real angle) {
    const auto [re, im, count, step] = take<4>(in).all;
    const Vec2<Real> exponent = product(Vec2<Real>{re, im}, Vec2<Real>{log(in.radius_squared()) / 2, angle});
    return from_polar(in.weight * exp(exponent.x), exponent.y + step * floor(count * in.random()));
}

/// In [0, 2 pi].
template <class Real, class Random>
FLAMBEAU_INLINE Real positive_angle(const Input<Real, Random>& in) {
    const Real angle = in.angle();
    return angle < 0 ? angle + two_pi<Real> : angle;
}

/// Takes `span` off an angle in [0, span], more often towards the end, which hides the seam. One draw.
template <class Real, class Random>
FLAMBEAU_INLINE Real feathered(const Input<Real, Random>& in, Real angle, Real span) {
    return cos(pi<Real> * angle / span) < 2 * in.random() - 1 ? angle - span : angle;
}

}  // namespace winding

/// The exponent is in polar form, and the angle is spread over several turns.
struct Cpow2 : Variation {
    static constexpr const char* name = "cpow2";
    static constexpr const char* prefixes = "cpow";
    static constexpr Parameter parameters[] = {{"r", 1, real(0.5, 2)},
                                               {"a", 0, real(-0.3, 0.3)},
                                               {"divisor", 1, whole(1, 5)},
                                               {"spread range", 1, whole(1, 4)}};
    static constexpr int draws = 3;

    static auto with_branches(const Setup& setup, double count) {
        const auto [size, quarter_turns, divisor, spread] = take<4>(setup).all;
        const Vec2<double> exponent = from_polar(size / divisor, half_pi<double> * quarter_turns);
        return Values{exponent.x,
                      exponent.y,
                      count,
                      two_pi<double> / divisor,
                      max(trunc(spread), 1.0),
                      two_pi<double> * nonzero(spread)};
    }

    static auto prepare(const Setup& setup) {
        return with_branches(setup, roots::branch_count(setup.constants[2]));
    }

    FLAMBEAU_FORMULA {
        const auto [turns, span] = take_from<2>(in.constants + 4).all;
        const Real angle = winding::positive_angle(in) + two_pi<Real> * floor(turns * in.random());
        return winding::power(in, winding::feathered(in, angle, span));
    }
};

/// A fractional divisor has only its first turn of branches.
struct Cpow2InJwildfire : Cpow2 {
    static constexpr const char* name = "cpow2";
    static constexpr u32 meant = in_jwildfire;

    static auto prepare(const Setup& setup) { return with_branches(setup, setup.constants[2]); }
};

/// The spiral grows by the factor d, and the angle is spread over an exponentially distributed number of
/// turns.
struct Cpow3 : Variation {
    static constexpr const char* name = "cpow3";
    static constexpr const char* prefixes = "cpow";
    static constexpr Parameter parameters[] = {{"r", 1, real(0.5, 2)},
                                               {"d", 1, real(1.2, 4), not_zero()},
                                               {"divisor", 1, whole(1, 5), not_zero()},
                                               {"spread", 1, real(0.5, 2)}};
    static constexpr int draws = 4;

    static auto with_branches(const Setup& setup, double count) {
        const auto [size, growth, divisor, spread] = take<4>(setup).all;
        const double pitch = atan2(side(growth) * log(abs(growth)) * size, two_pi<double>);
        const Vec2<double> exponent = from_polar(size * cos(pitch) / divisor, pitch);
        return Values{exponent.x, exponent.y, count, two_pi<double> / divisor,
                      exponent.y == 0 ? 0 : 0.095 * spread / exponent.y};
    }

    static auto prepare(const Setup& setup) {
        return with_branches(setup, roots::branch_count(setup.constants[2]));
    }

    FLAMBEAU_FORMULA {
        const Real mean_turns = in.constants[4];
        const Real angle = winding::feathered(in, winding::positive_angle(in), two_pi<Real>);
        const Real turn = in.random() < Real(0.5) ? two_pi<Real> : -two_pi<Real>;
        return winding::power(in, angle + turn * rint(mean_turns * log(1 - in.random())));
    }
};

/// A fractional divisor has only its first turn of branches.
struct Cpow3InJwildfire : Cpow3 {
    static constexpr const char* name = "cpow3";
    static constexpr u32 meant = in_jwildfire;

    static auto prepare(const Setup& setup) { return with_branches(setup, setup.constants[2]); }
};

/// The power 1 / re + i im / 100.
struct Juliac : Variation {
    static constexpr const char* name = "Juliac";
    static constexpr Parameter parameters[] = {
        {"re", 2, whole(2, 7)}, {"im", 1, real(-5, 5)}, {"dist", 1, real(-1.5, 1.5)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        // The angle gains any whole number of turns, modulo re.
        const auto [re, im, dist] = take<3>(setup).all;
        const double count = roots::branch_count(nonzero(re));
        return Values{1 / nonzero(re), im / 100, dist / 2, count, two_pi<double> * abs(re) / count};
    }

    FLAMBEAU_FORMULA {
        const auto [re, im, radial, count, step] = take<5>(in).all;
        const Vec2<Real> logarithm{radial * log(in.radius_squared()),
                                   in.angle() + step * floor(count * in.random())};
        const Vec2<Real> exponent = product(Vec2<Real>{re, im}, logarithm);
        return from_polar(in.weight * exp(exponent.x), exponent.y);
    }
};

}  // namespace flambeau::variations
