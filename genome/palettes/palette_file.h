#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "genome/palette.h"

namespace flambeau {

struct NamedPalette {
    std::string name;
    Palette colors;
};

/// Returns Flambeau's own palettes, from assets/.
const std::vector<NamedPalette>& built_in_palettes();

/// Returns flam3's numbered palettes, or none if they are not installed.
std::vector<NamedPalette> flam3_palettes();

/// Whether the extension is .ugr, .gradient or .map, or the file is a `<palettes>` library.
bool is_palette_path(const std::filesystem::path& path);

/// Reads Ultra Fractal's and Apophysis's gradients, Fractint's list of colours, or a `<palettes>` library. It
/// returns at least one palette.
std::vector<NamedPalette> read_palette_file(const std::filesystem::path& path);

/// Returns the text of a .map, .gradient or .ugr file, as the path's extension says. A .map holds each colour
/// to the nearest level. A gradient has other places than a palette, so it softens the sharpest steps.
std::string palette_file_text(const std::filesystem::path& path, const NamedPalette& palette);

}  // namespace flambeau
