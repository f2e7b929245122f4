#pragma once

#include "genome/palettes/palette_file.h"

namespace flambeau::jobs {

/// A built-in palette's name, a palette file, a picture or a flame file. `FILE:NAME` and `FILE:INDEX` choose
/// one of a file's.
std::vector<NamedPalette> open_palettes(const std::string& source);

}  // namespace flambeau::jobs
