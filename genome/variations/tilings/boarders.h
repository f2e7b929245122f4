// Variations that draw a frame round each square of a grid.
#pragma once

#include "genome/variations/shared/cell_noise.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Boarders : Variation {
    static constexpr const char* name = "boarders";
    static constexpr About about{"Halves each unit square, and draws a frame round it.", "flam3"};
    static constexpr const char* aliases = "dc_boarders";
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Vec2<Real> centre{rint(in.x), rint(in.y)};
        const Vec2<Real> offset = in.point() - centre;
        const Real to_border = Real(0.25) / max(abs(offset.x), abs(offset.y));
        return in.weight * (centre + (Real(0.5) + (in.random() < Real(0.75) ? to_border : 0)) * offset);
    }
};

namespace grid {

/// Where the ray through `offset` meets the square of half-width 1.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> on_border(Vec2<Real> offset) {
    return 1 / nonzero(max(abs(offset.x), abs(offset.y))) * offset;
}

}  // namespace grid

struct Boarders2 : Variation {
    static constexpr const char* name = "boarders2";
    static constexpr About about{"Shrinks each unit square by a chosen factor, and draws a frame round it.",
                                 "Xyrus02"};
    static constexpr Parameter parameters[] = {
        {"c", 0.5, real(0.2, 0.7)}, {"left", 0.5, real(0.1, 1)}, {"right", 0.5, real(0.1, 1)}};
    static constexpr int draws = 1;
    static constexpr Setting jwildfire_defaults[] = {{"c", 0.4}, {"left", 0.65}, {"right", 0.35}};

    static auto prepare(const Setup& setup) {
        const auto [scale, left, right] = take<3>(setup).all;
        return Values{abs(scale), abs(scale * left), abs(scale) * (1 + abs(right))};
    }

    FLAMBEAU_FORMULA {
        const auto [scale, frame, frame_share] = take<3>(in).all;
        const Vec2<Real> centre = cell_noise::node_of(in.point());
        const Vec2<Real> offset = in.point() - centre;
        const Real push = in.random() < frame_share ? frame : 0;
        return in.weight * (centre + scale * offset + push * grid::on_border(offset));
    }
};

struct SplitBrdr : Variation {
    static constexpr const char* name = "SplitBrdr";
    static constexpr About about{"Adds `bubble` to a lopsided `boarders`.", "FracFx"};
    static constexpr const char* prefixes = "splitb";
    static constexpr Parameter parameters[] = {{"x", 0.25, real(-0.5, 0.5)},
                                               {"y", 0.25, real(-0.5, 0.5)},
                                               {"px", 0, real(-1, 0.5)},
                                               {"py", 0, real(-1, 0.5)}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [x, y, linear_x, linear_y] = take<4>(in).all;
        const Vec2<Real> centre = cell_noise::node_of(in.point());
        const Vec2<Real> offset = in.point() - centre;
        const Vec2<Real> border = Real(in.random() < Real(0.75) ? 1 : 0) * grid::on_border(offset);
        const Vec2<Real> push{(offset.x > offset.y ? x : y) * border.x, y * border.y};
        const Vec2<Real> bubble = 4 / (in.radius_squared() + 4) * in.point();
        return in.weight * (bubble + centre + Real(0.5) * offset + push) +
               Vec2<Real>{linear_x * in.x, linear_y * in.y};
    }
};

}  // namespace flambeau::variations
