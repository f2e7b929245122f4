// Tiles that are made of four copies of themselves at half the size.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// Colour mode 0 gives each copy its own colour, and mode 1 moves the colour towards that.
struct MultiIfs : Variation {
    static constexpr const char* name = "multi_ifs";
    static constexpr About about{
        "Picks one of the four maps of a self-similar tile, from a list of 74 tiles.", "JWildfire"};
    static constexpr int tile_count = 74;
    static constexpr Parameter parameters[] = {
        {"ifs_type", 0, whole(0, tile_count - 1), rounded(0, tile_count - 1)},
        {"coloring_mode", 0, whole(0, 1), rounded(0, 1)},
        {"color_speed", 0.5, real(0.1, 0.9)},
        {"color1", 0, real(0, 1)},
        {"color2", 0.25, real(0, 1)},
        {"color3", 0.5, real(0, 1)},
        {"color4", 0.75, real(0, 1)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_color;
    static constexpr bool is_scalar = true;

    /// The constants are the speed of the colour and the scale of z, and then an affine map and a colour for
    /// each copy.
    static Values<double, 30> prepare(const Setup& setup);

    FLAMBEAU_SOLID_FORMULA {
        const auto [color_speed, depth] = take<2>(in).all;
        const auto [xx, xy, yx, yy, x, y, color] =
            take_from<7>(in.constants + 2 + 7 * min(to_int(4 * in.random()), 3)).all;
        in.state.color = lerp(in.state.color, color, color_speed);
        return in.weight * with_z(AffineMap<Real>{xx, xy, yx, yy, x, y}(in.point()), depth * in.z);
    }
};

}  // namespace flambeau::variations
