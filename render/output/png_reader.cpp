#include "render/output/png_reader.h"

#include <bit>
#include <cstring>
#include <span>

#include "render/output/encoder.h"
#include "render/output/png_codec.h"

namespace flambeau {
namespace {

// A PNG decoder that has read all that comes before the pixels.
class Reader : public PngCodec {
public:
    explicit Reader(std::string_view bytes, int on_wrong_checksum = PNG_CRC_DEFAULT)
        : PngCodec(false), rest_(bytes) {
        png_set_read_fn(png, this, [](png_structp own, png_bytep data, std::size_t size) {
            static_cast<Reader*>(png_get_io_ptr(own))->read(data, size);
        });
        png_set_crc_action(png, PNG_CRC_ERROR_QUIT, on_wrong_checksum);
        png_set_chunk_malloc_max(png, max_text_bytes);
        png_set_chunk_cache_max(png, 64);
        png_read_info(png, info);
    }

    std::span<const png_text> texts() const {
        png_textp chunks = nullptr;
        const int count = png_get_text(png, info, &chunks, nullptr);
        return {chunks, static_cast<std::size_t>(count)};
    }

private:
    void read(png_bytep data, std::size_t size) {
        if (rest_.size() < size) png_error(png, "the file is cut off");
        std::memcpy(data, rest_.data(), size);
        // libpng allocates the length that a chunk claims. It takes only the pixels piece by piece.
        if ((png_get_io_state(png) & PNG_IO_CHUNK_HDR) != 0 && rest_.substr(4, 4) != "IDAT" &&
            png_get_uint_32(data) > rest_.size())
            png_error(png, "the file is cut off: a chunk claims more than is left");
        rest_.remove_prefix(size);
        // libpng limits each chunk, but not their sum.
        std::size_t bytes = 0;
        for (const png_text& text : texts()) bytes += text.text_length + text.itxt_length;
        if (bytes > max_text_bytes) png_error(png, "its text is over the limit of 32 MB");
    }

    std::string_view rest_;
};

}  // namespace

void check_png(std::string_view bytes) {
    const Reader reader(bytes, PNG_CRC_ERROR_QUIT);
    for (png_uint_32 y = 0; y < png_get_image_height(reader.png, reader.info); ++y)
        png_read_row(reader.png, nullptr, nullptr);
    png_read_end(reader.png, nullptr);
}

void decode_png(std::string_view bytes, Image& image) {
    const Reader reader(bytes);
    png_set_expand(reader.png);
    png_set_gray_to_rgb(reader.png);
    (image.format.bits == 16 ? png_set_expand_16 : png_set_strip_16)(reader.png);
    if (image.format.transparent) {
        png_set_add_alpha(reader.png, 0xffff, PNG_FILLER_AFTER);
    } else {
        png_set_strip_alpha(reader.png);
    }
    const int passes = png_set_interlace_handling(reader.png);
    png_read_update_info(reader.png, reader.info);
    if (png_get_rowbytes(reader.png, reader.info) != image.row_bytes())
        png_error(reader.png, "its size is unclear");
    image.bytes.resize(image.row_bytes() * image.height);
    for (int row = 0; row < passes * image.height; ++row)
        png_read_row(reader.png, &image.bytes[row % image.height * image.row_bytes()], nullptr);
    if (std::endian::native == std::endian::big || image.format.bits == 8) return;
    for (std::size_t at = 0; at < image.bytes.size(); at += 2)
        std::swap(image.bytes[at], image.bytes[at + 1]);
}

Provenance decode_png_provenance(std::string_view bytes) {
    const Reader reader(bytes);
    Provenance provenance;
    for (const png_text& chunk : reader.texts()) {
        if (is_genome_key(chunk.key)) provenance.genome = chunk.text;
        if (std::strcmp(chunk.key, settings_key) == 0) provenance.settings = chunk.text;
    }
    return provenance;
}

}  // namespace flambeau
