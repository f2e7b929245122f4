// Variations that cut the plane into sectors and move them.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// The bearing, moved half a blade one way or the other.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> fan_out(const Input<Real, Random>& in) {
    const auto [blade, offset] = take<2>(in).all;
    const Real a = in.bearing();
    return from_polar(in.weight * in.radius(),
                      a + (fmod(a + offset, blade) > blade / 2 ? -blade : blade) / 2);
}

inline Values<double, 2> fan_constants(double x, double y) {
    return {pi<double> * (square(x) + epsilon<double>), y};
}

struct Fan : Variation {
    static constexpr const char* name = "fan";
    static constexpr About about{"Swaps neighbouring sectors, whose width comes from the xform's offset.",
                                 "flam3"};
    static constexpr u32 traits = pads_with_axes_exchanged;

    static auto prepare(const Setup& setup) { return fan_constants(setup.affine.ox, setup.affine.oy); }

    FLAMBEAU_FORMULA { return fan_out(in); }
};

struct Fan2 : Variation {
    static constexpr const char* name = "fan2";
    static constexpr About about{"Swaps neighbouring sectors of a chosen width.", "flam3"};
    static constexpr Setting flam3_identity[] = {{"x", 0}, {"y", 0}};
    static constexpr Setting cuburn_identity[] = {{"x", 0}, {"y", 0}};
    static constexpr Parameter parameters[] = {{"x", 0, real(-1, 1)}, {"y", 0, real(-1, 1)}};
    static constexpr bool weights_z = true;
    static constexpr Setting jwildfire_defaults[] = {{"x", 0.5}, {"y", 1.2}};

    static auto prepare(const Setup& setup) {
        const auto [x, y] = take<2>(setup).all;
        return fan_constants(x, y);
    }

    FLAMBEAU_FORMULA { return swapped(fan_out(in)); }
};

struct Fan2InApophysis : Fan2 {
    static constexpr const char* name = "fan2";
    static constexpr About about{"As `fan2` with x and y exchanged.", "Apophysis and Fractorium"};
    static constexpr Parameter parameters[] = {{"x", sqrt2<double> / 2, real(-1, 1)},
                                               {"y", -sqrt2<double> / 2, real(-1, 1)}};
    static constexpr u32 meant = in_apophysis | in_fractorium;
    static constexpr Setting fractorium_defaults[] = {{"x", 0}, {"y", 0}};

    FLAMBEAU_FORMULA { return fan_out(in); }
};

struct Spligon : Variation {
    static constexpr const char* name = "spligon";
    static constexpr About about{"Pushes a number of sectors apart.", "dark-beam"};
    static constexpr Parameter parameters[] = {
        {"sides", 3, whole(3, 8)}, {"r", 1, real(0.1, 1)}, {"i", 1, real(-2, 2)}};

    static auto prepare(const Setup& setup) {
        const auto [sides, distance, skew] = take<3>(setup).all;
        return Values{two_pi<double> / (abs(sides) < 0.5 ? 1 : sides), distance, skew / 4};
    }

    FLAMBEAU_FORMULA {
        const auto [sector, distance, skew] = take<3>(in).all;
        return in.weight * (in.point() + from_polar(distance, sector * (floor(in.angle() / sector) - skew)));
    }
};

}  // namespace flambeau::variations
