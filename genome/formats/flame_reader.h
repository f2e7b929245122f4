#pragma once

#include <pugixml.hpp>

#include "genome/formats/flame_file.h"

namespace flambeau::formats {

/// `text` is one flame element, which begins on that line of that file.
Flame read_flame(std::string_view text, std::string_view file, std::size_t line, Dialect dialect);

/// What an element that is being written would be read as, without its palette and unchecked.
Genome read_back(pugi::xml_node flame);

}  // namespace flambeau::formats
