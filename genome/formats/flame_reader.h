#pragma once

#include "genome/formats/flame_file.h"

namespace flambeau::formats {

/// `text` is one flame element, which begins on that line of that file.
Flame read_flame(std::string_view text, std::string_view file, std::size_t line, Dialect dialect);

}  // namespace flambeau::formats
