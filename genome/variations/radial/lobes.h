// Variations that stretch the plane by its angle into lobes and wings.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/polygon_geometry.h"

namespace flambeau::variations {

struct Blob : Variation {
    static constexpr const char* name = "blob";
    static constexpr About about{"Pushes the plane in and out by a wave round the origin.", "flam3"};
    static constexpr Setting flam3_identity[] = {{"low", 1}, {"high", 1}, {"waves", 1}};
    static constexpr Setting cuburn_identity[] = {{"low", 1}, {"high", 1}, {"waves", 1}};
    static constexpr Parameter parameters[] = {
        {"low", 0, real(0.2, 0.7)}, {"high", 1, real(0.8, 1.2)}, {"waves", 1, whole(2, 7)}};
    static constexpr Setting jwildfire_defaults[] = {{"low", 0.3}, {"high", 1.2}, {"waves", 6}};

    FLAMBEAU_FORMULA {
        const auto [low, high, waves] = take<3>(in).all;
        return in.weight * (low + (high - low) * (1 + sin(waves * in.bearing())) / 2) * in.point();
    }
};

struct Blob2 : Variation {
    static constexpr const char* name = "blob2";
    static constexpr About about{"Scales the distance beyond a radius by a power of a wave round the origin.",
                                 "Fractorium"};
    static constexpr Parameter parameters[] = {
        {"mode", 0.5, whole(-1, 1)},      {"n", 1, whole(2, 8)},
        {"radius", 0, real(0, 1)},        {"prescale", 1, real(0.5, 2)},
        {"postscale", 0.5, real(0.3, 1)}, {"symmetry", 0, real(-1, 1), between(-1, 1)},
        {"compensation", 0, real(0, 1)}};
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [mode, waves, radius, exponent, scale, bias, compensation] = take<7>(setup).all;
        const double crest = scale * (mode == 0 ? 1 : mode);
        const double trough = scale * (mode == 0 ? -1 : mode);
        return Values{waves, radius, exponent, bias, 1 / (1 + compensation * abs(bias)), crest, trough};
    }

    FLAMBEAU_FORMULA {
        const auto [waves, radius, exponent, bias, gain, crest, trough] = take<7>(in).all;
        const Real r = in.radius();
        const Real wave = gain * (sin(waves * in.angle()) + bias);
        const Real stretch = (wave < 0 ? trough : crest) * pow(abs(wave), exponent);
        return in.weight * polygons::at_radius(in.point(), r < radius ? r : lerp(radius, r, stretch));
    }
};

struct Butterfly : Guarded {
    static constexpr const char* name = "butterfly";
    static constexpr About about{"Pinches the plane along both axes into four wings.", "flam3"};

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> guarded(const Input<Real, Random>& in, Real guard) {
        constexpr auto scale = Real(1.3029400317411198);  // 4 / sqrt(3 pi)
        const Real y = 2 * in.y;
        return in.weight * scale * sqrt(abs(in.x * in.y) / (guard + square(in.x) + square(y))) *
               Vec2<Real>{in.x, y};
    }

    FLAMBEAU_FORMULA { return guarded(in, in.constants[0]); }
};

struct Power : GuardedBeyondFlam3 {
    static constexpr const char* name = "power";
    static constexpr About about{
        "Raises the radius to a power that depends on the angle, and exchanges x and y.", "flam3"};

    FLAMBEAU_FORMULA {
        const Real r = in.radius() + in.constants[0];
        return in.weight * pow(r, in.x / r) / r * swapped(in.point());
    }
};

}  // namespace flambeau::variations
