// A line of text.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/table.h"

namespace flambeau::variations {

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
        Vec2<Real> point{Real(table[at]), Real(table[at + 1])};
        if (antialias > Real(0.01)) {
            const Real radius = (exp(antialias * sqrt(abs(log(1 - spread)))) - 1) / 1000;
            point = point + radius * in.random_direction();
        }
        return {3 * (scale_x * point.x + offset_x), 3 * (scale_y * point.y + offset_y), 0};
    }
};

}  // namespace flambeau::variations
