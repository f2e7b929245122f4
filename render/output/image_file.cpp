#include "render/output/image_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <memory>

#include "base/error.h"
#include "base/files.h"
#include "render/output/image_formats.h"

namespace flambeau {

std::string encode(EncoderMaker make, const Image& image, const Provenance& provenance, int threads) {
    std::string bytes;
    bytes.reserve(image.bytes.size());
    Sink sink{[&](u64 offset, std::string_view piece) {
        // An encoder may pass over padding.
        bytes.resize(std::max<std::size_t>(bytes.size(), offset));
        bytes.replace(offset, piece.size(), piece);
    }};
    const auto encoder = make({image.width, image.height, image.format, provenance}, sink, threads);
    encoder->add(image);
    encoder->finish();
    return bytes;
}

bool holds_floats(const std::filesystem::path& path) {
    const ImageFormat* const file = find_image_format(path);
    return file != nullptr && file->has_floats;
}

void check_image_format(const std::filesystem::path& path, int width, int height, PixelFormat format) {
    const ImageFormat& file = image_format_of(path);
    const auto refuse = [&](std::string_view what) {
        throw Error(fmt::format("{}: this format cannot hold {}: use {}", path.string(), what,
                                format.bits == 32 ? ".exr" : ".png"));
    };
    if ((format.bits == 32) != file.has_floats || (format.bits == 16 && !file.has_16_bits))
        refuse(fmt::format("{} bits a channel", format.bits));
    if (format.transparent && !file.has_alpha) refuse("transparency");
    if (std::max(width, height) > file.longest_side)
        refuse(fmt::format("over {} pixels a side", file.longest_side));
    if (!file.is_streamed && 4.0 * width * height > std::numeric_limits<int>::max()) refuse("so many pixels");
}

void write_image(const std::filesystem::path& path, const Image& image, const Provenance& provenance,
                 int threads) {
    check_image_format(path, image.width, image.height, image.format);
    write_file(path, encode(image_format_of(path).make_encoder, image, provenance, threads));
}

bool is_image_path(const std::filesystem::path& path) {
    const ImageFormat* const file = find_image_format(path);
    return file != nullptr && file->is_read;
}

}  // namespace flambeau
