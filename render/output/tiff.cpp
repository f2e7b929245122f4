// The encoder for TIFF, which print shops take. It embeds the ICC profile of sRGB.
#include <lcms2.h>
#include <tiffio.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>

#include "base/error.h"
#include "render/output/encoder.h"

namespace flambeau {
namespace {

std::vector<u8> srgb_profile() {
    const std::unique_ptr<void, decltype(&cmsCloseProfile)> profile(cmsCreate_sRGBProfile(), cmsCloseProfile);
    cmsUInt32Number size = 0;
    if (!profile || cmsSaveProfileToMem(profile.get(), nullptr, &size) == 0) throw std::bad_alloc();
    std::vector<u8> bytes(size);
    cmsSaveProfileToMem(profile.get(), bytes.data(), &size);
    // The header has the time of its making at byte 24. The start of the year 2000 lets a render repeat.
    constexpr std::array<u8, 12> date{2000 / 256, 2000 % 256, 0, 1, 0, 1};
    std::ranges::copy(date, bytes.begin() + 24);
    return bytes;
}

class TiffEncoder final : public Encoder {
public:
    TiffEncoder(const PictureHead& head, Sink& sink) : sink_(sink) {
        // Classic TIFF, which more programs read, has offsets of 32 bits.
        open(static_cast<double>(head.format.pixel_bytes()) * head.width * head.height > 4e9 ? "w8" : "w");
        TIFF* const tiff = tiff_.get();
        const auto set = [&](u32 tag, auto... values) { check(TIFFSetField(tiff, tag, values...) == 1); };
        set(TIFFTAG_IMAGEWIDTH, head.width);
        set(TIFFTAG_IMAGELENGTH, head.height);
        set(TIFFTAG_BITSPERSAMPLE, head.format.bits);
        set(TIFFTAG_SAMPLESPERPIXEL, head.format.channels());
        set(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
        set(TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
        set(TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
        set(TIFFTAG_PREDICTOR, PREDICTOR_HORIZONTAL);
        // The low bits of a flame are noise, which a slower search shrinks no further.
        set(TIFFTAG_ZIPQUALITY, 1);
        set(TIFFTAG_ROWSPERSTRIP, 16);
        set(TIFFTAG_SOFTWARE, "Flambeau");
        const u16 alpha = EXTRASAMPLE_UNASSALPHA;
        if (head.format.transparent) set(TIFFTAG_EXTRASAMPLES, 1, &alpha);
        const std::vector<u8> profile = srgb_profile();
        set(TIFFTAG_ICCPROFILE, static_cast<u32>(profile.size()), profile.data());
        const double dpi = head.provenance.dpi;
        set(TIFFTAG_RESOLUTIONUNIT, dpi != 0 ? RESUNIT_INCH : RESUNIT_NONE);
        for (const u32 tag : {TIFFTAG_XRESOLUTION, TIFFTAG_YRESOLUTION}) set(tag, dpi != 0 ? dpi : 1.0);
    }

    void add(const Image& rows) override {
        // The predictor works in the buffer that it is given.
        std::vector<u8> row(rows.row_bytes());
        for (int y = 0; y < rows.height; ++y) {
            std::copy_n(&rows.bytes[y * row.size()], row.size(), row.begin());
            check(TIFFWriteScanline(tiff_.get(), row.data(), next_row_++, 0) == 1);
        }
    }

    void finish() override {
        check(TIFFFlush(tiff_.get()) == 1);
        tiff_.reset();
    }

private:
    static TiffEncoder& own(void* handle) { return *static_cast<TiffEncoder*>(handle); }

    // An exception must not pass through libtiff, which would also print a failure. `check` throws it
    // afterwards.
    static tmsize_t write(void* handle, void* bytes, tmsize_t count) try {
        TiffEncoder& self = own(handle);
        self.sink_.write({static_cast<const char*>(bytes), static_cast<std::size_t>(count)});
        self.size_ = std::max(self.size_, self.sink_.position);
        return count;
    } catch (...) {
        own(handle).failure_ = std::current_exception();
        return count;
    }

    static toff_t seek(void* handle, toff_t offset, int origin) {
        u64& position = own(handle).sink_.position;
        if (origin == SEEK_END) position = own(handle).size_;
        return position = origin == SEEK_SET ? offset : position + offset;
    }

    void open(const char* mode) {
        tiff_.reset(TIFFClientOpen(
            "TIFF", mode, this, [](void*, void*, tmsize_t) -> tmsize_t { return 0; }, write, seek,
            [](void*) { return 0; }, [](void* handle) -> toff_t { return own(handle).size_; }, nullptr,
            nullptr));
        check(tiff_ != nullptr);
    }

    void check(bool has_succeeded) const {
        if (failure_) std::rethrow_exception(failure_);
        if (!has_succeeded) throw Error("libtiff cannot encode the picture");
    }

    Sink& sink_;
    u64 size_ = 0;
    u32 next_row_ = 0;
    std::exception_ptr failure_;

    std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff_{nullptr, TIFFClose};
};

}  // namespace

std::unique_ptr<Encoder> make_tiff_encoder(const PictureHead& head, Sink& sink, int /*threads*/) {
    return std::make_unique<TiffEncoder>(head, sink);
}

}  // namespace flambeau
