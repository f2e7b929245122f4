#pragma once

#include "genome/formats/dialect.h"

namespace flambeau::formats {

/// `position` counts the flame's xforms, final ones too.
Xform read_xform(pugi::xml_node node, std::size_t position, bool is_final, const Idiom& idiom);

}  // namespace flambeau::formats
