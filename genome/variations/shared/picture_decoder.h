// Decodes the pictures that flames carry or name, on the host.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "base/portable.h"

namespace flambeau::variations {

inline constexpr int max_picture_pixels = 25'000'000;

struct DecodedPicture {
    int width = 0, height = 0;
    std::vector<std::array<u8, 4>> pixels;  ///< Each has red, green, blue and alpha. The top row is first.
};

/// Decodes a PNG, a JPEG or the first frame of a GIF. A picture over the limit is refused by its header.
DecodedPicture decode_picture(std::string_view bytes);

}  // namespace flambeau::variations
