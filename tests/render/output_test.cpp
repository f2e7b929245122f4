#include <lcms2.h>
#include <stb/stb_image.h>

#if FLAMBEAU_EXR
#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>
#endif

#include "render/output/image_file.h"
#include "tests/render/pictures.h"
#include "tests/support/tiff.h"

namespace flambeau::test {
namespace {

Image ramp(PixelFormat format) {
    Image image{40, 24, format, {}};
    for (std::size_t i = 0; i < image.row_bytes() * image.height; ++i) {
        image.bytes.push_back(static_cast<u8>(1 + i % format.pixel_bytes() * 20 + i % image.row_bytes() / 4 +
                                              i / image.row_bytes()));
    }
    return image;
}

// By a decoder that shares no code with libpng.
Image decoded(const std::filesystem::path& path) {
    Image image;
    int channels = 0;
    image.format.bits = stbi_is_16_bit(path.c_str()) != 0 ? 16 : 8;
    void* const pixels =
        image.format.bits == 16
            ? static_cast<void*>(stbi_load_16(path.c_str(), &image.width, &image.height, &channels, 0))
            : stbi_load(path.c_str(), &image.width, &image.height, &channels, 0);
    image.format.transparent = channels == 4;
    const auto* const bytes = static_cast<const u8*>(pixels);
    image.bytes.assign(bytes, bytes + image.row_bytes() * image.height);
    stbi_image_free(pixels);
    return image;
}

TEST(Output, LosslessFormatsKeepEveryBit) {
    const TemporaryFolder folder;
    for (const bool transparent : {false, true}) {
        for (const auto& [name, bits] : {std::pair{"a.png", 8}, {"a.PNG", 16}, {"a.bmp", 8}, {"a.tga", 8}}) {
            write_image(folder / name, ramp({bits, transparent}));
            EXPECT_EQ(decoded(folder / name), ramp({bits, transparent})) << name;
        }
    }
}

TEST(Output, ALargePngIsTheSameOnAnyThreadCount) {
    const TemporaryFolder folder;
    Image image{701, 500, {8, true}, {}};
    for (u64 i = 0; i < image.row_bytes() * image.height; ++i)
        image.bytes.push_back(static_cast<u8>(i * i / 1000));
    write_image(folder / "1.png", image);
    write_image(folder / "3.png", image, {}, 3);
    EXPECT_EQ(content_of(folder / "3.png"), content_of(folder / "1.png"));
    EXPECT_TRUE(is_whole_png(folder / "3.png"));
    EXPECT_EQ(read_image(folder / "3.png").bytes, image.bytes);
}

TEST(Output, TiffKeepsEveryBitAndHasTheProfileOfSrgb) {
    const TemporaryFolder folder;
    for (const PixelFormat format : {PixelFormat{8}, {8, true}, {16, true}, {16}}) {
        write_image(folder / "a.TIFF", ramp(format), {"", "", 254});
        EXPECT_EQ(read_tiff(folder / "a.TIFF").image, ramp(format));
    }
    const Tiff tiff = read_tiff(folder / "a.TIFF");
    // Pixels that compress to an odd length are followed by padding.
    for (int width = 1; width < 9; ++width) {
        Image row{width, 1, {}, ramp({}).bytes};
        row.bytes.resize(row.row_bytes());
        write_image(folder / "row.tif", row);
        EXPECT_EQ(read_tiff(folder / "row.tif").image, row);
    }
    EXPECT_EQ(tiff.dpi, 254);
    const std::unique_ptr<void, decltype(&cmsCloseProfile)> profile(
        cmsOpenProfileFromMem(tiff.profile.data(), tiff.profile.size()), cmsCloseProfile);
    ASSERT_TRUE(profile);
    // These are the published figures of sRGB's red under D50, and of its curve at a half.
    EXPECT_NEAR(static_cast<const cmsCIEXYZ*>(cmsReadTag(profile.get(), cmsSigRedColorantTag))->X, 0.4361,
                2e-4);
    EXPECT_NEAR(cmsEvalToneCurveFloat(
                    static_cast<const cmsToneCurve*>(cmsReadTag(profile.get(), cmsSigRedTRCTag)), 0.5F),
                0.2140, 2e-4);
    std::tm made{};
    cmsGetHeaderCreationDateTime(profile.get(), &made);
    EXPECT_EQ(made.tm_year, 100) << "two renders would have different bytes";
}

TEST(Output, JpegIsClose) {
    const TemporaryFolder folder;
    write_image(folder / "a.jpeg", ramp({}));
    const Image found = decoded(folder / "a.jpeg");
    ASSERT_EQ(found.bytes.size(), ramp({}).bytes.size());
    EXPECT_LT(distance(found, ramp({})), 2);
}

TEST(Output, PngIsTaggedSrgbAndKeepsItsProvenance) {
    const TemporaryFolder folder;
    for (const std::string genome : {"<flame/>", "<flame name=\"炎\"/>"}) {
        write_image(folder / "a.png", ramp({}), {genome, "{}"});
        const Provenance found = read_provenance(folder / "a.png").value_or(Provenance{});
        EXPECT_EQ(found.genome, genome);
        EXPECT_EQ(found.settings, "{}");
    }
    EXPECT_THAT(content_of(folder / "a.png"), HasSubstr("sRGB"));
    std::filesystem::resize_file(folder / "a.png", 60);
    EXPECT_THAT(error_of([&] { read_provenance(folder / "a.png"); }),
                HasSubstr("a.png: PNG: the file is cut off"));
}

TEST(Output, RecordsTheDotsToAnInch) {
    using namespace std::string_literals;
    const TemporaryFolder folder;
    // 300 to an inch are 11,811, or 0x2e23, to a metre.
    for (const auto& [name, bytes] : {std::pair{"a.png", "pHYs\0\0\x2e\x23\0\0\x2e\x23\1"s},
                                      {"a.jpg", "JFIF\0\1\1\1\1\x2c\1\x2c"s},
                                      {"a.bmp", "\x23\x2e\0\0\x23\x2e\0\0"s}}) {
        write_image(folder / name, ramp({}), {"", "", 300});
        EXPECT_THAT(content_of(folder / name), HasSubstr(bytes)) << name;
    }
}

std::vector<float> floats_of(const Image& image) {
    std::vector<float> values(image.bytes.size() / sizeof(float));
    std::memcpy(values.data(), image.bytes.data(), image.bytes.size());
    return values;
}

Genome glaring_flame() {
    return genome_of(swirl_xml(R"(brightness="30" highlight_power="-1" background="0.1 0 0")"));
}

using LinearLight = OnEachBackend;

TEST_P(LinearLight, IsThePngsBelowWhiteAndGoesBeyondIt) {
    const std::vector<float> light = floats_of(draw(glaring_flame(), {32}));
    const Image levels = draw(glaring_flame(), {16});
    EXPECT_GT(std::ranges::max(light), 2);
    for (int pixel = 0; pixel < 128 * 96; ++pixel) {
        const std::span colour(&light[3 * pixel], 3);
        if (std::ranges::max(colour) > 0.9F) continue;
        for (int c = 0; c < 3; ++c) {
            const double level = level_at(levels, pixel % 128, pixel / 128, c) / 256;
            ASSERT_NEAR(colour[c], level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4),
                        0.002);
        }
    }
}

ON_EACH_BACKEND(LinearLight);

TEST(Output, RadianceHdrKeepsTheLight) {
    const TemporaryFolder folder;
    const Image image = Renderer({.backend = BackendKind::cpu}).render(glaring_flame(), {32});
    write_image(folder / "a.hdr", image);
    std::array<int, 3> shape{};
    const std::unique_ptr<float, decltype(&stbi_image_free)> found(
        stbi_loadf((folder / "a.hdr").c_str(), shape.data(), &shape[1], &shape[2], 0), stbi_image_free);
    ASSERT_THAT(shape, testing::ElementsAre(128, 96, 3));
    const std::vector<float> light = floats_of(image);
    for (std::size_t i = 0; i < light.size(); ++i)
        ASSERT_NEAR(found.get()[i], light[i], std::ranges::max(std::span(&light[i - i % 3], 3)) / 127);
}

#if FLAMBEAU_EXR
TEST(Output, OpenExrKeepsTheLight) {
    const TemporaryFolder folder;
    const Image image = Renderer({.backend = BackendKind::cpu}).render(glaring_flame(), {32, true});
    write_image(folder / "a.exr", image, {"<flame/>", "{}", 300});
    Imf::RgbaInputFile file((folder / "a.exr").c_str());
    ASSERT_EQ(file.dataWindow().max, Imath::V2i(127, 95));
    EXPECT_EQ(Imf::xDensity(file.header()), 300);
    std::vector<Imf::Rgba> found(128 * 96);
    file.setFrameBuffer(found.data(), 1, 128);
    file.readPixels(0, 95);
    const auto* light = reinterpret_cast<const float*>(image.bytes.data());
    for (const Imf::Rgba& pixel : found) {
        for (const half channel : {pixel.r, pixel.g, pixel.b, pixel.a}) ASSERT_EQ(channel, half(*light++));
    }
}
#endif

TEST(Output, RefusesWhatAFormatCannotHold) {
    EXPECT_THAT(error_of([] { check_image_format("a.gif", 1, 1, {}); }), HasSubstr("unknown extension"));
    EXPECT_THAT(error_of([] { check_image_format("a.tga", 1, 1, {16, false}); }), HasSubstr("16 bits"));
    EXPECT_THAT(error_of([] { check_image_format("a.jpg", 1, 1, {8, true}); }), HasSubstr("transparency"));
    EXPECT_THAT(error_of([] { check_image_format("a.jpg", 65536, 1, {}); }), HasSubstr("65535"));
}

}  // namespace
}  // namespace flambeau::test
