// Waves of a tangent, which crowd together without limit.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

struct Popcorn2 : Variation {
    static constexpr const char* name = "popcorn2";
    static constexpr About about{
        "Roughens the plane with the sine of a tangent, of a chosen strength and frequency.", "flam3"};
    static constexpr Parameter parameters[] = {
        {"x", 0, real(0, 0.2)}, {"y", 0, real(0, 0.2)}, {"c", 0, real(0, 5)}};
    static constexpr Setting jwildfire_defaults[] = {{"x", 1}, {"y", 0.5}, {"c", 1.5}};
    static constexpr Setting fractorium_defaults[] = {{"x", 0.1}, {"y", 0.1}, {"c", 3}};

    FLAMBEAU_FORMULA {
        const auto [x, y, frequency] = take<3>(in).all;
        return in.weight *
               Vec2<Real>{in.x + x * sin(tan(in.y * frequency)), in.y + y * sin(tan(in.x * frequency))};
    }
};

struct Popcorn : Variation {
    static constexpr const char* name = "popcorn";
    static constexpr About about{
        "Roughens the plane with the sine of a tangent, whose strength is the xform's offset.", "flam3"};

    static auto prepare(const Setup& setup) { return Values{setup.affine.ox, setup.affine.oy, 3.0}; }

    FLAMBEAU_FORMULA { return Popcorn2::apply(in); }
};

}  // namespace flambeau::variations
