// A turn made of three shears, each rounded to whole numbers, takes a cell of a grid round a closed orbit.
// These colour each cell by its orbit's length.
#pragma once

#include "genome/variations/shared/paint.h"
#include "genome/variations/shared/shape_table.h"

namespace flambeau::variations {

/// If the second constant is 0, a row's colour holds the bytes of red, green and blue.
struct OrbitGrid : Variation {
    static constexpr u32 uses = uses_color | uses_paint;
    static constexpr bool is_scalar = true;

    template <class Real, class Random>
    FLAMBEAU_INLINE static void paint(const Input<Real, Random>& in, float color) {
        const auto [count, uses_palette] = take_built<2>(in).all;
        if (uses_palette != 0) in.state.color = Real(color);
        const int bytes = to_int(color);
        set_rgb(in, Vec3<Real>{Real(bytes & 255), Real(bytes >> 8 & 255), Real(bytes >> 16)},
                uses_palette == 0);
    }
};

#define FLAMBEAU_TURN_PARAMETERS                                                                  \
    {"num", 1, whole(1, 2), truncated(1, 15)}, {"denom", 3, whole(6, 8), truncated(3, 16)},       \
        {"minsky", 0, whole(0, 1), truncated(0, 1)}, {"wobble", 0, whole(0, 2), truncated(0, 9)}, \
        {"wrap_range", 0, whole(0, 4), truncated(0, 9)}, {                                        \
        "hskew", 0, whole(0, 2), truncated(0, 23)                                                 \
    }

struct Mandala : OrbitGrid {
    static constexpr const char* name = "mandala";
    static constexpr About about{
        "Colours a grid's squares by how long rounded turns take to bring each back.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"width", 300, whole(100, 150), truncated(100, 1000)},
                                               {"size", 0.6, real(0.3, 1), between(0, 1)},
                                               FLAMBEAU_TURN_PARAMETERS,
                                               {"color_id", 1, whole(0, 1), truncated(0, 1)}};
    static constexpr int draws = 4;

    static void build(TableBuilder& builder);

    FLAMBEAU_FORMULA {
        const auto& polygon = shape_table::random_row<shape_table::Polygon>(in);
        paint(in, polygon.color);
        return in.weight * point_of(polygon, Real(0), in);
    }
};

struct Mandala2 : OrbitGrid {
    static constexpr const char* name = "mandala2";
    static constexpr About about{"As `mandala`, with dots in a unit square and more colour schemes.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"width", 500, whole(100, 150), truncated(100, 2000)},
                                               FLAMBEAU_TURN_PARAMETERS,
                                               {"color_id", 0, whole(0, 3), truncated(0, 3)}};
    static constexpr int draws = 1;

    static void build(TableBuilder& builder);

    FLAMBEAU_FORMULA {
        const auto& dot = shape_table::random_row<shape_table::Dot>(in);
        paint(in, dot.color);
        return in.weight * shape_table::as<Real>(dot.place);
    }
};

#undef FLAMBEAU_TURN_PARAMETERS

}  // namespace flambeau::variations
