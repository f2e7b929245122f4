#include "render/output/image_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <memory>

#include "base/error.h"
#include "base/files.h"
#include "base/parse.h"
#include "render/output/encoder.h"

namespace flambeau {
namespace {

enum class Encoding : u8 { png, jpeg, bmp, tga, hdr, exr };

std::optional<Encoding> find_encoding(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    if (extension == ".png") return Encoding::png;
    if (extension == ".jpg" || extension == ".jpeg") return Encoding::jpeg;
    if (extension == ".bmp") return Encoding::bmp;
    if (extension == ".tga") return Encoding::tga;
    if (extension == ".exr") return Encoding::exr;
    if (extension == ".hdr") return Encoding::hdr;
    return std::nullopt;
}

Encoding encoding_of(const std::filesystem::path& path) {
    if (const std::optional<Encoding> encoding = find_encoding(path)) return *encoding;
    throw Error(fmt::format("{}: unknown extension \"{}\": use .png, .jpg, .bmp, .tga, .exr or .hdr",
                            path.string(), lower_case(path.extension().string())));
}

}  // namespace

EncoderMaker encoder_for(const std::filesystem::path& path) {
    constexpr std::array makers{make_png_encoder, make_jpeg_encoder, make_bmp_encoder, make_tga_encoder,
                                make_hdr_encoder};
    const Encoding encoding = encoding_of(path);
    if (encoding != Encoding::exr) return makers.at(static_cast<std::size_t>(encoding));
#if FLAMBEAU_EXR
    return make_exr_encoder;
#else
    throw Error(path.string() + ": Flambeau was built without OpenEXR: use .hdr");
#endif
}

bool is_encoded_whole(const std::filesystem::path& path) {
    return encoding_of(path) != Encoding::png && !holds_floats(path);
}

std::string encode(EncoderMaker make, const Image& image, const Provenance& provenance, int threads) {
    std::string bytes;
    bytes.reserve(image.bytes.size());
    Sink sink{[&](u64 offset, std::string_view piece) { bytes.replace(offset, piece.size(), piece); }};
    const auto encoder = make({image.width, image.height, image.format, provenance}, sink, threads);
    encoder->add(image);
    encoder->finish();
    return bytes;
}

bool holds_floats(const std::filesystem::path& path) {
    return find_encoding(path) >= Encoding::hdr;
}

void check_image_format(const std::filesystem::path& path, int width, int height, PixelFormat format) {
    encoder_for(path);
    const Encoding encoding = encoding_of(path);
    const auto refuse = [&](std::string_view what) {
        throw Error(fmt::format("{}: this format cannot hold {}: use {}", path.string(), what,
                                format.bits == 32 ? ".exr" : ".png"));
    };
    if ((format.bits == 32) != holds_floats(path) || (format.bits == 16 && encoding != Encoding::png))
        refuse(fmt::format("{} bits a channel", format.bits));
    if (format.transparent && (encoding == Encoding::jpeg || encoding == Encoding::hdr))
        refuse("transparency");
    if (!is_encoded_whole(path)) return;
    if (std::max(width, height) > 65535 && encoding != Encoding::bmp) refuse("over 65535 pixels a side");
    if (4.0 * width * height > std::numeric_limits<int>::max()) refuse("so many pixels");
}

void write_image(const std::filesystem::path& path, const Image& image, const Provenance& provenance,
                 int threads) {
    check_image_format(path, image.width, image.height, image.format);
    write_file(path, encode(encoder_for(path), image, provenance, threads));
}

bool is_image_path(const std::filesystem::path& path) {
    return find_encoding(path).has_value() && !holds_floats(path);
}

}  // namespace flambeau
