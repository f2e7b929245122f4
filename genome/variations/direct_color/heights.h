// Variations that set a point's height from its colour.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct DcZtransl : Variation {
    static constexpr const char* name = "dc_ztransl";
    static constexpr About about{"Sets or scales z by the colour's place between `x0` and `x1`.", "Xyrus02"};
    static constexpr const char* aliases = "dcztransl";
    static constexpr const char* prefixes = "ztransl";
    static constexpr Parameter parameters[] = {{"x0", 0, real(0, 0.4), between(0, 1)},
                                               {"x1", 1, real(0.6, 1), between(0, 1)},
                                               {"factor", 1, real(-1, 1)},
                                               {"overwrite", 1, whole(0, 1), rounded(0, 1)},
                                               {"clamp", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr u32 uses = uses_color;

    static auto prepare(const Setup& setup) {
        const auto [x0, x1, factor, overwrites, clamps] = take<5>(setup).all;
        return Values{min(x0, x1), factor / nonzero(abs(x1 - x0)), overwrites, clamps};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [start, rate, overwrites, clamps] = take<4>(in).all;
        const Real level = rate * (in.state.color - start);
        const Real height = clamps == 0 ? level : saturate(level);
        return in.weight * with_z(in.point(), overwrites == 0 ? height * in.z : height);
    }
};

struct ColorscaleWf : Variation {
    static constexpr const char* name = "colorscale_wf";
    static constexpr About about{
        "Takes the height from the colour. With `sides`, points fill the column below that height.",
        "JWildfire"};
    static constexpr const char* aliases = "t_colorscale";
    static constexpr Parameter parameters[] = {
        {"scale_x", 0, real(0, 1)},       {"scale_y", 0, real(0, 1)},  {"scale_z", 0.5, real(-1, 1)},
        {"offset_z", 0, real(-0.5, 0.5)}, {"reset_z", 0, whole(0, 1)}, {"sides", 0, whole(0, 1)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_color | uses_sum;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA {
        const auto [scale_x, scale_y, scale_z, offset, resets, sides] = take<6>(in).all;
        const Real share = in.random();
        const Real height = in.weight * scale_z * in.state.color + offset;
        in.state.sum.z = resets > 0 ? 0 : in.state.sum.z;
        return with_z(in.weight * Vec2<Real>{scale_x * in.x, scale_y * in.y},
                      both(sides > 0, resets <= 0) ? share * height : height);
    }
};

}  // namespace flambeau::variations
