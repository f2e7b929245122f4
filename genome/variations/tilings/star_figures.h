// Fills a tiling's tiles with lines, after Craig Kaplan's "Computer Generated Islamic Star Patterns". Regular
// tiles hold stars or rosettes, and the others continue the lines that reach them. It runs on the host.
#pragma once

#include "genome/variations/tilings/star_tilings.h"

namespace flambeau::variations::star_patterns {

struct Design {
    bool has_rosettes;
    double petal_slope;  ///< From -1 to 1. At 0 a petal's outer edges point at the next petals' tips.
    double star_skip;    ///< A star's lines join the middles of sides that are this many apart.
    int crossings;       ///< How many other lines each crosses on its way in.
    bool fills_gaps;
};

/// Returns the lines of one cell.
std::vector<Segment> cell_pattern(const Tiling& tiling, const Design& design);

}  // namespace flambeau::variations::star_patterns
