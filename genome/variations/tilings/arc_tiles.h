// A seeded pattern of Truchet tiles, drawn whatever the point.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/table.h"

namespace flambeau::variations {

struct Arctruchet : Variation {
    static constexpr const char* name = "arctruchet";
    static constexpr About about{"Draws a rectangle of Truchet tiles, each of two quarter circles.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"seed", 10000, whole(0, 100000), truncated(0, 100000)},
                                               {"thickness", 0.025, real(0.01, 0.15), between(0, 1)},
                                               {"TilesPerRow", 10, whole(3, 20), truncated(1, 100)},
                                               {"TilesPerColumn", 10, whole(3, 20), truncated(1, 100)}};
    static constexpr int draws = 4;
    static constexpr bool is_scalar = true;

    /// The radius of an arc, which is half of a tile's side.
    static constexpr double radius = 0.25;

    /// The table has a 1 for each tile that has a quarter turn, column by column.
    static void build(TableBuilder& builder);

    FLAMBEAU_FORMULA {
        const auto [columns, rows, outer, inner] = take_built<4>(in).all;
        const Real tile = floor(min(columns * rows * in.random(), columns * rows - 1));
        const Real column = floor((tile + Real(0.5)) / rows);
        const Vec2<Real> center{2 * column + 1 - columns, 2 * (tile - column * rows) + 1 - rows};
        const Real distance = lerp(outer, inner, in.random());
        const Vec2<Real> on_arc =
            from_polar(distance, half_pi<Real> * in.random()) - Real(radius) * Vec2<Real>{1, 1};
        const Vec2<Real> turned = table_of(in)[to_int(tile)] != 0 ? Vec2<Real>{on_arc.y, -on_arc.x} : on_arc;
        return in.weight * (Real(radius) * center + side(in.random() - Real(0.5)) * turned);
    }
};

}  // namespace flambeau::variations
