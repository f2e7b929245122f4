// Warps that mix trigonometric and hyperbolic functions, and reach far out.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Crescents : Variation {
    static constexpr const char* name = "crescents";
    static constexpr About about{"Bends the plane into nested crescents.", "Fractorium"};

    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> crescent(Real x, Real y, Real lift) {
        const SinCos<Real> turn = sincos(x);
        return (sinhcosh(y).cosh + lift) * square(turn.sin) * Vec2<Real>{turn.sin, turn.cos};
    }

    FLAMBEAU_FORMULA { return in.weight * crescent(in.x, in.y, Real(1)); }
};

struct Mask : Variation {
    static constexpr const char* name = "mask";
    static constexpr About about{"Bends the plane into crescents, and divides them by the squared radius.",
                                 "Raykoid666"};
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

struct MaskInJwildfire : Mask {
    static constexpr const char* name = "mask";
    static constexpr About about{"As `mask`, but it hides the origin and shows every other point.",
                                 "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr u32 uses = uses_hiding;

    FLAMBEAU_FORMULA {
        in.state.is_hidden = in.radius_squared() == 0;
        return choose(in.radius_squared() == 0, Vec2<Real>{0, 0}, Mask::apply(in));
    }
};

struct Bisplit : Variation {
    static constexpr const char* name = "bisplit";
    static constexpr About about{"Splits the plane into two sheets, by dividing by the sine of x.",
                                 "Fractorium"};

    FLAMBEAU_FORMULA {
        const SinCos<Real> x = sincos(in.x);
        return in.weight / (10 * x.sin) * Vec2<Real>{x.cos * cos(in.y), -in.y};
    }
};

struct Funnel : Variation {
    static constexpr const char* name = "funnel";
    static constexpr About about{
        "Squeezes the plane into a square, which the secant of y flares into funnels.", "Raykoid666"};
    static constexpr Parameter parameters[] = {{"effect", 8, whole(0, 8), rounded()}};

    template <class Real, class Random>
    FLAMBEAU_INLINE static Real along(const Input<Real, Random>& in, Real v, Real phase) {
        return in.weight * tanh(v) * (1 / nonzero(cos(phase)) + pi<Real> * in.constants[0]);
    }

    FLAMBEAU_FORMULA { return {along(in, in.x, in.y), along(in, in.y, in.y)}; }
};

struct FunnelInJwildfire : Funnel {
    static constexpr const char* name = "funnel";
    static constexpr About about{"As `funnel`, but each axis flares by its own secant.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_apophysis | in_jwildfire;

    FLAMBEAU_FORMULA { return {along(in, in.x, in.x), along(in, in.y, in.y)}; }
};

struct Squirrel : Variation {
    static constexpr const char* name = "squirrel";
    static constexpr About about{"Scales each coordinate's tangent by a wave of an elliptical radius.",
                                 "Raykoid666"};
    static constexpr Parameter parameters[] = {{"a", 1, real(0.2, 3)}, {"b", 1, real(0.2, 3)}};

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> limited(const Input<Real, Random>& in, Real least) {
        const auto [a, b] = take<2>(in).all;
        const Vec2<Real> turn = from_polar(in.weight, sqrt(max(a * square(in.x) + b * square(in.y), least)));
        return {turn.x * tan(in.x), turn.y * tan(in.y)};
    }

    FLAMBEAU_FORMULA { return limited(in, Real(0)); }
};

struct SquirrelInJwildfire : Squirrel {
    static constexpr const char* name = "squirrel";
    static constexpr About about{
        "As `squirrel`, but it takes the place of the sum, and loses the points whose root is imaginary.",
        "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_FORMULA {
        in.state.sum.x = in.state.sum.y = 0;
        return limited(in, Real(-1));
    }
};

}  // namespace flambeau::variations
