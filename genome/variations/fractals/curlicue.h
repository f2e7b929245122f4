// The curlicue fractal, which is the path of the partial sums of exp(i pi s n (n - 1)).
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/table.h"

namespace flambeau::variations {

/// The seed chooses s. JWildfire's path grows for as long as a thread draws, where this has a fixed length.
struct Curliecue2 : Variation {
    static constexpr const char* name = "curliecue2";
    static constexpr About about{"Draws a path that turns ever faster, and so winds into curls of curls.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {
        {"seed", 1000, whole(0, 9999), truncated(-0x1p31, 0x1p31 - 1)}};
    static constexpr int draws = 2;
    static constexpr bool is_scalar = true;

    static constexpr int stations = 1 << 18;
    static constexpr int steps_between_stations = 16;
    static constexpr double stride = 0.001;

    /// The table has an x, a y, a heading and a rate of turn for each station. The one constant is s.
    static void build(TableBuilder& builder);

    FLAMBEAU_FORMULA {
        const auto [acceleration] = take_built<1>(in).all;
        const float* const station = table_of(in) + 4 * min(to_int(stations * in.random()), stations - 1);
        const int last = to_int(steps_between_stations * in.random());
        Vec2<Real> p{Real(station[0]), Real(station[1])};
        for (int i = 0; i <= last && i < steps_between_stations; ++i) {
            const Real turns =
                Real(station[2]) + Real(i) * (Real(station[3]) + Real(i - 1) * acceleration / 2);
            p = p + from_polar(Real(stride), two_pi<Real> * turns);
        }
        return in.weight * p;
    }
};

}  // namespace flambeau::variations
