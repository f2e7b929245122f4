// What a solid's attributes mean beyond their fields.
#pragma once

#include <pugixml.hpp>

#include <string>
#include <vector>

#include "genome/genome.h"

namespace flambeau::formats {

/// Returns what the flame's solid is before its fields are read. A flame that counts its own lights or
/// materials does not get the usual ones.
Solid solid_defaults(pugi::xml_node flame);

/// Returns what a solid that is on asks for and is not drawn: reflection maps, and post blur.
std::vector<std::string> unsupported_solid_features(const Genome& genome);

}  // namespace flambeau::formats
