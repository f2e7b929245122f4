#include "render/output/image_file.h"

#include <fmt/format.h>
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include <algorithm>
#include <array>
#include <limits>
#include <memory>

#include "base/error.h"
#include "base/files.h"
#include "base/parse.h"
#include "render/output/png.h"

namespace flambeau {
namespace {

enum class Encoding : u8 { png, jpeg, bmp, tga };

std::optional<Encoding> find_encoding(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    if (extension == ".png") return Encoding::png;
    if (extension == ".jpg" || extension == ".jpeg") return Encoding::jpeg;
    if (extension == ".bmp") return Encoding::bmp;
    if (extension == ".tga") return Encoding::tga;
    return std::nullopt;
}

Encoding encoding_of(const std::filesystem::path& path) {
    if (const std::optional<Encoding> encoding = find_encoding(path)) return *encoding;
    throw Error(fmt::format("{}: unknown extension \"{}\": use .png, .jpg, .bmp or .tga", path.string(),
                            lower_case(path.extension().string())));
}

std::string encode_with_stb(Encoding encoding, const Image& image) {
    std::string bytes;
    const auto append = [](void* context, void* data, int size) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data), size);
    };
    const int channels = image.format.channels();
    int written = 0;
    if (encoding == Encoding::jpeg) {
        // Above 90, stb keeps the colour at full resolution, which thin lines need.
        constexpr int quality = 95;
        written = stbi_write_jpg_to_func(append, &bytes, image.width, image.height, channels,
                                         image.bytes.data(), quality);
    } else {
        const auto write = encoding == Encoding::bmp ? stbi_write_bmp_to_func : stbi_write_tga_to_func;
        written = write(append, &bytes, image.width, image.height, channels, image.bytes.data());
    }
    if (written == 0) throw Error("the picture could not be encoded");
    return bytes;
}

}  // namespace

void check_image_format(const std::filesystem::path& path, int width, int height, PixelFormat format) {
    const Encoding encoding = encoding_of(path);
    if (encoding == Encoding::png) return;
    const auto refuse = [&](std::string_view what) {
        throw Error(fmt::format("{}: this format cannot hold {}: use .png", path.string(), what));
    };
    if (format.bits != 8) refuse("16 bits a channel");
    if (format.transparent && encoding == Encoding::jpeg) refuse("transparency");
    if (std::max(width, height) > 65535 && encoding != Encoding::bmp) refuse("over 65535 pixels a side");
    if (4.0 * width * height > std::numeric_limits<int>::max()) refuse("so many pixels");
}

void write_image(const std::filesystem::path& path, const Image& image, const Provenance& provenance,
                 int threads) {
    check_image_format(path, image.width, image.height, image.format);
    const Encoding encoding = encoding_of(path);
    write_file(path, encoding == Encoding::png ? encode_png(image, provenance, threads)
                                               : encode_with_stb(encoding, image));
}

bool is_image_path(const std::filesystem::path& path) {
    return find_encoding(path).has_value();
}

Image read_image(const std::filesystem::path& path) {
    constexpr double most_pixels = 1e8;
    const std::string bytes = read_file(path, std::size_t{512} << 20);
    const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    Image image{.format = {.transparent = true}, .bytes = {}};
    int channels = 0;
    if (stbi_info_from_memory(data, size, &image.width, &image.height, &channels) != 0 &&
        1.0 * image.width * image.height > most_pixels)
        throw Error(fmt::format("{}: the picture is over the limit of {} million pixels", path.string(),
                                most_pixels / 1e6));
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(data, size, &image.width, &image.height, &channels, 4), stbi_image_free);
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

std::optional<Provenance> read_provenance(const std::filesystem::path& path) {
    if (peek_file(path, png_signature.size()) != png_signature) return std::nullopt;
    // The text comes first, and the pixels may run to gigabytes.
    constexpr std::size_t head_bytes = std::size_t{16} << 20;
    const std::string head =
        peek_file(path, std::min<std::size_t>(head_bytes, std::filesystem::file_size(path)));
    try {
        return decode_png_provenance(head);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", path.string(), error.what()));
    }
}

}  // namespace flambeau
