// Grids of small coloured polygons.
#pragma once

#include "genome/variations/shared/shape_table.h"

namespace flambeau::variations {

/// A table of polygons. The second constant is the angle by which each is turned.
struct PolygonGrid : Variation {
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_color;
    static constexpr bool is_scalar = true;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> colored_point(const Input<Real, Random>& in) {
        const auto [count, angle] = take_built<2>(in).all;
        const auto& polygon = shape_table::random_row<shape_table::Polygon>(in);
        in.state.color = Real(polygon.color);
        return point_of(polygon, angle, in);
    }
};

/// It ignores its weight, as JWildfire's does. `ouline` is JWildfire's spelling.
struct GPattern : PolygonGrid {
    static constexpr const char* name = "gpattern";
    static constexpr About about{"Draws rows of polygons, whose numbers of sides come from a list.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"seed", 10000, whole(1, 10000), truncated()},
                                               {"width", 4, real(1, 4), between(0, 10)},
                                               {"height", 2, real(1, 4), between(0, 10)},
                                               {"lineheight", 0.15, real(0.1, 0.5), between(0.01, 1.5)},
                                               {"angle", 0, real(-180, 180)},
                                               {"randPos", 0, real(0, 0.1)},
                                               {"randSize", 0, real(0, 0.05), between(-1, 1)},
                                               {"fill", 1, whole(1, 1), truncated(0, 1)},
                                               {"ouline", 0, whole(0, 1), truncated(0, 1)},
                                               {"fill_color", 0, real(0, 1), between(0, 1)},
                                               {"fill_color_speed", 1, real(0, 1), between(0, 1)},
                                               {"outline_color", 0, real(0, 1), between(0, 1)}};
    static constexpr Resource resources[] = {{"string", "3,4,5,6,5,4,3"}};

    static void build(TableBuilder& builder);

    FLAMBEAU_FORMULA { return colored_point(in); }
};

/// JWildfire makes up a new board for each render. This always has the same one. As JWildfire renders it,
/// `thickness` is the size of each ring's hole.
struct NSudoku : PolygonGrid {
    static constexpr const char* name = "nsudoku";
    static constexpr About about{"Draws nested polygons in the colours of solved sudoku boards.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"Level", 5, whole(1, 9), truncated(1, 9)},
                                               {"thickness", 0.5, real(0.1, 0.9), between(0, 1)},
                                               {"size", 0.5, real(0.3, 1), between(0.3, 1)},
                                               {"angle", 0, real(-180, 180)},
                                               {"type", 4, whole(3, 6), truncated(3, 6)}};

    static void build(TableBuilder& builder);

    FLAMBEAU_FORMULA { return in.weight * colored_point(in); }
};

}  // namespace flambeau::variations
