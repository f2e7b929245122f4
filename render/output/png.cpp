#include "render/output/png.h"

#include <png.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <utility>

#include "base/error.h"
#include "genome/formats/source.h"
#include "render/output/png_rows.h"

namespace flambeau {
namespace {

constexpr const char* genome_key = "flam3_genome";
constexpr const char* settings_key = "flambeau";

// libpng's handler must not return. Its frames hold nothing to clean up, so an exception may cross them.
[[noreturn]] void fail(png_structp /*png*/, png_const_charp message) {
    throw Error(std::string("PNG: ") + message);
}

void ignore(png_structp /*png*/, png_const_charp /*message*/) {}

class Codec {
public:
    explicit Codec(bool writes)
        : png((writes ? png_create_write_struct : png_create_read_struct)(PNG_LIBPNG_VER_STRING, nullptr,
                                                                          fail, ignore)),
          info(png_create_info_struct(png)),
          writes_(writes) {
        if (info == nullptr) throw std::bad_alloc();
    }
    Codec(const Codec&) = delete;
    Codec& operator=(const Codec&) = delete;
    ~Codec() {
        if (writes_) {
            png_destroy_write_struct(&png, &info);
        } else {
            png_destroy_read_struct(&png, &info, nullptr);
        }
    }

    png_structp png;
    png_infop info;

private:
    bool writes_;
};

void add_text(const Codec& codec, std::string key, std::string text, bool compress) {
    if (text.empty()) return;
    // Plain text chunks are Latin-1, and are what flam3's users look in.
    const bool is_ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
    png_text chunk{};
    if (is_ascii) {
        chunk.compression = compress ? PNG_TEXT_COMPRESSION_zTXt : PNG_TEXT_COMPRESSION_NONE;
    } else {
        chunk.compression = compress ? PNG_ITXT_COMPRESSION_zTXt : PNG_ITXT_COMPRESSION_NONE;
    }
    chunk.key = key.data();
    chunk.text = text.data();
    png_set_text(codec.png, codec.info, &chunk, 1);
}

// `bytes` is used up as the codec reads on.
void read_head(const Codec& codec, std::string_view& bytes) {
    png_set_read_fn(codec.png, &bytes, [](png_structp png, png_bytep data, std::size_t size) {
        auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
        if (rest.size() < size) png_error(png, "the file is cut off");
        std::memcpy(data, rest.data(), size);
        rest.remove_prefix(size);
    });
    png_set_chunk_malloc_max(codec.png, formats::max_flame_bytes);
    png_set_chunk_cache_max(codec.png, 64);
    png_read_info(codec.png, codec.info);
}

}  // namespace

std::string encode_png(const Image& image, const Provenance& provenance, int threads) {
    std::string bytes;
    bytes.reserve(image.bytes.size());
    const Codec codec(true);
    const auto append = [](png_structp png, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(data), size);
    };
    png_set_write_fn(codec.png, &bytes, append, [](png_structp /*png*/) {});
    png_set_IHDR(codec.png, codec.info, image.width, image.height, image.format.bits,
                 image.format.transparent ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_sRGB_gAMA_and_cHRM(codec.png, codec.info, PNG_sRGB_INTENT_PERCEPTUAL);
    add_text(codec, genome_key, provenance.genome, true);
    add_text(codec, settings_key, provenance.settings, false);
    png_write_info(codec.png, codec.info);
    const auto write_chunk = [&](const char* name, std::string_view data) {
        png_write_chunk(codec.png, reinterpret_cast<png_const_bytep>(name),
                        reinterpret_cast<png_const_bytep>(data.data()), data.size());
    };
    for (std::string& part : compress_rows(image, threads)) write_chunk("IDAT", std::exchange(part, {}));
    write_chunk("IEND", {});
    return bytes;
}

void check_png(std::string_view bytes) {
    const Codec codec(false);
    png_set_crc_action(codec.png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    read_head(codec, bytes);
    for (png_uint_32 y = 0; y < png_get_image_height(codec.png, codec.info); ++y)
        png_read_row(codec.png, nullptr, nullptr);
    png_read_end(codec.png, nullptr);
}

Provenance decode_png_provenance(std::string_view bytes) {
    const Codec codec(false);
    read_head(codec, bytes);
    png_textp chunks = nullptr;
    const int count = png_get_text(codec.png, codec.info, &chunks, nullptr);
    Provenance provenance;
    for (const png_text& chunk : std::span(chunks, count)) {
        if (std::strcmp(chunk.key, genome_key) == 0) provenance.genome = chunk.text;
        if (std::strcmp(chunk.key, settings_key) == 0) provenance.settings = chunk.text;
    }
    return provenance;
}

}  // namespace flambeau
