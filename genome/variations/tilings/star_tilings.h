// The periodic tilings that carry Islamic star patterns. It runs on the host.
#pragma once

#include "genome/variations/tilings/planar_map.h"

namespace flambeau::variations::star_patterns {

struct Tile {
    Outline corners;  ///< They run anticlockwise.
    bool is_regular;
};

/// The tiles of one cell, and the two steps that repeat it.
struct Tiling {
    std::vector<Tile> tiles;
    Point first_step, second_step;

    Point offset(int first, int second) const {
        return 1.0 * first * first_step + 1.0 * second * second_step;
    }
};

/// Returns the tiling that has this number in JWildfire, if it is one that is constructed here.
std::optional<Tiling> tiling_numbered(int number);

/// Returns the offsets of the cells whose steps' parallelograms meet the square within `reach` of the origin.
std::vector<Point> cells_over_square(const Tiling& tiling, double reach);

}  // namespace flambeau::variations::star_patterns
