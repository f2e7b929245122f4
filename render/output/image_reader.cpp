// The functions of image_file.h that read.
#include <fmt/format.h>
#include <stb/stb_image.h>

#include <algorithm>
#include <limits>
#include <memory>

#include "base/error_source.h"
#include "base/files.h"
#include "render/output/png_reader.h"

namespace flambeau {

Image read_image(const std::filesystem::path& path, PixelFormat format) {
    constexpr double most_pixels = 1e8;
    const std::string bytes = read_file(path, std::size_t{512} << 20);
    const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    Image image{.format = format, .bytes = {}};
    int channels = 0;
    if (stbi_info_from_memory(data, size, &image.width, &image.height, &channels) != 0 &&
        1.0 * image.width * image.height > most_pixels)
        throw Error(fmt::format("{}: the picture is over the limit of {} million pixels", path.string(),
                                most_pixels / 1e6));
    // stb would inflate all the data that there is, whatever the size.
    if (bytes.starts_with(png_signature)) {
        return with_source(path.string(), [&] {
            decode_png(bytes, image);
            return std::move(image);
        });
    }
    const auto load = [&](auto loader) -> void* {
        return loader(data, size, &image.width, &image.height, &channels, format.channels());
    };
    const std::unique_ptr<u8, decltype(&stbi_image_free)> pixels(
        static_cast<u8*>(format.bits == 16 ? load(stbi_load_16_from_memory) : load(stbi_load_from_memory)),
        stbi_image_free);
    if (!pixels)
        throw Error(
            fmt::format("{}: the picture cannot be decoded ({})", path.string(), stbi_failure_reason()));
    image.bytes.assign(pixels.get(), pixels.get() + image.row_bytes() * image.height);
    return image;
}

bool is_whole_png(const std::filesystem::path& path) {
    try {
        if (peek_file(path, png_signature.size()) != png_signature) return false;
        check_png(read_file(path, std::numeric_limits<std::size_t>::max()));
        return true;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace flambeau
