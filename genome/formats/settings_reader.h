#pragma once

#include "genome/formats/dialect.h"

namespace flambeau::formats {

/// Reads a flame's own attributes, without its xforms and palette.
Genome read_settings(pugi::xml_node flame, const ReadingRules& rules, std::vector<std::string>& warnings);

}  // namespace flambeau::formats
