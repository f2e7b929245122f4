// Variations that cut the plane into rings about the origin.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Rings : Variation {
    static constexpr const char* name = "rings";
    static constexpr About about{"Cuts the plane into rings, whose width comes from the xform's offset.",
                                 "flam3"};
    static constexpr u32 traits = pads_with_axes_exchanged;

    static auto prepare(const Setup& setup) {
        return Values{square(setup.affine.ox) + epsilon<double>, setup.guard(0)};
    }

    FLAMBEAU_FORMULA {
        const auto [gap, guard] = take<2>(in).all;
        const Real r = in.radius() + guard;
        return in.weight * (fmod(r + gap, 2 * gap) - gap + r * (1 - gap)) / r * swapped(in.point());
    }
};

struct RingsInJwildfire : Rings {
    static constexpr const char* name = "rings";
    static constexpr About about{"As `rings`, but the weight has no effect.", "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
    static constexpr u32 traits = acts_without_weight;

    FLAMBEAU_FORMULA {
        return Rings::apply(Input<Real, Random>{in.x, in.y, in.z, 1, in.constants, in.random, in.state});
    }
};

struct Rings2 : Variation {
    static constexpr const char* name = "rings2";
    static constexpr About about{"Cuts the plane into rings of a chosen width.", "flam3"};
    static constexpr Setting flam3_identity[] = {{"val", 0}};
    static constexpr Parameter parameters[] = {{"val", 0, real(0.1, 2)}};
    static constexpr bool weights_z = true;
    static constexpr Setting jwildfire_defaults[] = {{"val", 0.01}};
    static constexpr Setting fractorium_defaults[] = {{"val", 1}};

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

namespace swirls {

/// Turns the point by one of two angles, in alternate bands of `level`. The constants are the angles and the
/// width of a pair of bands.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> banded(const Input<Real, Random>& in, Real level) {
    const auto [even, odd, size] = take<3>(in).all;
    const Real place = fmod(level < 0 ? size / 2 - level : level, size);
    return rotated(in.point(), place < size / 2 ? even : odd);
}

inline constexpr Parameter even_turn{"even", 0, real(0, two_pi<double>), cyclic(0, two_pi<double>)};
inline constexpr Parameter odd_turn{"odd", 0, real(0, two_pi<double>), cyclic(0, two_pi<double>)};
inline constexpr Parameter band_size{"size", 1, real(0.3, 2), at_least(0x1p-52)};

}  // namespace swirls

struct Target : Variation {
    static constexpr const char* name = "target";
    static constexpr About about{"Turns alternate rings by different angles. The weight has no effect.",
                                 "Michael Faber"};
    static constexpr Parameter parameters[] = {swirls::even_turn, swirls::odd_turn, swirls::band_size};
    static constexpr u32 traits = acts_without_weight;

    FLAMBEAU_FORMULA { return swirls::banded(in, log(in.radius_squared()) / 2); }
};

struct Target0 : Variation {
    static constexpr const char* name = "target0";
    static constexpr About about{"Turns alternate rings by different angles, and scales them by the weight.",
                                 "Fractorium"};
    static constexpr Parameter parameters[] = {
        swirls::even_turn, swirls::odd_turn, {"size", 0, real(0.3, 2), at_least(0)}};

    FLAMBEAU_FORMULA { return in.weight * Target::apply(in); }
};

struct Target2 : Variation {
    static constexpr const char* name = "target2";
    static constexpr About about{"Turns alternate spiral arms by different angles.", "Fractorium"};
    static constexpr Parameter parameters[] = {
        swirls::even_turn, swirls::odd_turn, swirls::band_size, {"thightness tightness", 0, real(-2, 2)}};

    FLAMBEAU_FORMULA {
        const Real level = in.constants[3] * log(in.radius_squared()) / 2 + inv_pi<Real> * in.angle() + 1;
        return in.weight * swirls::banded(in, level);
    }
};

}  // namespace flambeau::variations
