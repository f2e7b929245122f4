// A palette as a few colours with blends between them.
#pragma once

#include <span>
#include <vector>

#include "genome/palette.h"

namespace flambeau {

struct Stop {
    double position;  ///< 0 is the palette's first entry, and 1 its last.
    Color color;

    friend bool operator==(const Stop&, const Stop&) = default;
};

/// Returns 256 colours in whole levels. Beyond the outer stops, the last blends round into the first.
Palette palette_through(std::vector<Stop> stops);

/// Returns the stops that follow the palette most closely, and no more than it takes.
std::vector<Stop> stops_of(const Palette& palette, std::size_t most);

/// Returns the main colours among a picture's, from the darkest onward, each followed by one like it.
Palette palette_of_colors(std::span<const Color> colors);

}  // namespace flambeau
