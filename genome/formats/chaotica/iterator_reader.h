#pragma once

#include "genome/formats/chaotica/node_reader.h"

namespace flambeau::formats::chaotica {

/// Reads a `<flam3_transform>`: an xform's affines and variations.
Xform read_transform(pugi::xml_node transform, NodeReader& reader);

/// Reads an `<iterator>`, which is Chaotica's word for an xform.
Xform read_iterator(pugi::xml_node iterator, NodeReader& reader);

}  // namespace flambeau::formats::chaotica
