// Powers with a complex exponent, which wind the plane into logarithmic spirals.
#pragma once

#include "genome/variations/shared/adapters.h"
#include "genome/variations/shared/branches.h"
#include "genome/variations/shared/complex_functions.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// The point to the power re + i im, weighted and turned by `spin`.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> complex_power(const Input<Real, Random>& in, Real re, Real im, Real spin) {
    const Vec2<Real> exponent = product(Vec2<Real>{re, im}, complex_log(in));
    return from_polar(in.weight * exp(exponent.x), exponent.y + spin);
}

struct Cpow : Variation {
    static constexpr const char* name = "cpow";
    static constexpr About about{"Raises the point to a complex power, on a random branch.", "flam3"};
    static constexpr Parameter parameters[] = {
        {"r", 1, real(0.2, 3)}, {"i", 0, real(-0.5, 0.5)}, {"power", 1, whole(1, 5)}};
    static constexpr int draws = 1;
    static constexpr Setting jwildfire_defaults[] = {{"i", 0.1}, {"power", 1.5}};

    static auto prepare(const Setup& setup) {
        const auto [re, im, power] = take<3>(setup).all;
        return Values{re / power, im / power, power, two_pi<double> / power};
    }

    FLAMBEAU_FORMULA {
        const auto [re, im, power, branch_angle] = take<4>(in).all;
        return complex_power(in, re, im, branch_angle * floor(power * in.random()));
    }
};

struct Escher : Variation {
    static constexpr const char* name = "escher";
    static constexpr About about{"Winds the plane into a spiral, like Escher's Print Gallery.", "flam3"};
    static constexpr Parameter parameters[] = {{"beta", 0, real(-pi<double>, pi<double>)}};
    static constexpr bool weights_z = true;
    static constexpr Setting jwildfire_defaults[] = {{"beta", 0.3}};

    static auto prepare(const Setup& setup) {
        const auto [beta] = take<1>(setup).all;
        return Values{(1 + cos(beta)) / 2, sin(beta) / 2};
    }

    FLAMBEAU_FORMULA {
        const auto [re, im] = take<2>(in).all;
        return complex_power(in, re, im, Real(0));
    }
};

struct EscherInFractorium : Transposed<Escher> {
    static constexpr const char* name = "escher";
    static constexpr About about{"As `escher` with x and y exchanged.", "Fractorium"};
    static constexpr Parameter parameters[] = {{"beta", 3, real(-pi<double>, pi<double>)}};
    static constexpr u32 meant = in_fractorium;
    static constexpr Setting fractorium_defaults[] = {{"beta", 0}};
};

namespace winding {

/// A power of the point whose angle is taken to be `angle`, turned to a random branch. The constants open
/// with the exponent, the number of branches and the angle between them. It takes one draw.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> power(const Input<Real, Random>& in, Real angle) {
    const auto [re, im, count, step] = take<4>(in).all;
    const Vec2<Real> exponent = product(Vec2<Real>{re, im}, Vec2<Real>{log(in.radius_squared()) / 2, angle});
    return from_polar(in.weight * exp(exponent.x), exponent.y + step * floor(count * in.random()));
}

/// The angle in [0, 2 pi].
template <class Real, class Random>
FLAMBEAU_INLINE Real positive_angle(const Input<Real, Random>& in) {
    const Real angle = in.angle();
    return angle < 0 ? angle + two_pi<Real> : angle;
}

/// Takes `span` off an angle in [0, span], more often towards the end, which hides the seam. It takes one
/// draw.
template <class Real, class Random>
FLAMBEAU_INLINE Real feathered(const Input<Real, Random>& in, Real angle, Real span) {
    return cos(pi<Real> * angle / span) < 2 * in.random() - 1 ? angle - span : angle;
}

}  // namespace winding

struct Cpow2 : Variation {
    static constexpr const char* name = "cpow2";
    static constexpr About about{
        "Raises the point to a complex power in polar form, with the angle spread over several turns.",
        "Zueuk"};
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

struct Cpow2InJwildfire : Cpow2 {
    static constexpr const char* name = "cpow2";
    static constexpr About about{"As `cpow2`, but a fractional divisor has only its first turn of branches.",
                                 "JWildfire"};
    static constexpr u32 meant = in_jwildfire;

    static auto prepare(const Setup& setup) { return with_branches(setup, setup.constants[2]); }
};

/// The spiral grows by the factor d, and the angle is spread over an exponentially distributed number of
/// turns.
struct Cpow3 : Variation {
    static constexpr const char* name = "cpow3";
    static constexpr About about{
        "Winds the plane into a spiral that grows by the factor `d`, over a random number of turns.",
        "Zueuk"};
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

struct Cpow3InJwildfire : Cpow3 {
    static constexpr const char* name = "cpow3";
    static constexpr About about{"As `cpow3`, but a fractional divisor has only its first turn of branches.",
                                 "JWildfire"};
    static constexpr u32 meant = in_jwildfire;

    static auto prepare(const Setup& setup) { return with_branches(setup, setup.constants[2]); }
};

struct Cpow3Wf : Variation {
    static constexpr const char* name = "cpow3_wf";
    static constexpr About about{
        "Takes the radius of a complex power on one of `spread` sheets, at an angle that is a product of "
        "its terms.",
        "CozyG"};
    static constexpr Parameter parameters[] = {
        {"r", 1, real(0.5, 2)},      {"a", 0.1, real(-0.5, 0.5)},         {"divisor", 1, whole(1, 4)},
        {"spread", 1, real(0.5, 4)}, {"discrete_spread", 1, whole(0, 1)}, {"spread2", 0, real(0, 0.3)},
        {"offset2", 1, real(0.5, 2)}};
    static constexpr int draws = 3;

    static auto prepare(const Setup& setup) {
        const auto [size, slant, divisor, spread, discrete, blur, offset] = take<7>(setup).all;
        const Vec2<double> power = from_polar(size / divisor, half_pi<double> * slant);
        const double twist = power.x * power.y * two_pi<double> / divisor;
        return Values{power.x, power.y, spread, discrete, twist * blur, twist * offset};
    }

    FLAMBEAU_FORMULA {
        const auto [re, im, spread, discrete, blur, twist] = take<6>(in).all;
        const Vec2<Real> z = complex_log(in);
        const Real sheet = spread * in.random();
        Real angle =
            z.y + two_pi<Real> * ((discrete >= 1 ? trunc(sheet) : sheet) + (z.y < 0 ? Real(1) : Real(0)));
        // The later sheets fade into those before the first.
        angle -= cos(angle / (2 * spread)) < 2 * in.random() - 1 ? two_pi<Real> * spread : Real(0);
        return from_polar(in.weight * exp(re * z.x - im * angle), angle * z.x * (twist + blur * in.random()));
    }
};

struct Juliac : Variation {
    static constexpr const char* name = "Juliac";
    static constexpr About about{"Raises the point to the power 1 / `re` + i `im` / 100, on a random branch.",
                                 "David Young"};
    static constexpr Parameter parameters[] = {
        {"re", 2, whole(2, 7)}, {"im", 1, real(-5, 5)}, {"dist", 1, real(-1.5, 1.5)}};
    static constexpr int draws = 1;
    static constexpr Setting jwildfire_defaults[] = {{"im", 0.5}};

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
