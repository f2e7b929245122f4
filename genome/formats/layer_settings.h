// The attributes of a `<layer>`.
#pragma once

#include <optional>

#include "genome/formats/dialect.h"

namespace flambeau::formats {

/// Gives the genome's first layer the element's settings, curves and palette mode.
void read_layer_settings(pugi::xml_node layer, const ReadingRules& rules, Genome& genome);

/// Returns the mode that JWildfire's `smooth_gradient` gives a layer. The attribute stays among its extras.
std::optional<PaletteMode> implied_palette_mode(const Extras& extras);

}  // namespace flambeau::formats
