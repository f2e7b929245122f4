// A palette as elements of our own making.
#pragma once

#include <pugixml.hpp>

#include "genome/genome.h"

namespace flambeau::formats {

/// Appends the palette's elements. Returns false if it would not read back the same. A literal palette's
/// colours are read back as they stand, whatever their alpha.
bool write_palette(pugi::xml_node parent, const Palette& palette, bool is_literal);

}  // namespace flambeau::formats
