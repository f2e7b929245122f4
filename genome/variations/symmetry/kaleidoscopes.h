// Variations that shuffle sectors or panes of the plane.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Collideoscope : Variation {
    static constexpr const char* name = "collideoscope";
    static constexpr About about{
        "Rolls the contents of each sector round within it, the opposite way to its neighbours'.",
        "Michael Faber"};
    static constexpr Parameter parameters[] = {{"a", 0, real(0, 1)}, {"num", 1, whole(1, 8), not_zero()}};
    static constexpr Setting jwildfire_defaults[] = {{"a", 0.2}};

    FLAMBEAU_FORMULA {
        const auto [roll, count] = take<2>(in).all;
        const Real angle = in.angle();
        const Real sectors = abs(angle) * inv_pi<Real> * count;
        const Real first = trunc(sectors);
        const Real rolled = first + fmod(sectors + (is_odd(first) ? -roll : roll), Real(1));
        return from_polar(in.weight * in.radius(), side(angle) * pi<Real> / count * rolled);
    }
};

struct Kaleidoscope : Variation {
    static constexpr const char* name = "Kaleidoscope";
    static constexpr About about{"Turns the plane and pulls its halves apart. The weight has no effect.",
                                 "Will Evans"};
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

struct KaleidoscopeInJwildfire : Kaleidoscope {
    static constexpr const char* name = "Kaleidoscope";
    static constexpr About about{"As `Kaleidoscope`, but its turn is of 45 radians.",
                                 "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
    static constexpr u32 traits = acts_without_weight;

    static auto prepare(const Setup& setup) { return constants(setup, 45); }
};

struct Rosoni : Variation {
    static constexpr const char* name = "rosoni";
    static constexpr About about{
        "Makes a rose window of `maxiter` overlapping petals. Alternate panes turn by `sweetiter` petals.",
        "dark-beam"};
    static constexpr Parameter parameters[] = {{"maxiter", 25, whole(5, 30), rounded(1, 1024)},
                                               {"sweetiter", 3, whole(0, 6), rounded(0, 1023)},
                                               {"altshapes", 0, whole(0, 1), rounded()},
                                               {"cutoff", 1, real(-1.5, 1.5)},
                                               {"radius", 0.4, real(-0.6, 0.8)},
                                               {"dx", 0.6, real(-0.7, 0.7)},
                                               {"dy", 0, real(-0.3, 0.3)}};
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        const auto [petals, moved, shape, cutoff, radius, x, y] = take<7>(setup).all;
        const Vec2<double> step = from_polar(1.0, two_pi<double> / petals);
        Vec2<double> turn = from_polar(1.0, moved < petals ? two_pi<double> * moved / petals : 0);
        // With no petals to turn by, panes are mirrored instead, or off the axis make a half turn.
        if (moved == 0 && y != 0) turn = {-1, 0};
        const double hand = moved == 0 && y == 0 ? -1 : 1;
        return Values{petals, shape, cutoff, radius, x, y, step.x, step.y, turn.x, turn.y, hand};
    }

    FLAMBEAU_FORMULA {
        const auto [petals, shape, cutoff, radius, x, y, step_x, step_y, turn_x, turn_y, hand] =
            take<11>(in).all;
        Vec2<Real> p = in.point();
        if (!is_in_disc(p, cutoff)) return in.weight * p;
        bool is_moved = x > 0;
        for (int i = to_int(petals); i > 0; --i) {
            const Vec2<Real> offset = p - Vec2<Real>{x, y};
            is_moved = is_moved != (shape == 0 ? is_in_disc(offset, radius) : is_in_lobe(offset, radius));
            p = product(p, Vec2<Real>{step_x, step_y});
        }
        const Vec2<Real> moved = product(Vec2<Real>{in.x, hand * in.y}, Vec2<Real>{turn_x, turn_y});
        return in.weight * choose(is_moved, moved, in.point());
    }

private:
    /// A negative radius makes it a square.
    template <class Real>
    FLAMBEAU_INLINE static bool is_in_disc(Vec2<Real> p, Real radius) {
        return radius < 0 ? max(abs(p.x), abs(p.y)) <= -radius : dot(p, p) <= square(radius);
    }

    /// Half a figure of eight. A negative radius makes it a wedge.
    template <class Real>
    FLAMBEAU_INLINE static bool is_in_lobe(Vec2<Real> p, Real radius) {
        if (radius < 0) return abs(angle_of(p)) <= -pi<Real> * radius;
        return p.x >= 0 && square(p.y) <= square(p.x) * (square(radius) - square(p.x));
    }
};

}  // namespace flambeau::variations
