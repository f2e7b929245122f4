// A genome as XML of our own making, whatever text it was read from.
#pragma once

#include <pugixml.hpp>

#include <span>

#include "genome/genome.h"

namespace flambeau::formats {

/// Fills a `<flame>`, whose children begin with its xforms. Its layers are still `<flambeau_layer>`.
void write_flame(pugi::xml_node flame, Genome genome);

/// Returns the same as text, with JWildfire's layers as it writes them.
std::string fresh_xml(const Genome& genome);

/// Returns several flames under one root, with their layers as `write_flame` leaves them.
std::string fresh_xml(std::span<const Genome> genomes);

/// Attributes whose names the node has already are left out.
void write_extras(pugi::xml_node node, const Extras& extras);

}  // namespace flambeau::formats
