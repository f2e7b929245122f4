#include "render/output/image_formats.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/error.h"
#include "base/join.h"
#include "base/parse.h"

namespace flambeau {
namespace {

#if FLAMBEAU_EXR
constexpr EncoderMaker exr_encoder = make_exr_encoder;
#else
constexpr EncoderMaker exr_encoder = nullptr;
#endif

constexpr ImageFormat image_formats[] = {
    {.extension = ".png",
     .make_encoder = make_png_encoder,
     .has_16_bits = true,
     .has_alpha = true,
     .is_streamed = true,
     .is_read = true},
    {.extension = ".jpg",
     .other_extension = ".jpeg",
     .make_encoder = make_jpeg_encoder,
     .is_read = true,
     .longest_side = 65535},
    {.extension = ".tif",
     .other_extension = ".tiff",
     .make_encoder = make_tiff_encoder,
     .has_16_bits = true,
     .has_alpha = true,
     .is_streamed = true},
    {.extension = ".bmp", .make_encoder = make_bmp_encoder, .has_alpha = true, .is_read = true},
    {.extension = ".tga",
     .make_encoder = make_tga_encoder,
     .has_alpha = true,
     .is_read = true,
     .longest_side = 65535},
    {.extension = ".exr",
     .make_encoder = exr_encoder,
     .has_floats = true,
     .has_alpha = true,
     .is_streamed = true},
    {.extension = ".hdr", .make_encoder = make_hdr_encoder, .has_floats = true, .is_streamed = true}};

}  // namespace

const ImageFormat* find_image_format(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    const auto* const found = std::ranges::find_if(image_formats, [&](const ImageFormat& format) {
        return extension == format.extension || extension == format.other_extension;
    });
    return extension.empty() || found == std::end(image_formats) ? nullptr : found;
}

const ImageFormat& image_format_of(const std::filesystem::path& path) {
    const ImageFormat* const format = find_image_format(path);
    if (format == nullptr) {
        throw Error(fmt::format("{}: unknown extension \"{}\": use {}", path.string(),
                                lower_case(path.extension().string()), list_image_formats()));
    }
    if (format->make_encoder == nullptr)
        throw Error(path.string() + ": Flambeau was built without OpenEXR: use .hdr");
    return *format;
}

std::vector<std::string> image_extensions() {
    std::vector<std::string> extensions;
    for (const ImageFormat& format : image_formats) {
        extensions.emplace_back(format.extension);
        if (!format.other_extension.empty()) extensions.emplace_back(format.other_extension);
    }
    return extensions;
}

std::string list_image_formats(bool ImageFormat::* property) {
    std::vector<std::string_view> extensions;
    for (const ImageFormat& format : image_formats) {
        if (property == nullptr || format.*property) extensions.push_back(format.extension);
    }
    const std::string others = join(std::span(extensions).first(extensions.size() - 1), ", ");
    return fmt::format("{}{}{}", others, others.empty() ? "" : " or ", extensions.back());
}

}  // namespace flambeau
