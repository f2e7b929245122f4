// The interface that turns a picture into a file's bytes, some rows at a time.
#pragma once

#include <cmath>
#include <functional>
#include <memory>
#include <string_view>

#include "render/output/image_file.h"

namespace flambeau {

inline constexpr const char* genome_key = "flam3_genome";
inline constexpr const char* settings_key = "flambeau";

/// Whether the key is flam3's key for a genome, Fractorium's, or that of Apophysis-j and of Fractorium's
/// JPEGs.
inline bool is_genome_key(std::string_view key) {
    return key == genome_key || key == "ember_genome" || key == "genome";
}

/// All that an encoder needs to know before the pixels come.
struct PictureHead {
    int width, height;
    PixelFormat format;
    Provenance provenance;

    u32 pixels_per_metre() const { return static_cast<u32>(std::lround(provenance.dpi / 0.0254)); }
};

struct Sink {
    std::function<void(u64 offset, std::string_view bytes)> write_at;
    u64 position = 0;

    void write(std::string_view bytes) {
        write_at(position, bytes);
        position += bytes.size();
    }
};

class Encoder {
public:
    Encoder() = default;
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    virtual ~Encoder() = default;

    /// Takes the next rows, from the top.
    virtual void add(const Image& rows) = 0;

    /// This is called after the last rows.
    virtual void finish() {}
};

/// The sink outlives the encoder.
using EncoderMaker = std::unique_ptr<Encoder> (*)(const PictureHead& head, Sink& sink, int threads);

std::unique_ptr<Encoder> make_png_encoder(const PictureHead& head, Sink& sink, int threads);
std::unique_ptr<Encoder> make_jpeg_encoder(const PictureHead& head, Sink& sink, int threads);
std::unique_ptr<Encoder> make_bmp_encoder(const PictureHead& head, Sink& sink, int threads);
std::unique_ptr<Encoder> make_tga_encoder(const PictureHead& head, Sink& sink, int threads);
std::unique_ptr<Encoder> make_tiff_encoder(const PictureHead& head, Sink& sink, int threads);
std::unique_ptr<Encoder> make_exr_encoder(const PictureHead& head, Sink& sink, int threads);
std::unique_ptr<Encoder> make_hdr_encoder(const PictureHead& head, Sink& sink, int threads);

std::string encode(EncoderMaker make, const Image& image, const Provenance& provenance, int threads);

}  // namespace flambeau
