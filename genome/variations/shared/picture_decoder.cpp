#include "genome/variations/shared/picture_decoder.h"

#include <fmt/format.h>
#include <png.h>
#include <stb/stb_image.h>

#include <cstring>
#include <memory>

#include "base/error.h"

namespace flambeau::variations {
namespace {

[[noreturn]] void refuse_picture(const char* cause) {
    throw Error(
        fmt::format("the picture cannot be decoded ({})", cause != nullptr ? cause : "it is damaged"));
}

DecodedPicture blank_picture(double width, double height) {
    if (width < 1 || height < 1) refuse_picture("it has no pixels");
    if (width * height > max_picture_pixels) {
        throw Error(fmt::format("the picture of {}x{} is over the limit of {} million pixels", width, height,
                                max_picture_pixels / 1'000'000));
    }
    DecodedPicture picture{static_cast<int>(width), static_cast<int>(height), {}};
    picture.pixels.resize(static_cast<std::size_t>(width * height));
    return picture;
}

// libpng takes as much memory as a chunk before the pixels says it has, before it reads any of it.
void check_leading_chunks(std::string_view bytes) {
    constexpr std::size_t signature = 8;
    constexpr std::size_t framing = 12;
    for (std::size_t at = signature; at + 8 <= bytes.size() && bytes.substr(at + 4, 4) != "IDAT";) {
        at += framing + png_get_uint_32(reinterpret_cast<png_const_bytep>(&bytes[at]));
        if (at > bytes.size()) refuse_picture("a chunk is longer than the file");
    }
}

// stb would inflate all the data that a PNG has, whatever its size.
DecodedPicture decode_with_libpng(std::string_view bytes) {
    check_leading_chunks(bytes);
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, decltype(&png_image_free)> owner(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) refuse_picture(png.message);
    DecodedPicture picture = blank_picture(png.width, png.height);
    png.format = PNG_FORMAT_RGBA;
    // Otherwise 16-bit levels would be taken for linear ones.
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (png_image_finish_read(&png, nullptr, picture.pixels.data(), 0, nullptr) == 0)
        refuse_picture(png.message);
    return picture;
}

DecodedPicture decode_with_stb(std::string_view bytes) {
    const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(data, size, &width, &height, &channels) == 0) refuse_picture(nullptr);
    DecodedPicture picture = blank_picture(width, height);
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(data, size, &width, &height, &channels, 4), stbi_image_free);
    if (!pixels) refuse_picture(stbi_failure_reason());
    if (width != picture.width || height != picture.height) refuse_picture("its size is unclear");
    std::memcpy(picture.pixels.data(), pixels.get(), 4 * picture.pixels.size());
    return picture;
}

}  // namespace

DecodedPicture decode_picture(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return decode_with_libpng(bytes);
    if (bytes.starts_with("\xff\xd8") || bytes.starts_with("GIF8")) return decode_with_stb(bytes);
    throw Error("the picture is not a PNG, a JPEG or a GIF");
}

}  // namespace flambeau::variations
