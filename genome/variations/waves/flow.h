// A flow through a street of vortices.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// `flowVel` is the number of steps, and `time` moves the vortices along. `randomize` has no effect.
struct Vortex : Variation {
    static constexpr const char* name = "vortex";
    static constexpr About about{
        "Carries the plane along the flow of two rows of vortices that turn opposite ways.", "Jesus Sosa"};
    static constexpr int most_steps = 50;
    static constexpr Parameter parameters[] = {{"randomize", 0, whole(0, 0)},
                                               {"time", 0, real(0, 10)},
                                               {"flowVel", 20, whole(5, 25), truncated(1, most_steps)},
                                               {"zoom", 4, real(2, 8), between(0, 9)},
                                               {"UpDown", 0, real(-0.5, 0.5)},
                                               {"vSep", 0.6, real(0.3, 1.5)},
                                               {"v_viDistance", 4, real(2, 5)},
                                               {"vDiameter", 1, real(0.3, 1.2)}};
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const auto [time, steps, zoom, lift, gap, pitch, strength] = take_from<7>(in.constants + 1).all;
        const Real first = wrap(time, Real(10)) - 20;
        Vec2<Real> p{in.x, in.y + lift};
        for (int i = 0; i < most_steps && Real(i) < steps; ++i) {
            Vec2<Real> flow{0, 0};
            for (int vortex = 0; vortex < 30; ++vortex) {
                const Real way = vortex % 2 == 0 ? 1 : -1;
                const Vec2<Real> offset =
                    (10 - zoom) * p - Vec2<Real>{first + Real(vortex) * pitch, way * gap};
                flow = flow + way / (dot(offset, offset) + Real(0.05)) * Vec2<Real>{offset.y, -offset.x};
            }
            p = p - Real(0.03) * strength * flow;
        }
        return in.weight * p;
    }
};

}  // namespace flambeau::variations
