#include <stb/stb_image.h>

#include "render/output/image_file.h"
#include "tests/render/pictures.h"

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

TEST(Output, RefusesWhatAFormatCannotHold) {
    EXPECT_THAT(error_of([] { check_image_format("a.gif", 1, 1, {}); }), HasSubstr("unknown extension"));
    EXPECT_THAT(error_of([] { check_image_format("a.tga", 1, 1, {16, false}); }), HasSubstr("16 bits"));
    EXPECT_THAT(error_of([] { check_image_format("a.jpg", 1, 1, {8, true}); }), HasSubstr("transparency"));
    EXPECT_THAT(error_of([] { check_image_format("a.jpg", 65536, 1, {}); }), HasSubstr("65535"));
}

}  // namespace
}  // namespace flambeau::test
