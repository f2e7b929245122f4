// Changes between Cartesian and polar coordinates.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/step_state.h"

namespace flambeau::variations {

struct Polar : Variation {
    static constexpr const char* name = "polar";
    static constexpr About about{
        "Unrolls the plane into a strip, with the angle along x and the radius along y.", "flam3"};
    static constexpr u32 traits = has_hole;
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return in.weight * Vec2<Real>{in.bearing() * inv_pi<Real>, in.radius() - 1}; }
};

struct Polar2 : Variation {
    static constexpr const char* name = "polar2";
    static constexpr About about{"Unrolls the plane into a strip, with the logarithm of the radius along y.",
                                 "flam3"};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        return in.weight * inv_pi<Real> * Vec2<Real>{in.bearing(), log(in.radius_squared()) / 2};
    }
};

struct PostPolar2InApophysis : Variation {
    static constexpr const char* name = "post_polar2";
    static constexpr About about{"Applies `polar2` last, and takes the angle after y has been replaced.",
                                 "Apophysis"};
    static constexpr Stage stage = Stage::post;
    static constexpr u32 meant = in_apophysis;

    FLAMBEAU_FORMULA {
        const Real y = Polar2::apply(in).y;
        return {in.weight * inv_pi<Real> * atan2(in.x, y), y};
    }
};

struct Invpolar : Variation {
    static constexpr const char* name = "invpolar";
    static constexpr About about{"Rolls a strip into a disc, which undoes `polar`.", "JWildfire"};

    FLAMBEAU_FORMULA { return swapped(from_polar(in.weight * (1 + in.y), pi<Real> * in.x)); }
};

struct Unpolar : Variation {
    static constexpr const char* name = "unpolar";
    static constexpr About about{"Takes x as an angle and y as the logarithm of a radius.", "Fractorium"};

    FLAMBEAU_FORMULA { return swapped(from_polar(in.weight / two_pi<Real> * exp(in.y), in.x)); }
};

/// Unrolls the plane into a strip. A post step unrolls the point that entered the regular steps.
template <bool IsSpherical>
struct Panorama : Variation {
    static constexpr u32 uses = uses_entry;

    FLAMBEAU_FORMULA {
        const Vec2<Real> p = entry_point(in).xy();
        const Real distance = IsSpherical ? sqrt(in.radius_squared() + 1) : in.radius() + 1;
        return in.weight * Vec2<Real>{inv_pi<Real> * atan2(p.x, p.y), length(p) / distance - Real(0.5)};
    }
};

struct Panorama1 : Panorama<true> {
    static constexpr const char* name = "panorama1";
    static constexpr About about{
        "Unrolls the plane into a strip of bounded height, as seen from inside a sphere.",
        "Tatyana Zabanova"};
};

struct Panorama2 : Panorama<false> {
    static constexpr const char* name = "panorama2";
    static constexpr About about{"Unrolls the plane into a strip, whose height r / (r + 1) is bounded.",
                                 "Tatyana Zabanova"};
};

struct Curvature : Variation {
    static constexpr const char* name = "curvature";
    static constexpr About about{"Puts the inverse of the radius along x, and the angle along y.",
                                 "Fractorium"};

    FLAMBEAU_FORMULA { return {in.weight / nonzero(in.radius()), in.angle()}; }
};

struct Gamma : Variation {
    static constexpr const char* name = "gamma";
    static constexpr About about{
        "Puts the logarithm of the radius's gamma function along x, and the angle along y.", "zephyrtronium"};

    FLAMBEAU_FORMULA {
        // Stirling's series is within 4e-8 from 4 up, and the recurrence comes back down.
        constexpr auto log_of_sqrt_two_pi = Real(0.91893853320467274);
        const Real r = in.radius();
        const Real raised = r + 4;
        const Real t = 1 / raised;
        const Real series = t * (Real(1.0 / 12) + t * t * (t * t * Real(1.0 / 1260) - Real(1.0 / 360)));
        const Real stirling = (raised - Real(0.5)) * log(raised) - raised + log_of_sqrt_two_pi + series;
        return in.weight * Vec2<Real>{stirling - log(r * (r + 1) * (r + 2) * (r + 3)), in.angle()};
    }
};

}  // namespace flambeau::variations
