// Variations that move a point along its line from the origin, or nearly so.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

struct Linear : Variation {
    static constexpr const char* name = "linear";
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return in.weight * in.point(); }
};

struct Spherical : Guarded {
    static constexpr const char* name = "spherical";
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return in.weight / (in.radius_squared() + in.constants[0]) * in.point(); }
};

struct Eyefish : Variation {
    static constexpr const char* name = "eyefish";
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return 2 * in.weight / (in.radius() + 1) * in.point(); }
};

struct Fisheye : Variation {
    static constexpr const char* name = "fisheye";

    FLAMBEAU_FORMULA { return swapped(Eyefish::apply(in)); }
};

struct Bubble : Variation {
    static constexpr const char* name = "bubble";

    FLAMBEAU_SOLID_FORMULA {
        const Real scale = in.weight / (Real(0.25) * in.radius_squared() + 1);
        return with_z(scale * in.point(), 2 * scale - in.weight);
    }
};

struct Hyperbolic : Variation {
    static constexpr const char* name = "hyperbolic";
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) { return Values{setup.guard(0), setup.guard(epsilon<double>)}; }

    FLAMBEAU_FORMULA {
        const auto [direction_guard, guard] = take<2>(in).all;
        const Real r = in.radius();
        return in.weight / (r + direction_guard) * Vec2<Real>{in.x / (r + guard), in.y * (r + guard)};
    }
};

struct Power : GuardedBeyondFlam3 {
    static constexpr const char* name = "power";

    FLAMBEAU_FORMULA {
        const Real r = in.radius() + in.constants[0];
        return in.weight * pow(r, in.x / r) / r * swapped(in.point());
    }
};

struct Rings : Variation {
    static constexpr const char* name = "rings";

    static auto prepare(const Setup& setup) {
        return Values{square(setup.affine.ox) + epsilon<double>, setup.guard(0)};
    }

    FLAMBEAU_FORMULA {
        const auto [gap, guard] = take<2>(in).all;
        const Real r = in.radius() + guard;
        return in.weight * (fmod(r + gap, 2 * gap) - gap + r * (1 - gap)) / r * swapped(in.point());
    }
};

struct Rings2 : Variation {
    static constexpr const char* name = "rings2";
    static constexpr Parameter parameters[] = {{"val", 0, real(0.1, 2)}};
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [val] = take<1>(setup).all;
        // Only in flam3 does the count of rings overflow for a point in view.
        return Values{square(val) + (setup.guards == Guards::flam3 ? epsilon<double> : 1e-8), setup.guard(0)};
    }

    FLAMBEAU_FORMULA {
        const auto [gap, guard] = take<2>(in).all;
        const Real r = in.radius() + guard;
        // With a tiny gap flam3's count overflows an int, which doubles the radius and adds to it.
        const Real count = (r + gap) / (2 * gap);
        const Real rings = count < Real(0x1p31) ? trunc(count) : Real(-0x1p31);
        return in.weight * (r * (2 - gap) - 2 * gap * rings) / r * in.point();
    }
};

struct Blob : Variation {
    static constexpr const char* name = "blob";
    static constexpr Parameter parameters[] = {
        {"low", 0, real(0.2, 0.7)}, {"high", 1, real(0.8, 1.2)}, {"waves", 1, whole(2, 7)}};

    FLAMBEAU_FORMULA {
        const auto [low, high, waves] = take<3>(in).all;
        return in.weight * (low + (high - low) * (1 + sin(waves * in.bearing())) / 2) * in.point();
    }
};

