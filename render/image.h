#pragma once

#include <cstddef>
#include <vector>

#include "base/portable.h"

namespace flambeau {

struct PixelFormat {
    /// The bits of a channel: 8 or 16, or 32 for floats in linear light, which may exceed 1.
    int bits = 8;

    /// Whether pixels are RGBA in place of RGB over the background. Only floats are multiplied by alpha.
    bool transparent = false;

    int channels() const { return transparent ? 4 : 3; }
    std::size_t pixel_bytes() const { return static_cast<std::size_t>(channels() * bits / 8); }

    friend bool operator==(const PixelFormat&, const PixelFormat&) = default;
};

/// A picture's pixels, in rows from the top, without padding. Channels are in the machine's byte order.
struct Image {
    int width = 0, height = 0;
    PixelFormat format;
    std::vector<u8> bytes;

    std::size_t row_bytes() const { return format.pixel_bytes() * static_cast<std::size_t>(width); }

    friend bool operator==(const Image&, const Image&) = default;
};

}  // namespace flambeau
