// A flame's palette as the plotters take it.
#pragma once

#include <vector>

#include "genome/genome.h"
#include "render/program/program.h"

namespace flambeau {

/// Returns the colours at even steps of the coordinate, from 0 to 1.
Palette stops_of(const Genome& genome);

/// Returns the palette with its colours scaled, the last colour again, and an empty shade.
std::vector<Shade> shades_of(const Genome& genome, double scale);

/// Returns the same for the `ColorCube`.
std::vector<Shade> color_cube_shades();

}  // namespace flambeau
