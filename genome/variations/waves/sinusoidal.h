// Warps made of trigonometric functions of the coordinates.
#pragma once

#include "genome/variations/shared/adapters.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Sinusoidal : Variation {
    static constexpr const char* name = "sinusoidal";
    static constexpr About about{"Takes the sine of each coordinate, which folds the plane into a square.",
                                 "flam3"};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{sin(in.x), sin(in.y)}; }
};

struct Cylinder : Variation {
    static constexpr const char* name = "cylinder";
    static constexpr About about{"Wraps the plane round an upright cylinder.", "flam3"};
    static constexpr u32 traits = old_3d;

    FLAMBEAU_SOLID_FORMULA {
        const SinCos<Real> turn = sincos(in.x);
        return in.weight * Vec3<Real>{turn.sin, in.y, turn.cos};
    }
};

struct CylinderInJwildfire : Flat<Cylinder> {
    static constexpr const char* name = "cylinder";
    static constexpr About about{"As `cylinder`, but it makes no z.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
};

struct Tangent : Variation {
    static constexpr const char* name = "tangent";
    static constexpr About about{
        "Divides the sine of each coordinate by the cosine of y, which throws out arms.", "flam3"};

    FLAMBEAU_FORMULA {
        const SinCos<Real> y = sincos(in.y);
        return in.weight / y.cos * Vec2<Real>{sin(in.x), y.sin};
    }
};

struct Secant2 : Variation {
    static constexpr const char* name = "secant2";
    static constexpr About about{"Keeps x, and takes y from the secant of the radius.", "flam3"};

    FLAMBEAU_FORMULA {
        const Real c = cos(in.weight * in.radius());
        return in.weight * Vec2<Real>{in.x, 1 / c - copysign(Real(1), c)};
    }
};

struct Petal : Variation {
    static constexpr const char* name = "petal";
    static constexpr About about{"Folds the plane into petals, by cubes of sines and cosines.", "Raykoid666"};

    FLAMBEAU_FORMULA {
        const SinCos<Real> turn = sincos(in.x);
        const Vec2<Real> p = cos(in.y) * Vec2<Real>{turn.cos, turn.sin};
        return in.weight * turn.cos * Vec2<Real>{p.x * p.x * p.x, p.y * p.y * p.y};
    }
};

struct Rippled : Variation {
    static constexpr const char* name = "rippled";
    static constexpr About about{
        "Scales y by a ripple of the squared radius, and draws x in near the origin.", "Raykoid666"};

    FLAMBEAU_FORMULA {
        return in.weight * Vec2<Real>{in.x * tanh(in.radius_squared()), in.y * cos(in.radius_squared())};
    }
};

struct Tancos : Variation {
    static constexpr const char* name = "tancos";
    static constexpr About about{"Divides `rippled` by half the squared radius.", "Raykoid666"};

    FLAMBEAU_FORMULA { return 2 / nonzero(in.radius_squared()) * Rippled::apply(in); }
};

struct Sintrange : Variation {
    static constexpr const char* name = "sintrange";
    static constexpr About about{"Multiplies each coordinate's sine by its square plus a dome.", "Ffey"};
    static constexpr Parameter parameters[] = {{"w", 1, real(0, 2)}};

    FLAMBEAU_FORMULA {
        const Real dome = in.constants[0] * (1 - in.radius_squared());
        return in.weight * Vec2<Real>{sin(in.x) * (square(in.x) + dome), sin(in.y) * (square(in.y) + dome)};
    }
};

struct SintrangeInJwildfire : Overwriting<Sintrange> {
    static constexpr const char* name = "sintrange";
    static constexpr About about{"As `sintrange`, but it takes the place of the sum.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
};

}  // namespace flambeau::variations
