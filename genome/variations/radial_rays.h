// Rays and lobes whose length is a function of the radius.
#pragma once

#include "genome/variations/forms.h"
#include "genome/variations/functions.h"

namespace flambeau::variations {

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
    static constexpr const char* aliases = "rays_rk1";
};

struct Rays2 : Overwriting<radial_rays::Reciprocal<radial_rays::Secant>> {
    static constexpr const char* name = "rays2";
    static constexpr const char* aliases = "rays_rk2";
};

struct Rays3 : Overwriting<radial_rays::Reciprocal<radial_rays::RootSecant>> {
    static constexpr const char* name = "rays3";
    static constexpr const char* aliases = "rays_rk3";
};

/// The complex square, times a chosen function of the weight over the radius.
struct Excinis : Variation {
    static constexpr const char* name = "excinis";
    static constexpr Parameter parameters[] = {{"lengthscalar", 1, real(0.5, 2)},
                                               {"radiusFunc", 0, whole(0, 4), truncated(0, 4)},
                                               {"eps", 0.1, real(0.05, 0.5)}};

    FLAMBEAU_FORMULA {
        const auto [scale, function, core] = take<3>(in).all;
        const Real radius = scale * in.radius();
        const Real padding = abs(radius) > core ? Real(0) : side(radius) * core;
        const Real ratio = in.weight / nonzero(radius + padding);
        const Real cosine = cos(ratio);
        const Real exponential = exp(ratio);
        const Real logarithm = log(abs(ratio) + abs(padding));
        Real factor = 1 / nonzero(ratio + padding);
        factor = function < 4 ? logarithm : factor;
        factor = function < 3 ? exponential : factor;
        factor = function < 2 ? cosine : factor;
        factor = function < 1 ? ratio : factor;
        return factor * product(in.point(), in.point());
    }
};

}  // namespace flambeau::variations
