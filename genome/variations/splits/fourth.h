// A different variation in each quadrant.
#pragma once

#include "genome/variations/radial/loonie.h"
#include "genome/variations/shared/functions.h"
#include "genome/variations/splits/lazysusan.h"

namespace flambeau::variations {

struct Fourth : Variation {
    static constexpr const char* name = "fourth";
    static constexpr About about{
        "Applies `spherical`, `lazysusan`, `linear` and `loonie`, one to a quadrant.", "guagapunyaimel"};
    static constexpr Parameter parameters[] = {
        {"spin", pi<double>, real(0, two_pi<double>), cyclic(0, two_pi<double>)},
        {"space", 0, real(-1, 1)},
        {"twist", 0, real(-2, 2)},
        {"x", 0, real(-1, 1)},
        {"y", 0, real(-1, 1)}};
    static constexpr Setting jwildfire_defaults[] = {{"space", 0.1}, {"twist", 0.2}, {"x", 0.3}, {"y", 0.12}};

    FLAMBEAU_FORMULA {
        const Vec2<Real> linear = in.weight * in.point();
        const Vec2<Real> lower = choose(in.y < 0, Loonie::guarded(in, least_guard<Real>), linear);
        const Vec2<Real> right = choose(in.y > 0, 1 / in.radius_squared() * linear, lower);
        const Vec2<Real> left = choose(min(-in.x, in.y) > 0, Lazysusan::apply(in), linear);
        return choose(in.x > 0, right, left);
    }
};

}  // namespace flambeau::variations
