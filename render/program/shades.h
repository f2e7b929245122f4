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

/// All that an instant's shades follow from, and where a program has them.
struct ShadeSource {
    Palette palette;
    PaletteMode mode;
    PaletteSpan span;
    double weight;
    bool is_painted;
    u32 first_shade, shade_count;

    bool serves(const Genome& genome, bool paints) const {
        return is_painted == paints &&
               (paints || (mode == genome.palette_mode && span == genome.palette_span &&
                           weight == genome.layer.weight && palette == genome.palette));
    }
};

}  // namespace flambeau
