// Pictures as files. The extension picks the format, from the table in image_formats.cpp.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "render/image.h"

namespace flambeau {

/// What a file carries beside its pixels, so that it can be drawn again and printed.
struct Provenance {
    std::string genome;    ///< flam3's XML, under flam3's own key.
    std::string settings;  ///< The settings as JSON. See docs/files.md.
    double dpi = 0;        ///< Dots an inch, or zero for none. TGA and Radiance HDR have no place for it.
};

/// Whether the format is OpenEXR or Radiance HDR, which take 32 bits a channel and no others.
bool holds_floats(const std::filesystem::path& path);

/// Throws unless the extension is known and its format can hold such a picture.
void check_image_format(const std::filesystem::path& path, int width, int height, PixelFormat format);

/// Replaces the file in one step. PNG, JPEG and OpenEXR keep the texts. Only PNG and OpenEXR use more than
/// one thread.
void write_image(const std::filesystem::path& path, const Image& image, const Provenance& provenance = {},
                 int threads = 1);

/// Whether `read_image` knows its extension.
bool is_image_path(const std::filesystem::path& path);

/// Reads any of the formats without floats, converted to `format`, which has 8 or 16 bits.
Image read_image(const std::filesystem::path& path, PixelFormat format = {.transparent = true});

/// Whether the file is a PNG that decodes to its end, with every checksum right.
bool is_whole_png(const std::filesystem::path& path);

/// Returns what the file carries, with empty strings for what it lacks, or nothing if it is neither a PNG nor
/// a JPEG.
std::optional<Provenance> read_provenance(const std::filesystem::path& path);

}  // namespace flambeau
