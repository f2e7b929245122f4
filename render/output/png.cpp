#include <algorithm>
#include <utility>

#include "base/encoding.h"
#include "render/output/encoder.h"
#include "render/output/png_codec.h"
#include "render/output/png_rows.h"

namespace flambeau {
namespace {

void add_text(const PngCodec& codec, std::string key, std::string text, bool compress) {
    if (text.empty()) return;
    // Plain text chunks are Latin-1, and are what flam3's users look in.
    const bool is_ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
    png_text chunk{};
    // The others must be UTF-8, which a name's bytes need not be.
    if (is_ascii || displayable(text) != text) {
        chunk.compression = compress ? PNG_TEXT_COMPRESSION_zTXt : PNG_TEXT_COMPRESSION_NONE;
    } else {
        chunk.compression = compress ? PNG_ITXT_COMPRESSION_zTXt : PNG_ITXT_COMPRESSION_NONE;
    }
    chunk.key = key.data();
    chunk.text = text.data();
    png_set_text(codec.png, codec.info, &chunk, 1);
}

class PngEncoder final : public Encoder {
public:
    PngEncoder(const PictureHead& head, Sink& sink, int threads) : compressor_(head.height, threads) {
        const auto append = [](png_structp png, png_bytep data, std::size_t size) {
            static_cast<Sink*>(png_get_io_ptr(png))->write({reinterpret_cast<const char*>(data), size});
        };
        png_set_write_fn(codec_.png, &sink, append, [](png_structp /*png*/) {});
        png_set_IHDR(codec_.png, codec_.info, head.width, head.height, head.format.bits,
                     head.format.transparent ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_set_sRGB_gAMA_and_cHRM(codec_.png, codec_.info, PNG_sRGB_INTENT_PERCEPTUAL);
        if (const u32 density = head.pixels_per_metre(); density != 0)
            png_set_pHYs(codec_.png, codec_.info, density, density, PNG_RESOLUTION_METER);
        add_text(codec_, genome_key, head.provenance.genome, true);
        add_text(codec_, settings_key, head.provenance.settings, false);
        png_write_info(codec_.png, codec_.info);
    }

    void add(const Image& rows) override {
        for (std::string& piece : compressor_.add(rows)) write_chunk("IDAT", std::exchange(piece, {}));
    }

    void finish() override { write_chunk("IEND", {}); }

private:
    void write_chunk(const char* name, std::string_view data) const {
        png_write_chunk(codec_.png, reinterpret_cast<png_const_bytep>(name),
                        reinterpret_cast<png_const_bytep>(data.data()), data.size());
    }

    PngCodec codec_{true};
    RowCompressor compressor_;
};

}  // namespace

std::unique_ptr<Encoder> make_png_encoder(const PictureHead& head, Sink& sink, int threads) {
    return std::make_unique<PngEncoder>(head, sink, threads);
}

}  // namespace flambeau
