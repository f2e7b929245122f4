// Variations that treat a star or an octagon apart from the rest.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/step_state.h"

namespace flambeau::variations {

struct Asteria : Variation {
    static constexpr const char* name = "asteria";
    static constexpr About about{
        "Squeezes the unit disc into a star of four points, but leaves some of the points outside the "
        "star.",
        "dark-beam"};
    static constexpr Parameter parameters[] = {{"alpha", 0, real(0, 1), cyclic(0, 1)}};
    static constexpr int draws = 1;

    // Fractorium's first turn has one sign reversed, which skews the star.
    static Values<double, 3> constants(const Setup& setup, double skew_sign) {
        const SinCos<double> turn = sincos(pi<double> * setup.constants[0]);
        return {turn.cos, turn.sin, skew_sign * turn.sin};
    }

    static auto prepare(const Setup& setup) { return constants(setup, 1); }

    FLAMBEAU_FORMULA {
        const auto [cos_turn, sin_turn, skew] = take<3>(in).all;
        const Vec2<Real> p = in.weight * in.point();
        const Vec2<Real> turned{p.x * cos_turn + p.y * skew, p.x * sin_turn + p.y * cos_turn};
        const Real height = abs(turned.y);
        const Real squeeze = (1 - sqrt(height * (2 - height))) / sqrt((1 - height) * (1 + height));
        const Vec2<Real> moved =
            product(Vec2<Real>{squeeze * turned.x, turned.y}, Vec2<Real>{cos_turn, -sin_turn});
        const bool is_off_star = square(abs(p.x) - 1) + square(abs(p.y) - 1) < 1;
        const bool stays = either(dot(p, p) >= 1, both(is_off_star, in.random() > Real(0.35)));
        return choose(stays, p, moved);
    }
};

struct AsteriaInJwildfire : Asteria {
    static constexpr const char* name = "asteria";
    static constexpr About about{"As `asteria`, but turning does not skew the star.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;

    static auto prepare(const Setup& setup) { return constants(setup, -1); }
};

struct Octagon : Variation {
    static constexpr const char* name = "octagon";
    static constexpr About about{
        "Inverts space in a rounded square, whose middle is split apart along the axes.", "FracFx"};
    static constexpr const char* prefixes = "octa";
    static constexpr Parameter parameters[] = {
        {"x", 0, real(-0.5, 0.5)}, {"y", 0, real(-0.5, 0.5)}, {"z", 0, real(-0.5, 0.5)}};
    static constexpr u32 uses = uses_z;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Real quartic(const Input<Real, Random>& in) {
        return nonzero(square(square(in.x)) + square(square(in.y)) + 2 * square(in.z));
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec3<Real> split(const Input<Real, Random>& in) {
        const auto [x, y, z] = take<3>(in).all;
        return in.point3() + Vec3<Real>{side(in.x) * x, side(in.y) * y, side(in.z) * z};
    }

    FLAMBEAU_SOLID_FORMULA {
        const Real scale = in.weight / quartic(in);
        return choose(scale < 2, scale * in.point3(), in.weight * split(in));
    }
};

struct OctagonInJwildfire : Octagon {
    static constexpr const char* name = "octagon";
    static constexpr About about{
        "As `octagon`, with an inversion in a diamond. The mode says which parts act in the middle and "
        "which outside.",
        "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
    static constexpr Parameter parameters[] = {Octagon::parameters[0],
                                               Octagon::parameters[1],
                                               Octagon::parameters[2],
                                               {"mode", 1, whole(0, 6), rounded(0, 6)}};

    FLAMBEAU_SOLID_FORMULA {
        const Real mode = in.constants[3];
        const Real rounded_square = quartic(in);
        const Real diamond = nonzero(abs(in.x) + abs(in.y) + 2 * sqrt(mode > 1 ? abs(in.z) : in.z));
        const bool is_middle = (mode >= 5 ? diamond : rounded_square) <= in.weight / 2;
        const Real middle =
            1 / (mode == 4 ? rounded_square : diamond) + (abs(mode - 4) <= 1 ? Real(0) : Real(1));
        const Real first_extra = in.weight >= 0 ? 1 / diamond : 1;
        const Real later_extra = abs(mode - 4) == 2 ? Real(1) : Real(0);
        const Real outer = 1 / rounded_square + (mode == 1 ? first_extra : later_extra);
        return in.weight * ((is_middle ? middle : outer) * in.point3() +
                            choose(either(is_middle, mode == 1), split(in), Vec3<Real>{}));
    }
};

/// Shrinks the plane. A disc, which may be blended with its polar form, and four corners of an octagon shrink
/// half as much, and only they keep their sum.
struct Octapol : Variation {
    static constexpr const char* name = "octapol";
    static constexpr About about{
        "Shrinks the plane, but a disc and four corners of an octagon only half as much.", "Xyrus02"};
    static constexpr Parameter parameters[] = {{"polarweight", 0, real(-0.5, 0.5)},
                                               {"radius r", 1, real(0.3, 1.2)},
                                               {"s", 0.5, real(0.2, 0.8)},
                                               {"t", 0.5, real(0.2, 0.8)}};
    static constexpr u32 uses = uses_sum;

    static auto prepare(const Setup& setup) {
        const auto [polar, radius, s, t] = take<4>(setup).all;
        return Values{2 * polar, abs(s * radius) / sqrt2<double>, abs(s) / 2, abs(t)};
    }

    // Solid, since JWildfire weights z whether or not the flame preserves it.
    FLAMBEAU_SOLID_FORMULA {
        const auto [polar, radius, corner, reach] = take<4>(in).all;
        const Vec2<Real> p = Real(0.15) * in.point();
        const Real r = length(p);
        const Vec2<Real> blended = lerp(p, Vec2<Real>{in.angle(), r}, polar * log(r / radius));
        const Real u = (abs(p.x) - corner) / (reach - corner);
        const Real v = (abs(p.y) - corner) / reach;
        const bool is_in_corner = both(min(u, v) > 0, u + v < 1);
        const bool is_in_disc = r < radius;
        clear_sum(in, !either(is_in_disc, is_in_corner));
        const Vec2<Real> extra = choose(is_in_disc, blended, choose(is_in_corner, p, Vec2<Real>{}));
        return in.weight * with_z(p + extra, in.z);
    }
};

}  // namespace flambeau::variations
