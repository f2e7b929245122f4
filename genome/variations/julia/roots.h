// Roots whose power is a fraction, or whose point is first moved or folded.
#pragma once

#include "genome/variations/shared/branches.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct BranchedPower : Variation {
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA { return roots::point_of(roots::pick(in, in.point(), in.radius_squared())); }
};

struct Juliaq : BranchedPower {
    static constexpr const char* name = "juliaq";
    static constexpr About about{"Raises the point to the power `divisor` / `power`, on a random branch.",
                                 "Zueuk"};
    static constexpr Parameter parameters[] = {{"power", 3, whole(2, 7), not_zero()},
                                               {"divisor", 2, whole(1, 4), not_zero()}};

    static auto prepare(const Setup& setup) {
        const auto [power, divisor] = take<2>(setup).all;
        return roots::Power{roots::branch_count(power), 1 / power, divisor / power, divisor / power}
            .constants();
    }
};

struct PowBlock : BranchedPower {
    static constexpr const char* name = "pow_block";
    static constexpr About about{
        "Raises the point to a fractional power, with corrections to its branches and its radius.",
        "cothe and dark-beam"};
    static constexpr const char* prefixes = "pow";
    static constexpr Parameter parameters[] = {{"numerator", 3, whole(1, 4)},
                                               {"denominator", 2, whole(2, 7)},
                                               {"root", 1, whole(1, 2)},
                                               {"correctn", 1, real(0.8, 1.5)},
                                               {"correctd", 1, real(0.8, 1.5)}};

    static auto prepare(const Setup& setup) {
        const auto [numerator, denominator, root, correct_n, correct_d] = take<5>(setup).all;
        const double power = numerator / nonzero(denominator);
        return roots::Power{denominator, root * power, power, power * correct_d / nonzero(correct_n)}
            .constants();
    }
};

struct SphericalN : BranchedPower {
    static constexpr const char* name = "SphericalN";
    static constexpr About about{"Inverts the plane and repeats it round the origin, with x and y exchanged.",
                                 "eralex61"};
    static constexpr Parameter parameters[] = {{"Power", 1, whole(1, 6)}, {"Dist", 1, real(0.5, 1.5)}};

    static auto prepare(const Setup& setup) {
        const auto [copies, dist] = take<2>(setup).all;
        return roots::Power{copies, 1 / nonzero(floor(copies)), 1, -dist}.constants();
    }

    FLAMBEAU_FORMULA { return swapped(BranchedPower::apply(in)); }
};

struct SphericalNInJwildfire : SphericalN {
    static constexpr const char* name = "SphericalN";
    static constexpr About about{"As `SphericalN`, but x and y keep their places.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
    static constexpr Setting jwildfire_defaults[] = {{"Power", 3}};

    FLAMBEAU_FORMULA { return BranchedPower::apply(in); }
};

namespace roots {

/// The point under the affine map that follows the power's constants.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> mapped(const Input<Real, Random>& in) {
    const auto [a, b, c, d, e, f] = take_from<6>(in.constants + power_size).all;
    return AffineMap<Real>{a, c, b, d, e, f}(in.point());
}

}  // namespace roots

