// The formats in which pictures are written. A new one is an encoder and a row in image_formats.cpp.
#pragma once

#include <limits>
#include <vector>

#include "render/output/encoder.h"

namespace flambeau {

// NOLINTBEGIN(readability-redundant-member-init): without them GCC warns of members that are left out.
struct ImageFormat {
    std::string_view extension;
    std::string_view other_extension{};
    EncoderMaker make_encoder;  ///< It is null if the build left the format's library out.
    bool has_16_bits = false;   ///< A format without floats always has 8.
    bool has_floats = false;
    bool has_alpha = false;
    bool is_streamed = false;  ///< Otherwise its encoder keeps all the rows until the last has come.
    bool is_read = false;      ///< Whether `read_image` takes it.
    int longest_side = std::numeric_limits<int>::max();
};
// NOLINTEND(readability-redundant-member-init)

/// Returns the format that the path's extension names, in any letter case, or null.
const ImageFormat* find_image_format(const std::filesystem::path& path);

/// Throws if the extension is unknown, or its format was left out of the build.
const ImageFormat& image_format_of(const std::filesystem::path& path);

/// Returns every extension, with ".png" first.
std::vector<std::string> image_extensions();

/// Returns words such as ".png, .exr or .hdr", for every format or for those with a property.
std::string list_image_formats(bool ImageFormat::* property = nullptr);

}  // namespace flambeau
