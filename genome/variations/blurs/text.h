// A line of text, and a drawing.
#pragma once

#include "genome/variations/shared/paint.h"
#include "genome/variations/table.h"

namespace flambeau::variations {

/// Returns a pixel's place, moved in a random direction so that the grid does not show. `draw` is a random
/// number.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> spread_pixel(const Input<Real, Random>& in, const float* place, Real amount,
                                        Real draw) {
    const Real radius = amount > Real(0.01) ? (exp(amount * sqrt(abs(log(1 - draw)))) - 1) / 1000 : 0;
    return Vec2<Real>{Real(place[0]), Real(place[1])} + radius * in.random_direction();
}

/// Its table is the number of pixels that the text covers, and then the x and y of each. It ignores its
/// weight.
struct Text : Variation {
    static constexpr const char* name = "text_wf";
    static constexpr About about{"Fills a line of text with random points.", "Andreas Maschke"};
    static constexpr Parameter parameters[] = {{"font_size", 320, whole(40, 400), rounded()},
                                               {"antialias", 0.5, real(0, 1)},
                                               {"scale_x", 1, real(0.5, 2)},
                                               {"scale_y", 1, real(0.5, 2)},
                                               {"offset_x", 0, real(-0.5, 0.5)},
                                               {"offset_y", 0, real(-0.5, 0.5)},
                                               {"baseline", 0, whole(-20, 20), rounded(-1e6, 1e6)}};
    static constexpr Resource resources[] = {{"text", "JWildfire"}, {"font_name", "Arial"}};
    static constexpr int draws = 3;
    static constexpr bool is_added = true;
    static constexpr bool is_scalar = true;

    static void build(TableBuilder& builder);

    FLAMBEAU_SOLID_FORMULA {
        const auto [font_size, antialias, scale_x, scale_y, offset_x, offset_y] = take_built<6>(in).all;
        const float* const table = table_of(in);
        const int count = static_cast<int>(table[0]);
        const Real pick = in.random();
        const Real spread = in.random();
        if (count == 0) return {pick, spread, 0};
        const int at = 1 + 2 * min(to_int(pick * Real(count)), count - 1);
        const Vec2<Real> point = spread_pixel(in, table + at, antialias, spread);
        return {3 * (scale_x * point.x + offset_x), 3 * (scale_y * point.y + offset_y), 0};
    }
};

/// Its table is the number of pixels that the drawing covers, and then for each its x and y, the bits of its
/// paint, and its place in the palette. It ignores its weight.
struct Svg : Variation {
    static constexpr const char* name = "svg_wf";
    static constexpr About about{"Fills an SVG drawing with random points of its colours.",
                                 "Andreas Maschke"};
    static constexpr Parameter parameters[] = {{"antialias_radius", 0.5, real(0, 1)},
                                               {"resolution_multiplier", 2, real(0.5, 2)},
                                               {"true_color", 1, whole(0, 1), rounded()},
                                               {"pre_antialias", 1, whole(0, 1), rounded()},
                                               {"scale_x", 1, real(0.5, 2)},
                                               {"scale_y", 1, real(0.5, 2)},
                                               {"offset_x", 0, real(-0.5, 0.5)},
                                               {"offset_y", 0, real(-0.5, 0.5)}};
    static constexpr Resource resources[] = {{"svg"}};
    static constexpr int draws = 3;
    static constexpr u32 uses = uses_color | uses_paint;
    static constexpr bool is_added = true;
    static constexpr bool is_scalar = true;

    static void build(TableBuilder& builder);

    FLAMBEAU_SOLID_FORMULA {
        const auto [antialias, resolution, true_color, smooths, scale_x, scale_y, offset_x, offset_y] =
            take_built<8>(in).all;
        const float* const table = table_of(in);
        const int count = static_cast<int>(table[0]);
        const Real pick = in.random();
        const Real spread = in.random();
        if (count == 0) {
            set_rgb(in, Vec3<Real>{});
            return {pick, spread, 0};
        }
        const int at = 1 + 4 * min(to_int(pick * Real(count)), count - 1);
        const Vec2<Real> point = spread_pixel(in, table + at, antialias, spread);
        set_rgb(in, unpacked_rgb<Real>(bit_cast<u32>(table[at + 2])), true_color == 1);
        in.state.color = Real(table[at + 3]);
        return {scale_x * point.x + offset_x, scale_y * point.y + offset_y, 0};
    }
};

}  // namespace flambeau::variations