struct Julian2 : Variation {
    static constexpr const char* name = "julian2";
    static constexpr About about{"Takes a random root of an affine image of the point.", "Xyrus02"};
    static constexpr Parameter parameters[] = {{"power", 2, whole(2, 7), not_zero()},
                                               {"dist", 1, real(-1.5, 1.5)},
                                               {"a", 1, real(0.5, 1.5)},
                                               {"b", 0, real(-0.5, 0.5)},
                                               {"c", 0, real(-0.5, 0.5)},
                                               {"d", 1, real(0.5, 1.5)},
                                               {"e", 0, real(-0.5, 0.5)},
                                               {"f", 0, real(-0.5, 0.5)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [power, dist, a, b, c, d, e, f] = take<8>(setup).all;
        return roots::Power{abs(power), 1 / power, 1 / power, dist / power}.constants(a, b, c, d, e, f);
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Root<Real> root_of(const Input<Real, Random>& in) {
        const Vec2<Real> p = roots::mapped(in);
        return roots::pick(in, p, dot(p, p));
    }

    FLAMBEAU_FORMULA { return roots::point_of(root_of(in)); }
};

struct Julian2dc : Variation {
    static constexpr const char* name = "julian2dc";
    static constexpr About about{"Applies `julian2`, and colours by a blend of the root's angle and radius.",
                                 "A plugin of Apophysis"};
    static constexpr Parameter parameters[] = {{"power", 2, whole(2, 7), not_zero(truncated())},
                                               {"dist", 1, real(-1.5, 1.5)},
                                               {"a", 1, real(0.5, 1.5)},
                                               {"b", 0, real(-0.5, 0.5)},
                                               {"c", 0, real(-0.5, 0.5)},
                                               {"d", 1, real(0.5, 1.5)},
                                               {"e", 0, real(-0.5, 0.5)},
                                               {"f", 0, real(-0.5, 0.5)},
                                               {"col", 0, real(0, 1)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_color;

    static auto prepare(const Setup& setup) {
        const auto [count, step, angular, exponent, a, b, c, d, e, f] = Julian2::prepare(setup).all;
        return Values{count, step, angular, exponent, a, b, c, d, e, f, setup.constants[8]};
    }

    FLAMBEAU_FORMULA {
        const Real radius_share = in.constants[roots::power_size + 6];
        const Root<Real> root = Julian2::root_of(in);
        in.state.color = fraction(abs(lerp(root.angle / two_pi<Real>, root.radius, radius_share)));
        return roots::point_of(root);
    }
};

struct PhoenixJulia : Variation {
    static constexpr const char* name = "phoenix_julia";
    static constexpr About about{
        "Takes a random root, whose angle is that of the point stretched along the axes.", "TyrantWave"};
    static constexpr const char* aliases = "phoenixjulia";
    static constexpr const char* prefixes = "phoenix phoenixjulia";
    static constexpr Parameter parameters[] = {{"power", 2, whole(2, 7)},
                                               {"dist", 1, real(-1.5, 1.5)},
                                               {"x_distort", -0.5, real(-0.8, 0.8)},
                                               {"y_distort", 0, real(-0.8, 0.8)}};
    static constexpr int draws = 1;

    static auto with_branches(const Setup& setup, double count) {
        const auto [power, dist, x_distort, y_distort] = take<4>(setup).all;
        const double exponent = dist / nonzero(power);
        return roots::Power{count, 1 / nonzero(abs(power)), exponent, exponent}.constants(1 + x_distort,
                                                                                          1 + y_distort);
    }

    static auto prepare(const Setup& setup) { return with_branches(setup, abs(setup.constants[0])); }

    FLAMBEAU_FORMULA {
        const auto [x_scale, y_scale] = take_from<2>(in.constants + roots::power_size).all;
        return roots::point_of(roots::pick(in, {x_scale * in.x, y_scale * in.y}, in.radius_squared()));
    }
};

struct PhoenixJuliaInJwildfire : PhoenixJulia {
    static constexpr const char* name = "phoenix_julia";
    static constexpr About about{"As `phoenix_julia`, but a fractional power has all of its branches.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;

    static auto prepare(const Setup& setup) {
        return with_branches(setup, roots::branch_count(setup.constants[0]));
    }
};

struct JuliaNab : Variation {
    static constexpr const char* name = "juliaNab";
    static constexpr About about{
        "Takes a root of the point folded into the right half plane, which leaves gaps between the "
        "branches.",
        "Fractorium"};
    static constexpr Parameter parameters[] = {{"n", 1, whole(2, 7)},
                                               {"a", 1, real(0.5, 1.5)},
                                               {"b", 1, real(-0.5, 0.5)},
                                               {"separ", 1, real(0.5, 2)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_sum;

    static auto prepare(const Setup& setup) {
        const auto [n, dist, offset, separation] = take<4>(setup).all;
        const double inverse = 1 / nonzero(abs(n));
        return roots::Power{abs(n), inverse, inverse, dist * inverse}.constants(offset, separation);
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [offset, separation] = take_from<2>(in.constants + roots::power_size).all;
        const Root<Real> root = roots::pick(in, {pow(abs(in.x), separation), in.y}, in.radius_squared());
        in.state.sum.z = 0;
        return with_z(roots::point_of(root) + Vec2<Real>{offset, offset}, in.z);
    }
};

struct Npolar : Variation {
    static constexpr const char* name = "npolar";
    static constexpr About about{
        "Takes a random root. For an even parity it does so between two changes to log-polar coordinates.",
        "Fractorium"};
    static constexpr Parameter parameters[] = {{"parity", 0, whole(1, 4)}, {"n", 1, whole(1, 6)}};
    static constexpr int draws = 1;

    static auto with_gains(const Setup& setup, double odd_gain, double even_gain, double log_gain) {
        const auto [parity, n] = take<2>(setup).all;
        const double power = n == 0 ? 1 : n;
        const double count = abs(power) < 1 ? roots::branch_count(power) : trunc(abs(power));
        const bool is_plain = fmod(parity, 2.0) != 0;
        return roots::Power{count, 1 / power, 1 / power, 1 / power}.constants(
            is_plain ? 1.0 : 0.0, is_plain ? odd_gain : even_gain, log_gain);
    }

    static auto prepare(const Setup& setup) {
        // The radius keeps the sign of its factors here, and a negative one has no logarithm.
        const double parity = setup.constants[0];
        return with_gains(setup, 1, parity, setup.weight * parity < 0 ? double{not_a_number()} : 1);
    }

    FLAMBEAU_FORMULA {
        const auto [is_plain, gain, log_gain] = take_from<3>(in.constants + roots::power_size).all;
        const Real scale = in.weight * inv_pi<Real>;
        const Vec2<Real> p =
            choose(is_plain != 0, in.point(), scale * Vec2<Real>{in.bearing(), log(in.radius_squared()) / 2});
        const Root<Real> root = roots::pick(in, p, dot(p, p));
        const Vec2<Real> q = gain * roots::point_of(root);
        return choose(is_plain != 0, q,
                      scale * Vec2<Real>{log_gain * log(abs(gain * root.radius)), atan2(q.x, q.y)});
    }
};

struct NpolarInJwildfire : Npolar {
    static constexpr const char* name = "npolar";
    static constexpr About about{
        "As `npolar`, but the parity scales the root when it is odd, not when it is even.",
        "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
    static constexpr Parameter parameters[] = {{"parity", 0, whole(0, 1), rounded()},
                                               {"n", 1, whole(1, 6), rounded()}};

    static auto prepare(const Setup& setup) { return with_gains(setup, setup.constants[0], 1, 1); }
};

}  // namespace flambeau::variations
