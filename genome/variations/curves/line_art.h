// Hamid Naderi Yeganeh's drawings, each of many lines or circles that sines place.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/table.h"

namespace flambeau::variations {

/// The letters scale the frequencies, sizes and powers of a drawing, each in its own way.
struct HamidJs : Variation {
    static constexpr const char* name = "hamid_js";
    static constexpr About about{"Draws one of ten figures of many lines, or one of ten of many circles.",
                                 "Hamid Naderi Yeganeh and Jesus Sosa"};
    static constexpr UsualValues factors = whole(1, 2);
    static constexpr Parameter parameters[] = {
        {"presetId", 0, whole(0, 19), rounded(0, 19)},
        {"number_lines_circles", 2000, whole(500, 5000), truncated(1, 100000)},
        {"filled_circles", 1, whole(0, 1), truncated()},
        {"a", 1, factors},
        {"b", 1, factors},
        {"c", 1, factors},
        {"d", 1, factors},
        {"e", 1, factors},
        {"f", 1, factors},
        {"g", 1, factors},
        {"h", 1, factors},
        {"i", 1, factors},
        {"j", 1, factors},
        {"k", 1, factors},
        {"l", 1, factors},
        {"m", 1, factors},
        {"n", 1, factors},
        {"o", 1, factors},
        {"p", 1, factors}};
    static constexpr int draws = 4;
    static constexpr bool is_scalar = true;

    /// The table has four values for each stroke: a line's two ends, or a circle's centre, its radius and 0.
    static void build(TableBuilder& builder);

    FLAMBEAU_FORMULA {
        const auto [count, has_lines, filled_share] = take_built<3>(in).all;
        const float* const stroke = table_of(in) + 4 * to_int(min(count * in.random(), count - 1));
        const Vec2<Real> first{Real(stroke[0]), Real(stroke[1])};
        const Vec2<Real> second{Real(stroke[2]), Real(stroke[3])};
        const Real share = in.random();
        if (has_lines != 0) return in.weight * lerp(first, second, share);
        const Real radius = in.random() < filled_share ? share * second.x : second.x;
        return in.weight * (first + radius * in.random_direction());
    }
};

}  // namespace flambeau::variations
