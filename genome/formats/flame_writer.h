// A genome as XML of our own making, whatever text it was read from.
#pragma once

#include <pugixml.hpp>

#include <array>
#include <span>

#include "genome/genome.h"

namespace flambeau::formats {

struct WrittenLayer {
    pugi::xml_node element;                             ///< It is null if the flame needs none.
    std::array<std::vector<pugi::xml_node>, 3> xforms;  ///< They are by `XformList`.
    std::vector<pugi::xml_node> palettes;
};

/// Fills a `<flame>`, whose children begin with its first layer's xforms and palette. Its layers are still
/// `<flambeau_layer>`, and the first of those holds only the rest of the first layer.
std::vector<WrittenLayer> write_flame(pugi::xml_node flame, Genome genome);

/// Returns the same as text, with JWildfire's layers as it writes them.
std::string fresh_xml(const Genome& genome);

/// Returns several flames under one root, with their layers as `write_flame` leaves them.
std::string fresh_xml(std::span<const Genome> genomes);

}  // namespace flambeau::formats
