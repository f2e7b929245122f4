#pragma once

#include <string_view>

#include "render/output/image_file.h"

namespace flambeau {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

inline constexpr std::size_t max_text_bytes = 32U << 20;

/// Throws if any of the PNG is damaged or missing.
void check_png(std::string_view bytes);

/// `image` comes with the file's size, and the format that is wanted.
void decode_png(std::string_view bytes, Image& image);

/// Reads the text that comes before the pixels.
Provenance decode_png_provenance(std::string_view bytes);

}  // namespace flambeau
