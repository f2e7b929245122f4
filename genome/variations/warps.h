// Polynomial maps, and warps made of trigonometric and hyperbolic functions of the coordinates.
#pragma once

#include "genome/variations/forms.h"
#include "genome/variations/functions.h"

namespace flambeau::variations {

/// Half the square of x + iy.
struct Lens : Variation {
    static constexpr const char* name = "lens";

    FLAMBEAU_FORMULA { return in.weight / 2 * product(in.point(), in.point()); }
};

template <bool IsSmooth>
struct FoldingMap : Variation {
    static constexpr Parameter parameters[] = {
        {"a", 0.5, real(0.2, 1.5)}, {"b", 1, real(0.2, 1)}, {"c", 1, real(0, 1)}};

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> folded(Vec2<Real> p, Real a, Real b, Real c) {
        return {c - a * (IsSmooth ? square(p.x) : abs(p.x)) + p.y, b * p.x};
    }

    FLAMBEAU_FORMULA {
        const auto [a, b, c] = take<3>(in).all;
        return in.weight * folded(in.point(), a, b, c);
    }
};

struct Henon : FoldingMap<true> {
    static constexpr const char* name = "henon";
};

struct Lozi : FoldingMap<false> {
    static constexpr const char* name = "lozi";
};

/// Hénon's map plus a bubble.
struct Mcarpet : Variation {
    static constexpr const char* name = "mcarpet";
    static constexpr Parameter parameters[] = {
        {"x", 0, real(0, 1.5)}, {"y", 0, real(0, 1.5)}, {"twist", 0, real(0, 1)}, {"tilt", 0, real(-1, 1)}};

    FLAMBEAU_FORMULA {
        const auto [x, y, twist, tilt] = take<4>(in).all;
        const Vec2<Real> bubble = 4 / (in.radius_squared() + 4) * Vec2<Real>{x * in.x, y * in.y};
        return in.weight * (bubble + Henon::folded(in.point(), twist, tilt, Real(1)));
    }
};

/// The general quadratic map. The weight scales only each coordinate's linear term in itself.
struct QOde : Variation {
    static constexpr const char* name = "q_ode";
    static constexpr Parameter parameters[] = {
        {"q_ode01", 1, real(-1, 1)}, {"q_ode02", -1, real(-1, 1)}, {"q_ode03", 0, real(-1, 1)},
        {"q_ode04", 0, real(-1, 1)}, {"q_ode05", 0, real(-1, 1)},  {"q_ode06", 0, real(-1, 1)},
        {"q_ode07", 1, real(-1, 1)}, {"q_ode08", 0, real(-1, 1)},  {"q_ode09", 0, real(-1, 1)},
        {"q_ode10", 0, real(-1, 1)}, {"q_ode11", 0, real(-1, 1)},  {"q_ode12", 0, real(-1, 1)}};

    static auto prepare(const Setup& setup) {
        auto values = take<12>(setup);
        values.all[1] *= setup.weight;
        values.all[10] *= setup.weight;
        return values;
    }

    template <class Real>
    FLAMBEAU_INLINE static Real quadratic(const Real* constants, Vec2<Real> p) {
        const auto [one, x, xx, xy, y, yy] = take_from<6>(constants).all;
        return one + p.x * (x + xx * p.x + xy * p.y) + p.y * (y + yy * p.y);
    }

    FLAMBEAU_FORMULA {
        return {quadratic(in.constants, in.point()), quadratic(in.constants + 6, in.point())};
    }
};

/// Enneper's minimal surface, from above.
struct Ennepers : Variation {
    static constexpr const char* name = "ennepers";

    FLAMBEAU_FORMULA {
        return {in.x * (in.weight * (1 - square(in.x) / 3) + square(in.y)),
                in.y * (in.weight * (1 - square(in.y) / 3) + square(in.x))};
    }
};

struct EnnepersInJwildfire : Overwriting<Ennepers> {
    static constexpr const char* name = "ennepers";
    static constexpr u32 meant = in_jwildfire;
};

struct Sigmoid : Variation {
    static constexpr const char* name = "sigmoid";
    static constexpr Parameter parameters[] = {{"shiftx", 1, real(0.5, 2)}, {"shifty", 1, real(0.5, 2)}};

    /// A shift nearer zero than 1 stands for its reciprocal, and if negative also turns the curve over.
    static Values<double, 2> rate_and_height(double shift) {
        if (abs(shift) >= 1 || shift == 0) return {-5 * shift, 2};
        return {-5 / shift, 2 * side(shift)};
    }

    static auto prepare(const Setup& setup) {
        const auto [rate_x, height_x] = rate_and_height(setup.constants[0]).all;
        const auto [rate_y, height_y] = rate_and_height(setup.constants[1]).all;
        return Values{rate_x, rate_y, height_x, height_y};
    }

    FLAMBEAU_FORMULA {
        const auto [rate_x, rate_y, height_x, height_y] = take<4>(in).all;
        return abs(in.weight) *
               Vec2<Real>{height_x / (1 + exp(rate_x * in.x)) - 1, height_y / (1 + exp(rate_y * in.y)) - 1};
    }
};

struct Bisplit : Variation {
    static constexpr const char* name = "bisplit";

