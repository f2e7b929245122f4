// Variations that repeat or shuffle sectors of the plane.
#pragma once

#include "genome/variations/functions.h"

namespace flambeau::variations {

/// Rolls the contents of each sector round within it, the opposite way to its neighbours'.
struct Collideoscope : Variation {
    static constexpr const char* name = "collideoscope";
    static constexpr Parameter parameters[] = {{"a", 0, real(0, 1)}, {"num", 1, whole(1, 8), not_zero()}};

    FLAMBEAU_FORMULA {
        const auto [roll, count] = take<2>(in).all;
        const Real angle = in.angle();
        const Real sectors = abs(angle) * inv_pi<Real> * count;
        const Real first = trunc(sectors);
        const Real rolled = first + fmod(sectors + (is_odd(first) ? -roll : roll), Real(1));
        return from_polar(in.weight * in.radius(), side(angle) * pi<Real> / count * rolled);
    }
};

/// Turns the plane and pulls its halves apart. The weight has no effect.
struct Kaleidoscope : Variation {
    static constexpr const char* name = "Kaleidoscope";
    static constexpr Parameter parameters[] = {{"pull", 0, real(-0.5, 0.5)},
                                               {"rotate", 1, real(0.3, 1.2)},
                                               {"line_up", 1, real(-1, 1)},
                                               {"x", 0, real(-0.5, 0.5)},
                                               {"y", 0, real(-0.5, 0.5)}};

    static Values<double, 5> constants(const Setup& setup, double angle) {
        const auto [pull, rotate, line_up, x, y] = take<5>(setup).all;
        return {rotate * cos(angle), sin(angle), line_up + x, pull + line_up + y, -(pull + line_up)};
    }

    static auto prepare(const Setup& setup) { return constants(setup, 45 * degree<double>); }

    FLAMBEAU_FORMULA {
        const auto [turn_x, turn_y, across, upper, lower] = take<5>(in).all;
        return product(in.point(), Vec2<Real>{turn_x, turn_y}) + Vec2<Real>{across, in.y > 0 ? upper : lower};
    }
};

/// Its turn is of 45 radians.
struct KaleidoscopeInJwildfire : Kaleidoscope {
    static constexpr const char* name = "Kaleidoscope";
    static constexpr u32 meant = in_jwildfire | in_apophysis;

    static auto prepare(const Setup& setup) { return constants(setup, 45); }
};

struct PointSymmetry : Variation {
    static constexpr const char* name = "point_symmetry";
    static constexpr Parameter parameters[] = {{"centre_x", 0.15, real(-0.5, 0.5)},
                                               {"centre_y", 0.5, real(-0.5, 0.5)},
                                               {"order", 3, whole(2, 8), not_zero()}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [x, y, order] = take<3>(in).all;
        const Vec2<Real> centre{x, y};
        const Real angle = -two_pi<Real> / order * floor(order * in.random());
        return centre + in.weight * rotated(in.point() - centre, angle);
    }
};

}  // namespace flambeau::variations
