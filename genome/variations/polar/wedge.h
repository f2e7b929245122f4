// Variations that open gaps between sectors.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

/// Squeezes the circle to make room for `count` gaps, each `gap` wide.
template <class Real>
FLAMBEAU_INLINE Real open_wedges(Real angle, Real gap, Real count) {
    const Real per_radian = count * (inv_pi<Real> / 2);
    return angle * (1 - gap * per_radian) + gap * floor(angle * per_radian + Real(0.5));
}

template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> wedge_at(const Input<Real, Random>& in, Real radius) {
    const auto [gap, hole, count, swirl] = take<4>(in).all;
    return from_polar(in.weight * (radius + hole), open_wedges(in.angle() + swirl * radius, gap, count));
}

struct Wedge : Variation {
    static constexpr const char* name = "wedge";
    static constexpr About about{"Opens wedge-shaped gaps, with a hole and a swirl.", "flam3"};
    static constexpr Parameter parameters[] = {{"angle", 0, real(0, pi<double>)},
                                               {"hole", 0, real(-0.5, 0.5)},
                                               {"count", 1, whole(1, 5)},
                                               {"swirl", 0, real(0, 1)}};
    static constexpr bool weights_z = true;
    static constexpr Setting jwildfire_defaults[] = {{"angle", pi<double> / 2}, {"swirl", 0.1}};
    static constexpr Setting fractorium_defaults[] = {{"angle", pi<double> / 2}, {"count", 2}};

    FLAMBEAU_FORMULA { return wedge_at(in, in.radius()); }
};

struct WedgeSph : Variation {
    static constexpr const char* name = "wedge_sph";
    static constexpr About about{"Inverts the plane, and then opens wedge-shaped gaps.", "flam3"};
    static constexpr u32 traits = has_hole;
    static constexpr Parameter parameters[] = {{"angle", 0, real(0, pi<double>)},
                                               {"hole", 0, real(-0.5, 0.5)},
                                               {"count", 1, whole(1, 5)},
                                               {"swirl", 0, real(0, 1)}};
    static constexpr Setting jwildfire_defaults[] = {
        {"angle", 0.2}, {"hole", 0.2}, {"count", 2}, {"swirl", 0.3}};
    static constexpr Setting fractorium_defaults[] = {{"angle", pi<double> / 2}, {"count", 2}};

    static auto prepare(const Setup& setup) {
        const auto [gap, hole, count, swirl] = take<4>(setup).all;
        return Values{gap, hole, count, swirl, setup.guard(epsilon<double>)};
    }

    FLAMBEAU_FORMULA { return wedge_at(in, 1 / (in.radius() + in.constants[4])); }
};

}  // namespace flambeau::variations
