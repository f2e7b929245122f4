// Variations that turn a point by an angle that depends on its radius.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Swirl : Variation {
    static constexpr const char* name = "swirl";
    static constexpr About about{"Twists the plane by the square of the radius.", "flam3"};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const SinCos<Real> turn = sincos(in.radius_squared());
        return in.weight * Vec2<Real>{turn.sin * in.x - turn.cos * in.y, turn.cos * in.x + turn.sin * in.y};
    }
};

struct Swirl2 : Variation {
    static constexpr const char* name = "swirl2";
    static constexpr About about{
        "Twists the plane about any centre, by the scaled square of the distance from it.",
        "A plugin of Apophysis"};
    static constexpr Parameter parameters[] = {{"twistamount", 0.5, real(-1, 1)},
                                               {"radius", 1, real(0.3, 2)},
                                               {"centerx", 0, real(-1, 1)},
                                               {"centery", 0, real(-1, 1)}};
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [twist, radius, x, y] = take<4>(setup).all;
        return Values{pi<double> * twist, sqrt(radius), x, y};
    }

    FLAMBEAU_FORMULA {
        const auto [twist, scale, x, y] = take<4>(in).all;
        const Vec2<Real> centre{x, y};
        const Vec2<Real> p = scale * (in.point() - centre);
        return in.weight * (centre + rotated(p, twist * dot(p, p)));
    }
};

struct Swirl3 : Variation {
    static constexpr const char* name = "swirl3";
    static constexpr About about{"Twists the plane into a logarithmic spiral.", "zy0rg"};
    static constexpr Parameter parameters[] = {{"shift", 0.5, real(-3, 3)}};

    FLAMBEAU_FORMULA {
        return in.weight * rotated(in.point(), in.constants[0] * log(in.radius_squared()) / 2);
    }
};

struct Swirl3r : Variation {
    static constexpr const char* name = "swirl3r";
    static constexpr About about{"Twists the ring between two radii into a logarithmic spiral.", "zy0rg"};
    static constexpr Parameter parameters[] = {{"shift", 0.5, real(-3, 3)},
                                               {"min", 0.5, real(0.1, 0.8), at_least(0)},
                                               {"max", 1, real(0.8, 2), at_least(0)}};

    FLAMBEAU_FORMULA {
        const auto [twist, a, b] = take<3>(in).all;
        const Real radius = clamp(in.radius(), min(a, b), max(a, b));
        return in.weight * rotated(in.point(), twist * log(radius == 0 ? Real(1) : radius));
    }
};

struct Whorl : Variation {
    static constexpr const char* name = "whorl";
    static constexpr About about{"Twists the inside and the outside of a circle, without limit at its rim.",
                                 "flam3"};
    static constexpr Parameter parameters[] = {{"inside", 0, real(0, 1)}, {"outside", 0, real(0, 1)}};
    static constexpr Setting jwildfire_defaults[] = {{"inside", 0.1}, {"outside", 0.2}};
    static constexpr Setting fractorium_defaults[] = {{"inside", 1}, {"outside", 1}};

    FLAMBEAU_FORMULA {
        const auto [inside, outside] = take<2>(in).all;
        const Real r = in.radius();
        return product(from_polar(in.weight, (r < in.weight ? inside : outside) / (in.weight - r)),
                       in.point());
    }
};

}  // namespace flambeau::variations
