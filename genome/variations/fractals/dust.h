// A dust of points, and a curlicue drawn as dots.
#pragma once

#include "genome/variations/shared/shape_table.h"

namespace flambeau::variations {

struct DustPoint : Variation {
    static constexpr const char* name = "dustpoint";
    static constexpr About about{"Sends points at random to a circle, or by the two maps of Cantor's set.",
                                 "Jesus Sosa"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const Real choice = in.random();
        const Vec2<Real> direction = 1 / in.radius() * in.point();
        const Vec2<Real> on_circle{direction.x - 1, choice < Real(0.25) ? direction.y : -direction.y};
        const Vec2<Real> third{(in.x + (choice < Real(0.75) ? Real(0) : Real(2))) / 3, in.y / 3};
        return in.weight * choose(choice < Real(0.5), on_circle, third);
    }
};

/// A walk whose turn grows by the same angle at each step. The seed picks that angle.
struct Curliecue : Variation {
    static constexpr const char* name = "curliecue";
    static constexpr About about{"Draws a curlicue's steps as dots or polygons, with mirrored copies.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"Points", 500, whole(200, 2000), truncated(1, 10000)},
                                               {"seed", 1000, whole(1, 100000), truncated()},
                                               {"type", 0, whole(0, 1), truncated(0, 1)},
                                               {"sides", 4, whole(3, 8), truncated(3, 20)},
                                               {"scale", 0.02, real(0.002, 0.02), between(0, 1)},
                                               {"symmetry", 1, whole(1, 4), truncated(1, 4)},
                                               {"eccentricity", 0, real(0, 0.3), between(0, 1)},
                                               {"showlines", 1, whole(0, 1), truncated(0, 1)}};
    static constexpr int draws = 5;
    static constexpr u32 uses = uses_color;
    static constexpr bool is_scalar = true;

    struct Link {
        shape_table::Polygon start;
        Vec2<float> step;
    };

    static void build(TableBuilder& builder);

    FLAMBEAU_FORMULA {
        using shape_table::as;
        const auto [count, has_polygons, has_lines] = take_built<3>(in).all;
        const Link& link = shape_table::random_row<Link>(in);
        in.state.color = Real(link.start.color);
        // The parts are the marks at the two ends, and the line between.
        const Real part = (2 + has_lines) * in.random();
        Vec2<Real> p = as<Real>(link.start.centre);
        if (part < 2 && has_polygons == 1) {
            p = point_of(link.start, Real(0), in);
        } else if (part < 2) {
            const Real radius = Real(link.start.radius) * in.random();
            p = p + radius * in.random_direction();
        }
        return in.weight * (p + (part < 2 ? floor(part) : part - 2) * as<Real>(link.step));
    }
};

}  // namespace flambeau::variations