struct Ngon : Variation {
    static constexpr const char* name = "ngon";
    static constexpr Parameter parameters[] = {{"sides", 5, whole(3, 10)},
                                               {"power", 3, real(1, 4)},
                                               {"circle", 1, real(0, 3)},
                                               {"corners", 2, real(0, 3)}};
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [sides, power, circle, corners] = take<4>(setup).all;
        return Values{two_pi<double> / sides, power / 2, circle, corners, setup.guard(epsilon<double>)};
    }

    FLAMBEAU_FORMULA {
        const auto [sector, exponent, circle, corners, guard] = take<5>(in).all;
        const Real angle = in.angle();
        const Real within = angle - sector * floor(angle / sector);
        const Real from_side = within > sector / 2 ? within - sector : within;
        const Real outline = corners * (1 / (cos(from_side) + epsilon<Real>)-1) + circle;
        return in.weight * outline / (pow(in.radius_squared(), exponent) + guard) * in.point();
    }
};

struct Cross : Guarded {
    static constexpr const char* name = "cross";
    static constexpr const char* aliases = "cross2";
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        return in.weight / sqrt(square((in.x - in.y) * (in.x + in.y)) + in.constants[0]) * in.point();
    }
};

/// Gielis's superformula.
struct SuperShape : Variation {
    static constexpr const char* name = "super_shape";
    static constexpr Parameter parameters[] = {{"rnd", 0, real(0, 1)}, {"m", 0, whole(2, 8)},
                                               {"n1", 1, real(1, 20)}, {"n2", 1, real(1, 20)},
                                               {"n3", 1, real(1, 20)}, {"holes", 0, real(0, 0.2)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [rnd, m, n1, n2, n3, holes] = take<6>(setup).all;
        return Values{rnd, m, n1, n2, n3, holes, setup.guard(0)};
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> scattered(const Input<Real, Random>& in, Real rnd) {
        const auto [m, n1, n2, n3, holes, guard] = take_from<6>(in.constants + 1).all;
        const Real r = in.radius() + guard;
        const SinCos<Real> phase = sincos(m / 4 * in.angle() + pi<Real> / 4);
        const Real outline = pow(pow(abs(phase.cos), n2) + pow(abs(phase.sin), n3), -1 / n1);
        return in.weight * (rnd * in.random() + (1 - rnd) * r - holes) * outline / r * in.point();
    }

    FLAMBEAU_FORMULA { return scattered(in, clamp(in.constants[0], Real(0), Real(1))); }
};

struct Flower : Variation {
    static constexpr const char* name = "flower";
    static constexpr Parameter parameters[] = {{"petals", 0, whole(2, 7)}, {"holes", 0, real(0, 1)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [petals, holes] = take<2>(setup).all;
        return Values{petals, holes, setup.guard(0)};
    }

    FLAMBEAU_FORMULA {
        const auto [petals, holes, guard] = take<3>(in).all;
        return in.weight * (in.random() - holes) * cos(petals * in.angle()) / (in.radius() + guard) *
               in.point();
    }
};

struct Conic : Variation {
    static constexpr const char* name = "conic";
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

struct Loonie : GuardedBeyondFlam3 {
    static constexpr const char* name = "loonie";
    static constexpr bool weights_z = true;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> guarded(const Input<Real, Random>& in, Real guard) {
        const Real ratio = square(in.weight) / (in.radius_squared() + guard);
        return in.weight * (ratio > 1 ? sqrt(ratio - 1) : 1) * in.point();
    }

    FLAMBEAU_FORMULA { return guarded(in, in.constants[0]); }
};

struct Scry : GuardedBeyondFlam3 {
    static constexpr const char* name = "scry";

    FLAMBEAU_FORMULA {
        const Real divisor = in.radius() * (in.radius_squared() + 1 / (in.weight + epsilon<Real>));
        return 1 / (divisor + in.constants[0]) * in.point();
    }
};

struct Butterfly : Guarded {
    static constexpr const char* name = "butterfly";

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> guarded(const Input<Real, Random>& in, Real guard) {
        constexpr auto scale = Real(1.3029400317411198);  // 4 / sqrt(3 pi)
        const Real y = 2 * in.y;
        return in.weight * scale * sqrt(abs(in.x * in.y) / (guard + square(in.x) + square(y))) *
               Vec2<Real>{in.x, y};
    }

    FLAMBEAU_FORMULA { return guarded(in, in.constants[0]); }
};

}  // namespace flambeau::variations
