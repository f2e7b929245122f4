#pragma once

#include "genome/palettes/palette_file.h"

namespace flambeau::jobs {

struct OpenedPalettes {
    std::vector<NamedPalette> palettes;
    std::filesystem::path file;  ///< Empty for a built-in palette.
};

/// A built-in palette's name, a palette file, a picture or a flame file. `FILE:NAME` and `FILE:INDEX` choose
/// one of a file's.
OpenedPalettes open_palettes(const std::string& source);

}  // namespace flambeau::jobs
