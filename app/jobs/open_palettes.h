#pragma once

#include "genome/palettes/palette_file.h"

namespace flambeau::jobs {

/// A built-in palette's name, a palette file, a picture or a flame file. `FILE:NAME` and `FILE:INDEX` choose
/// one of a file's.
std::vector<NamedPalette> open_palettes(const std::string& source);

/// The file that such a source names. Empty for a built-in palette.
std::filesystem::path palette_file_of(const std::string& source);

}  // namespace flambeau::jobs
