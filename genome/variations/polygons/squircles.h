// Maps between discs and squares, and a square hole.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// The weight is the disc's radius. The left half is mirrored in y.
struct Squircular : Variation {
    static constexpr const char* name = "squircular";
    static constexpr About about{"Stretches a disc to a square, by Fernández-Guasti's squircles.",
                                 "JWildfire"};
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const Real radius = in.radius();
        const Real corner = square(2 * in.x * in.y);
        const Real sum = radius + sqrt(in.radius_squared() - corner / square(in.weight));
        // A positive weight subtracts the root from the radius, which would cancel near the axes.
        const Real ratio = in.weight > 0 ? 1 / (square(in.weight) * sum) : sum / corner;
        return sqrt(2 * radius * ratio) * Vec2<Real>{in.x, side(in.x) * in.y};
    }
};

struct Invsquircular : Variation {
    static constexpr const char* name = "invsquircular";
    static constexpr About about{
        "Stretches the unit disc to a square, with each quadrant mirrored in its diagonal.", "JWildfire"};
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const Real area = in.radius_squared();
        const Real corner = square(2 * in.x * in.y) / in.weight;
        const Real root = sqrt(area * (in.weight * area - corner));
        // The quotient is area - root, which would cancel near the axes.
        const Real size = sqrt(area * (area * (1 - in.weight) + corner) / (2 * (area + root)));
        return {size / in.x, size / in.y};
    }
};

struct Holesq : Variation {
    static constexpr const char* name = "holesq";
    static constexpr About about{
        "Pushes the four quarters of a diamond halfway to its outline, which opens a hole.", "dark-beam"};
    static constexpr u32 traits = acts_without_weight;

    FLAMBEAU_FORMULA {
        const Vec2<Real> p = in.weight * in.point();
        const Real push = max(1 - abs(p.x) - abs(p.y), Real(0)) / 2;
        return p +
               choose(abs(p.x) > abs(p.y), Vec2<Real>{side(p.x) * push, 0}, Vec2<Real>{0, side(p.y) * push});
    }
};

}  // namespace flambeau::variations
