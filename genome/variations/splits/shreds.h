// Variations that shrink the rectangles or sectors of the plane, which leaves gaps between them.
#pragma once

#include "genome/variations/shared/adapters.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace grid {

/// Shrinks each interval between whole numbers toward its end that is nearer to zero.
template <class Real>
FLAMBEAU_INLINE Real shredded(Real v, Real width) {
    return lerp(trunc(v), v, width);
}

}  // namespace grid

struct Shredlin : Variation {
    static constexpr const char* name = "shredlin";
    static constexpr About about{"Shrinks each rectangle of a grid.", "zy0rg"};
    static constexpr Parameter parameters[] = {{"xdistance", 1, real(0.2, 1.5), not_zero()},
                                               {"xwidth", 0.5, real(0.3, 1), between(-1, 1)},
                                               {"ydistance", 1, real(0.2, 1.5), not_zero()},
                                               {"ywidth", 0.5, real(0.3, 1), between(-1, 1)}};
    static constexpr bool weights_z = true;

    template <class Real>
    FLAMBEAU_INLINE static Real along(Real v, Real distance, Real width) {
        return distance * (grid::shredded(v / distance, width) + side(v) * (1 - width) / 2);
    }

    FLAMBEAU_FORMULA {
        const auto [distance_x, width_x, distance_y, width_y] = take<4>(in).all;
        return in.weight * Vec2<Real>{along(in.x, distance_x, width_x), along(in.y, distance_y, width_y)};
    }
};

struct ShredlinInJwildfire : Overwriting<Shredlin> {
    static constexpr const char* name = "shredlin";
    static constexpr About about{"As `shredlin`, but it takes the place of the sum.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

struct Shredrad : Variation {
    static constexpr const char* name = "shredrad";
    static constexpr About about{"Narrows each of `n` sectors, which leaves gaps between them.", "zy0rg"};
    static constexpr Parameter parameters[] = {{"n", 4, whole(2, 12), not_zero()},
                                               {"width", 0.5, real(0.3, 1), between(-1, 1)}};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        const auto [count, width] = take<2>(in).all;
        const Real sector = two_pi<Real> / count;
        const Real place = (in.angle() + 3 * pi<Real>) / sector + Real(0.5);
        return from_polar(-in.weight * in.radius(), sector * (grid::shredded(place, width) - width / 2));
    }
};

}  // namespace flambeau::variations
