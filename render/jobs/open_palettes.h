#pragma once

#include "genome/palettes/palette_file.h"

namespace flambeau::jobs {

struct OpenedPalettes {
    std::vector<NamedPalette> palettes;
    std::filesystem::path file;  ///< The file, or empty for a built-in palette.
};

/// Opens a built-in palette's name, a palette file, a picture or a flame file. `FILE:NAME` and `FILE:INDEX`
/// choose one of a file's.
OpenedPalettes open_palettes(const std::string& source);

}  // namespace flambeau::jobs
