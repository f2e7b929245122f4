// Variations that wind the plane into spirals and folds about the origin.
#pragma once

#include "genome/variations/shared/adapters.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Spiral : Variation {
    static constexpr const char* name = "spiral";
    static constexpr About about{"Winds the plane into a spiral that closes on the origin.", "flam3"};
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) { return Values{setup.guard(0), setup.guard(epsilon<double>)}; }

    FLAMBEAU_FORMULA {
        const auto [direction_guard, guard] = take<2>(in).all;
        const Real r = in.radius() + direction_guard;
        const SinCos<Real> turn = sincos(r + guard);
        return in.weight / (r + guard) * Vec2<Real>{in.y / r + turn.sin, in.x / r - turn.cos};
    }
};

struct SpiralInApophysis : Spiral {
    static constexpr const char* name = "spiral";
    static constexpr About about{
        "As `spiral`, with a guard against zero that is large enough to bound the picture.", "Apophysis"};
    static constexpr u32 meant = in_apophysis;

    static auto prepare(const Setup& /*setup*/) { return Values{least_guard<double>, 1e-6}; }
};

struct LayeredSpiral : Variation {
    static constexpr const char* name = "layered_spiral";
    static constexpr About about{"Winds the plane into spiral layers, with x as the radius.", "Will Evans"};
    static constexpr Parameter parameters[] = {{"radius", 1, real(0.5, 2)}};

    FLAMBEAU_FORMULA { return from_polar(in.weight * in.constants[0] * in.x, in.radius_squared()); }
};

struct Spiralwing : Variation {
    static constexpr const char* name = "spiralwing";
    static constexpr About about{"Draws spiral wings, with the square of x as the angle.", "Raykoid666"};

    FLAMBEAU_FORMULA {
        return from_polar(in.weight * sin(square(in.y)) / nonzero(in.radius_squared()), square(in.x));
    }
};

struct Handkerchief : Variation {
    static constexpr const char* name = "handkerchief";
    static constexpr About about{"Folds the plane in waves that spread from the origin.", "flam3"};

    FLAMBEAU_FORMULA {
        const Real a = in.bearing();
        const Real r = in.radius();
        return in.weight * r * Vec2<Real>{sin(a + r), cos(a - r)};
    }
};

struct HandkerchiefInApophysis : Transposed<Handkerchief> {
    static constexpr const char* name = "handkerchief";
    static constexpr About about{
        "As `handkerchief` with x and y exchanged, as in the plugin of Apophysis 7X.", "Apophysis"};
    static constexpr u32 meant = in_apophysis;
};

struct Ex : Variation {
    static constexpr const char* name = "ex";
    static constexpr About about{"Folds the plane into crossing lobes.", "flam3"};

    FLAMBEAU_FORMULA {
        const Real a = in.bearing();
        const Real r = in.radius();
        const Real s = sin(a + r);
        const Real c = cos(a - r);
        return in.weight * r * Vec2<Real>{s * s * s + c * c * c, s * s * s - c * c * c};
    }
};

struct ExInApophysis : Transposed<Ex> {
    static constexpr const char* name = "ex";
    static constexpr About about{"As `ex` with x and y exchanged, as in the plugin of Apophysis 7X.",
                                 "Apophysis"};
    static constexpr u32 meant = in_apophysis;
};

struct Diamond : GuardedBeyondFlam3 {
    static constexpr const char* name = "diamond";
    static constexpr About about{"Folds the plane into a diamond.", "flam3"};
    static constexpr u32 traits = weights_z_in_apophysis;

    FLAMBEAU_FORMULA {
        const Real r = in.radius() + in.constants[0];
        const SinCos<Real> turn = sincos(r);
        return in.weight / r * Vec2<Real>{in.x * turn.cos, in.y * turn.sin};
    }
};

}  // namespace flambeau::variations
