// Curves that run off to infinity, traced by the point's angle.
#pragma once

#include "genome/variations/shared/polygon_geometry.h"

namespace flambeau::variations {

struct Conic : Variation {
    static constexpr const char* name = "conic";
    static constexpr About about{"Fills an ellipse, a parabola or a hyperbola.", "flam3"};
    static constexpr Parameter parameters[] = {{"eccentricity", 1, real(0, 1)}, {"holes", 0, real(0, 1)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [eccentricity, holes] = take<2>(setup).all;
        return Values{eccentricity, holes, setup.guard(0)};
    }

    FLAMBEAU_FORMULA {
        const auto [eccentricity, holes, guard] = take<3>(in).all;
        // radius + run, in a form that does not cancel when run is negative.
        const Real run = eccentricity * in.x;
        const Real apart = in.radius() + abs(run);
        const Real divisor =
            run < 0 ? (square(in.y) + (1 - square(eccentricity)) * square(in.x)) / apart : apart;
        return in.weight * (in.random() - holes) * eccentricity / (divisor + guard) * in.point();
    }
};

struct Epispiral : Variation {
    static constexpr const char* name = "epispiral";
    static constexpr About about{
        "Draws the curve r = 1 / cos(n a), filled at random unless the thickness is 0.", "cyberxaos"};
    static constexpr Parameter parameters[] = {
        {"n", 6, whole(2, 8)}, {"thickness", 0, real(0, 1)}, {"holes", 1, real(0, 1.5)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [n, thickness, holes] = take<3>(setup).all;
        return Values{n, thickness, holes, thickness == 0 ? 1.0 : 0.0};
    }

    FLAMBEAU_FORMULA {
        const auto [n, thickness, holes, size] = take<4>(in).all;
        const Real radius = (size + thickness * in.random()) / cos(n * in.angle()) - holes;
        return polygons::at_radius(in.point(), in.weight * radius);
    }
};

struct EpispiralInApophysis : Epispiral {
    static constexpr const char* name = "epispiral";
    static constexpr About about{"As `epispiral`, but with no thickness it is only a circle.", "Apophysis"};
    static constexpr u32 meant = in_apophysis;

    static auto prepare(const Setup& setup) {
        const auto [n, thickness, holes] = take<3>(setup).all;
        return Values{n, thickness, holes, 0.0};
    }
};

struct EpispiralWf : Variation {
    static constexpr const char* name = "epispiral_wf";
    static constexpr About about{"Draws the curve r = 1 / (2 cos(n a)), with the angle from the y axis.",
                                 "JWildfire"};
    static constexpr const char* aliases = "t_epispiral";
    static constexpr Parameter parameters[] = {{"waves", 4, whole(2, 9)}};

    FLAMBEAU_FORMULA {
        const auto [waves] = take<1>(in).all;
        const Real bearing = in.bearing();
        const Real wave = cos(waves * bearing);
        return swapped(from_polar(wave == 0 ? Real(0) : in.weight / (2 * wave), bearing));
    }
};

}  // namespace flambeau::variations
