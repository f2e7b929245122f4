// Rays whose length is a function of the radius.
#pragma once

#include "genome/variations/shared/adapters.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Rays : Guarded {
    static constexpr const char* name = "rays";
    static constexpr About about{"Scatters points along rays of random length.", "flam3"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Real length = square(in.weight) * tan(in.weight * in.random() * pi<Real>) /
                            (in.radius_squared() + in.constants[0]);
        return length * Vec2<Real>{cos(in.x), sin(in.y)};
    }
};

namespace radial_rays {

/// The squared radius over each coordinate, times the lengths that `Profile` gives.
template <class Profile>
struct Reciprocal : Variation {
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const Real squared = in.radius_squared();
        const Vec2<Real> lengths = Profile::lengths(squared, in.weight);
        return in.weight * squared * Vec2<Real>{lengths.x / nonzero(in.x), lengths.y / nonzero(in.y)};
    }
};

struct Cotangent {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> lengths(Real squared, Real weight) {
        const Real reach = 1 / nonzero(tan(sqrt(squared))) + weight * square(2 * inv_pi<Real>);
        return {reach, reach};
    }
};

struct Secant {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> lengths(Real squared, Real /*weight*/) {
        const Real reach = Real(0.1) / cos(squared * tan(1 / nonzero(squared)));
        return {reach, reach};
    }
};

struct RootSecant {
    template <class Real>
    FLAMBEAU_INLINE static Vec2<Real> lengths(Real squared, Real /*weight*/) {
        const Real fourth = square(squared);
        const Real reach = Real(0.1) / sqrt(sincos_near(sin(fourth) * sin(1 / nonzero(fourth))).cos);
        const SinCos<Real> turn = sincos(squared);
        return reach * Vec2<Real>{turn.cos, turn.sin / turn.cos};
    }
};

}  // namespace radial_rays

struct Rays1 : Overwriting<radial_rays::Reciprocal<radial_rays::Cotangent>> {
    static constexpr const char* name = "rays1";
    static constexpr About about{
        "Draws rays along the axes, whose length follows the cotangent of the radius.", "Raykoid666"};
    static constexpr const char* aliases = "rays_rk1";
};

struct Rays2 : Overwriting<radial_rays::Reciprocal<radial_rays::Secant>> {
    static constexpr const char* name = "rays2";
    static constexpr About about{"Draws rays along the axes, whose length follows a secant of the radius.",
                                 "Raykoid666"};
    static constexpr const char* aliases = "rays_rk2";
};

struct Rays3 : Overwriting<radial_rays::Reciprocal<radial_rays::RootSecant>> {
    static constexpr const char* name = "rays3";
    static constexpr About about{
        "Draws rays along the axes, with a cosine of the squared radius in x and its tangent in y.",
        "Raykoid666"};
    static constexpr const char* aliases = "rays_rk3";
};

}  // namespace flambeau::variations
