#pragma once

#include <tiffio.h>

#include <filesystem>
#include <memory>
#include <stdexcept>

#include "render/image.h"

namespace flambeau::test {

struct Tiff {
    Image image;
    float dpi = 0;
    std::string profile;
};

inline Tiff read_tiff(const std::filesystem::path& path) {
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> file(TIFFOpen(path.c_str(), "r"), TIFFClose);
    if (!file) throw std::runtime_error("not a TIFF: " + path.string());
    const auto field = [&](u32 tag, auto value) {
        TIFFGetField(file.get(), tag, &value);
        return value;
    };
    Tiff tiff;
    Image& image =
        tiff.image = {field(TIFFTAG_IMAGEWIDTH, 0),
                      field(TIFFTAG_IMAGELENGTH, 0),
                      {field(TIFFTAG_BITSPERSAMPLE, u16{}), field(TIFFTAG_SAMPLESPERPIXEL, u16{}) == 4},
                      {}};
    image.bytes.resize(image.row_bytes() * image.height);
    for (int y = 0; y < image.height; ++y)
        TIFFReadScanline(file.get(), &image.bytes[y * image.row_bytes()], y);
    if (field(TIFFTAG_RESOLUTIONUNIT, u16{}) == RESUNIT_INCH) tiff.dpi = field(TIFFTAG_XRESOLUTION, 0.0F);
    u32 size = 0;
    if (const char* bytes = nullptr; TIFFGetField(file.get(), TIFFTAG_ICCPROFILE, &size, &bytes) == 1)
        tiff.profile.assign(bytes, size);
    return tiff;
}

}  // namespace flambeau::test
