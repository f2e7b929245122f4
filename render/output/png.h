#pragma once

#include <string>
#include <string_view>

#include "render/output/image_file.h"

namespace flambeau {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

std::string encode_png(const Image& image, const Provenance& provenance, int threads = 1);

/// Throws if any part is damaged or missing.
void check_png(std::string_view bytes);

/// Reads the text that comes before the pixels.
Provenance decode_png_provenance(std::string_view bytes);

}  // namespace flambeau
