// Draws an SVG document as pixels with librsvg, on the host.
#pragma once

#include "genome/variations/shared/picture_decoder.h"

namespace flambeau::variations {

inline constexpr std::size_t max_svg_bytes = std::size_t{4} << 20;
inline constexpr int max_svg_pixels = 16'000'000;

/// Draws the document at its own size times `scale`, on a clear canvas and without its filters. It reads no
/// file that the document names. Throws if it is not SVG, if it is past a limit, or if librsvg is not
/// installed.
DecodedPicture render_svg(std::string_view document, double scale);

}  // namespace flambeau::variations
