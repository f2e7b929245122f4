// A blur that fills a rectangle.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct PreRectWf : Variation {
    static constexpr const char* name = "pre_rect_wf";
    static constexpr About about{"Replaces the point with a random one of a rectangle first.", "JWildfire"};
    static constexpr Parameter parameters[] = {{"x0", -0.5, real(-1, 0)},
                                               {"x1", 0.5, real(0, 1)},
                                               {"y0", -0.5, real(-1, 0)},
                                               {"y1", 0.5, real(0, 1)}};
    static constexpr int draws = 2;
    static constexpr Stage stage = Stage::pre;

    FLAMBEAU_FORMULA {
        const auto [left, right, bottom, top] = take<4>(in).all;
        return in.weight * Vec2<Real>{lerp(left, right, in.random()), lerp(bottom, top, in.random())};
    }
};

}  // namespace flambeau::variations