    FLAMBEAU_FORMULA {
        const SinCos<Real> x = sincos(in.x);
        return in.weight / (10 * x.sin) * Vec2<Real>{x.cos * cos(in.y), -in.y};
    }
};

struct Crescents : Variation {
    static constexpr const char* name = "crescents";

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> crescent(Real x, Real y, Real lift) {
        const SinCos<Real> turn = sincos(x);
        return (sinhcosh(y).cosh + lift) * square(turn.sin) * Vec2<Real>{turn.sin, turn.cos};
    }

    FLAMBEAU_FORMULA { return in.weight * crescent(in.x, in.y, Real(1)); }
};

struct Mask : Variation {
    static constexpr const char* name = "mask";
    static constexpr Parameter parameters[] = {{"xshift", 0, real(-0.5, 0.5)},
                                               {"yshift", 0, real(-0.5, 0.5)},
                                               {"ushift", 1, real(0, 2)},
                                               {"xscale", 1, real(0.5, 1.5)},
                                               {"yscale", 1, real(0.5, 1.5)}};

    FLAMBEAU_FORMULA {
        const auto [shift_x, shift_y, lift, scale_x, scale_y] = take<5>(in).all;
        return in.weight / nonzero(in.radius_squared()) *
               Crescents::crescent(scale_x * in.x + shift_x, scale_y * in.y + shift_y, lift);
    }
};

/// It hides the origin, and shows every other point.
struct MaskInJwildfire : Mask {
    static constexpr const char* name = "mask";
    static constexpr u32 meant = in_jwildfire;
    static constexpr u32 uses = uses_hiding;

    FLAMBEAU_FORMULA {
        in.state.is_hidden = in.radius_squared() == 0;
        return choose(in.radius_squared() == 0, Vec2<Real>{0, 0}, Mask::apply(in));
    }
};

struct Funnel : Variation {
    static constexpr const char* name = "funnel";
    static constexpr Parameter parameters[] = {{"effect", 8, whole(0, 8), rounded()}};

    template <class Real, class Random>
    FLAMBEAU_INLINE static Real along(const Input<Real, Random>& in, Real v, Real phase) {
        return in.weight * tanh(v) * (1 / nonzero(cos(phase)) + pi<Real> * in.constants[0]);
    }

    FLAMBEAU_FORMULA { return {along(in, in.x, in.y), along(in, in.y, in.y)}; }
};

struct FunnelInJwildfire : Funnel {
    static constexpr const char* name = "funnel";
    static constexpr u32 meant = in_apophysis | in_jwildfire;

    FLAMBEAU_FORMULA { return {along(in, in.x, in.x), along(in, in.y, in.y)}; }
};

struct Squirrel : Variation {
    static constexpr const char* name = "squirrel";
    static constexpr Parameter parameters[] = {{"a", 1, real(0.2, 3)}, {"b", 1, real(0.2, 3)}};

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> limited(const Input<Real, Random>& in, Real least) {
        const auto [a, b] = take<2>(in).all;
        const Vec2<Real> turn = from_polar(in.weight, sqrt(max(a * square(in.x) + b * square(in.y), least)));
        return {turn.x * tan(in.x), turn.y * tan(in.y)};
    }

    FLAMBEAU_FORMULA { return limited(in, Real(0)); }
};

/// It takes the place of the sum, and loses the points whose root is imaginary.
struct SquirrelInJwildfire : Squirrel {
    static constexpr const char* name = "squirrel";
    static constexpr u32 meant = in_jwildfire;
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_FORMULA {
        in.state.sum.x = in.state.sum.y = 0;
        return limited(in, Real(-1));
    }
};

struct Spiralwing : Variation {
    static constexpr const char* name = "spiralwing";

    FLAMBEAU_FORMULA {
        return from_polar(in.weight * sin(square(in.y)) / nonzero(in.radius_squared()), square(in.x));
    }
};

struct Rippled : Variation {
    static constexpr const char* name = "rippled";

    FLAMBEAU_FORMULA {
        return in.weight * Vec2<Real>{in.x * tanh(in.radius_squared()), in.y * cos(in.radius_squared())};
    }
};

struct Tancos : Variation {
    static constexpr const char* name = "tancos";

    FLAMBEAU_FORMULA { return 2 / nonzero(in.radius_squared()) * Rippled::apply(in); }
};

struct Sintrange : Variation {
    static constexpr const char* name = "sintrange";
    static constexpr Parameter parameters[] = {{"w", 1, real(0, 2)}};

    FLAMBEAU_FORMULA {
        const Real dome = in.constants[0] * (1 - in.radius_squared());
        return in.weight * Vec2<Real>{sin(in.x) * (square(in.x) + dome), sin(in.y) * (square(in.y) + dome)};
    }
};

struct SintrangeInJwildfire : Overwriting<Sintrange> {
    static constexpr const char* name = "sintrange";
    static constexpr u32 meant = in_jwildfire;
};

}  // namespace flambeau::variations
