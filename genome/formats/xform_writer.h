// An xform as an element of our own making.
#pragma once

#include <pugixml.hpp>

#include "genome/genome.h"
#include "genome/layers.h"

namespace flambeau::formats {

/// Fills the element with as much of the xform as the dialect can say.
void write_xform(pugi::xml_node node, const Xform& xform, XformList list, Dialect dialect);

/// Lists the xform's variations whole, as children of one of our own elements.
void list_variations(pugi::xml_node list, const Xform& xform);

}  // namespace flambeau::formats
