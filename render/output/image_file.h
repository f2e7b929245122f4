// Pictures as files. The extension picks the format: .png, .jpg or .jpeg, .bmp, .tga.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "render/image.h"

namespace flambeau {

/// What a PNG carries beside its pixels, so that it can be drawn again.
struct Provenance {
    std::string genome;    ///< flam3's XML, under flam3's own key.
    std::string settings;  ///< JSON; see docs/files.md.
};

/// Throws unless the extension is known and its format can hold such a picture.
void check_image_format(const std::filesystem::path& path, int width, int height, PixelFormat format);

/// Replaces the file in one step. Only PNG keeps the provenance, or uses more than one thread.
void write_image(const std::filesystem::path& path, const Image& image, const Provenance& provenance = {},
                 int threads = 1);

bool is_image_path(const std::filesystem::path& path);

/// Any of those formats, as 8-bit RGBA.
Image read_image(const std::filesystem::path& path);

/// Whether the file is a PNG that decodes to its end, with every checksum right.
bool is_whole_png(const std::filesystem::path& path);

/// Nothing if the file is not a PNG. Empty strings for what the PNG lacks.
std::optional<Provenance> read_provenance(const std::filesystem::path& path);

}  // namespace flambeau
