#pragma once

#include <pugixml.hpp>

#include "genome/genome.h"

namespace flambeau::formats {

/// Reads an `<xform>` or `<finalxform>`. Its `position` among them gives the default colour.
Xform read_xform(pugi::xml_node node, std::size_t position);

}  // namespace flambeau::formats
