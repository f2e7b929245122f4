// Variations that turn a disc inside out.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

struct Loonie : GuardedBeyondFlam3 {
    static constexpr const char* name = "loonie";
    static constexpr About about{"Turns the inside of a disc inside out, and leaves the rest.", "flam3"};
    static constexpr bool weights_z = true;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> guarded(const Input<Real, Random>& in, Real guard) {
        const Real ratio = square(in.weight) / (in.radius_squared() + guard);
        return in.weight * (ratio > 1 ? sqrt(ratio - 1) : 1) * in.point();
    }

    FLAMBEAU_FORMULA { return guarded(in, in.constants[0]); }
};

struct Loonie3 : Variation {
    static constexpr const char* name = "loonie3";
    static constexpr About about{"Turns a disc that touches the origin inside out, and leaves the rest.",
                                 "Fractorium"};

    FLAMBEAU_FORMULA {
        const Real ratio = abs(in.weight) * in.x / in.radius_squared();
        return in.weight * (ratio > 1 ? sqrt((ratio - 1) * (ratio + 1)) : 1) * in.point();
    }
};

struct Scry : GuardedBeyondFlam3 {
    static constexpr const char* name = "scry";
    static constexpr About about{"Turns the plane inside out into a ball, like a crystal.", "flam3"};
    static constexpr u32 traits = weights_z_in_apophysis;

    FLAMBEAU_FORMULA {
        const Real divisor = in.radius() * (in.radius_squared() + 1 / (in.weight + epsilon<Real>));
        return 1 / (divisor + in.constants[0]) * in.point();
    }
};

}  // namespace flambeau::variations
