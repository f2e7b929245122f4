// Other programs' forms of flam3's variations that work along the axes.
#pragma once

#include "genome/variations/forms.h"
#include "genome/variations/functions.h"
#include "genome/variations/tiling.h"
#include "genome/variations/waves.h"

namespace flambeau::variations {

struct CylinderInJwildfire : Flat<Cylinder> {
    static constexpr const char* name = "cylinder";
    static constexpr u32 meant = in_jwildfire;
};

/// With ripples in z about the origin.
struct Waves2InApophysis : Variation {
    static constexpr const char* name = "waves2";
    static constexpr Parameter parameters[] = {{"scalex", 0, real(0, 1)}, {"scaley", 0, real(0, 1)},
                                               {"freqx", 2, real(0, 6)},  {"freqy", 2, real(0, 6)},
                                               {"scalez", 0, real(0, 1)}, {"freqz", 0, real(0, 6)}};
    static constexpr u32 meant = in_apophysis | in_fractorium;

    FLAMBEAU_SOLID_FORMULA {
        const auto [scale_z, frequency_z] = take_from<2>(in.constants + 4).all;
        return with_z(Waves2::apply(in), in.weight * (in.z + scale_z * sin(in.radius() * frequency_z)));
    }
};

/// The lengths are not squared.
struct CurveInFractorium : Curve {
    static constexpr const char* name = "curve";
    static constexpr u32 meant = in_fractorium;

    static auto prepare(const Setup& setup) {
        const auto [amplitude_x, amplitude_y, length_x, length_y] = take<4>(setup).all;
        return Values{amplitude_x, amplitude_y, -1 / nonzero(length_x), -1 / nonzero(length_y)};
    }
};

/// Each half of the plane also slides along its cut.
struct SplitsInJwildfire : Splits {
    static constexpr const char* name = "splits";
    static constexpr Parameter parameters[] = {{"x", 0.4, real(-1, 1)},    {"y", 0.6, real(-1, 1)},
                                               {"lshear", 0, real(-1, 1)}, {"rshear", 0, real(-1, 1)},
                                               {"ushear", 0, real(-1, 1)}, {"dshear", 0, real(-1, 1)}};
    static constexpr u32 meant = in_jwildfire;

    FLAMBEAU_FORMULA {
        const auto [left, right, up, down] = take_from<4>(in.constants + 2).all;
        return Splits::apply(in) + in.weight * Vec2<Real>{in.y >= 0 ? up : -down, in.x >= 0 ? right : -left};
    }
};

}  // namespace flambeau::variations
