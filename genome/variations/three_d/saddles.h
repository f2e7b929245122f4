// Surfaces that rise along one axis and fall along the other.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Ennepers2 : Variation {
    static constexpr const char* name = "ennepers2";
    static constexpr About about{
        "Bends the plane into a saddle like Enneper's surface, with straight flanks.", "dark-beam"};
    static constexpr Parameter parameters[] = {
        {"a", 1, real(0.5, 1.5)}, {"b", 0.3333, real(0.2, 1)}, {"c", 0.075, real(0, 0.3)}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [a, b, c] = take<3>(in).all;
        const Real rise = (square(a * in.x) - square(b * in.y)) / in.radius_squared();
        return in.weight * Vec3<Real>{in.x * (square(a) - rise - c * sqrt(abs(in.x))),
                                      in.y * (square(b) - rise - c * sqrt(abs(in.y))),
                                      rise * in.radius() / 2};
    }
};

}  // namespace flambeau::variations
