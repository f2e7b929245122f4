// Islamic star patterns, as Craig Kaplan's program Taprats designs them.
#pragma once

#include "genome/variations/shared/shape_table.h"

namespace flambeau::variations {

/// The styles are lines, bands, woven bands, embossed bands, filled faces and a sketch.
struct Taprats : Variation {
    static constexpr const char* name = "taprats";
    static constexpr About about{"Draws an Islamic pattern of stars or rosettes on a tiling.",
                                 "Craig Kaplan and Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"Id", 0, whole(0, 6), truncated(0, 48)},
                                               {"style", 2, whole(0, 5), truncated(0, 5)},
                                               {"width", 0.06, real(0.01, 0.06)},
                                               {"gap", 0.08, real(0, 0.08)},
                                               {"fill", 0, whole(0, 1), truncated(0, 1)},
                                               {"Rosette_Q", 0, real(-0.8, 0.8), between(-1, 0.9)},
                                               {"Rosett__S", 2, whole(1, 2), truncated(1, 2)},
                                               {"rosette Rosette_1_0_", 1, whole(0, 1), truncated(0, 1)},
                                               {"Star_D", 3, real(1.5, 2.4), between(1, 3.5)},
                                               {"Star_S", 2, whole(1, 3), truncated(1, 3)},
                                               {"infer Infer_1_0_", 0, whole(0, 1), truncated(0, 1)}};
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_color;
    static constexpr bool is_scalar = true;

    static void build(TableBuilder& builder);

    FLAMBEAU_FORMULA {
        const auto& stroke = shape_table::random_row<shape_table::Stroke>(in);
        in.state.color = Real(stroke.color);
        return in.weight * point_of(stroke, in);
    }
};

}  // namespace flambeau::variations
