// The formats that stb_image_write encodes.
#include <fmt/format.h>
#include <stb/stb_image_write.h>

#include "base/error.h"
#include "render/output/embedded_text.h"
#include "render/output/encoder.h"

namespace flambeau {
namespace {

// stb is C, so no exception may cross it, and its bytes are gathered before they are written.
template <class Write, class... Arguments>
std::string gathered(Write write, Arguments... arguments) {
    std::string bytes;
    const auto append = [](void* context, void* data, int size) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data), size);
    };
    if (write(append, &bytes, arguments...) == 0) throw Error("the picture could not be encoded");
    return bytes;
}

class WholeEncoder final : public Encoder {
public:
    using Encode = std::string (*)(const PictureHead& head, const u8* pixels);

    WholeEncoder(PictureHead head, Sink& sink, Encode encode)
        : head_(std::move(head)), sink_(sink), encode_(encode) {}

    void add(const Image& rows) override {
        if (rows.height == head_.height) {
            sink_.write(encode_(head_, rows.bytes.data()));
            return;
        }
        pixels_.reserve(rows.row_bytes() * head_.height);
        pixels_.insert(pixels_.end(), rows.bytes.begin(), rows.bytes.end());
    }

    void finish() override {
        if (!pixels_.empty()) sink_.write(encode_(head_, pixels_.data()));
    }

private:
    PictureHead head_;
    Sink& sink_;
    Encode encode_;
    std::vector<u8> pixels_;
};

std::string encode_jpeg(const PictureHead& head, const u8* pixels) {
    // Above 90, stb keeps the colour at full resolution, which thin lines need.
    constexpr int quality = 95;
    std::string bytes =
        gathered(stbi_write_jpg_to_func, head.width, head.height, head.format.channels(), pixels, quality);
    if (const long dpi = std::lround(head.provenance.dpi); dpi != 0) {
        // JFIF's unit, which is 1 for inches, and its two densities.
        constexpr std::size_t unit_at = 13;
        const auto high = static_cast<char>(dpi >> 8);
        const auto low = static_cast<char>(dpi);
        bytes.replace(unit_at, 5, {1, high, low, high, low});
    }
    constexpr std::size_t after_jfif = 20;
    bytes.insert(after_jfif, jpeg_comments(head.provenance));
    return bytes;
}

std::string encode_bmp(const PictureHead& head, const u8* pixels) {
    std::string bytes =
        gathered(stbi_write_bmp_to_func, head.width, head.height, head.format.channels(), pixels);
    constexpr std::size_t densities_at = 38;
    for (std::size_t i = 0; i < 8; ++i)
        bytes[densities_at + i] = static_cast<char>(head.pixels_per_metre() >> i % 4 * 8);
    return bytes;
}

std::string encode_tga(const PictureHead& head, const u8* pixels) {
    return gathered(stbi_write_tga_to_func, head.width, head.height, head.format.channels(), pixels);
}

// Scanlines are independent. So each is encoded as a picture, and one header is kept, with the true size.
class HdrEncoder final : public Encoder {
public:
    HdrEncoder(int height, Sink& sink) : height_(height), sink_(sink) {}

    void add(const Image& rows) override {
        for (int y = 0; y < rows.height; ++y) {
            const std::string bytes =
                gathered(stbi_write_hdr_to_func, rows.width, 1, rows.format.channels(),
                         reinterpret_cast<const float*>(&rows.bytes[y * rows.row_bytes()]));
            const std::size_t size_line = bytes.find("\n-Y ") + 1;
            if (sink_.position == 0)
                sink_.write(fmt::format("{}-Y {} +X {}\n", bytes.substr(0, size_line), height_, rows.width));
            sink_.write(std::string_view(bytes).substr(bytes.find('\n', size_line) + 1));
        }
    }

private:
    int height_;
    Sink& sink_;
};

}  // namespace

std::unique_ptr<Encoder> make_jpeg_encoder(const PictureHead& head, Sink& sink, int /*threads*/) {
    return std::make_unique<WholeEncoder>(head, sink, encode_jpeg);
}

std::unique_ptr<Encoder> make_bmp_encoder(const PictureHead& head, Sink& sink, int /*threads*/) {
    return std::make_unique<WholeEncoder>(head, sink, encode_bmp);
}

std::unique_ptr<Encoder> make_tga_encoder(const PictureHead& head, Sink& sink, int /*threads*/) {
    return std::make_unique<WholeEncoder>(head, sink, encode_tga);
}

std::unique_ptr<Encoder> make_hdr_encoder(const PictureHead& head, Sink& sink, int /*threads*/) {
    return std::make_unique<HdrEncoder>(head.height, sink);
}

}  // namespace flambeau
