#include "genome/variations/shared/picture.h"
#include "genome/variations/shared/picture_builder.h"
#include "tests/genome/media.h"

namespace flambeau::test {
namespace {

using namespace variations;
using testing::ElementsAre;

// `colormap_wf` spreads all but two of a picture's columns over a unit, so here each column has a unit.
std::string stripes() {
    const std::vector<u32> row{0xff0000ff, 0x00ff00ff, 0x0000ff80};
    std::vector<u32> pixels;
    for (int y = 0; y < 3; ++y) pixels.insert(pixels.end(), row.begin(), row.end());
    return png_of(3, 3, pixels);
}

Genome wearing_stripes(const std::string& name, const std::string& more = "") {
    return read_media_flame(fmt::format(R"(linear="1" {}="1" {})", name, more) +
                            resource_attribute(name + "_inlined_image", stripes()))
        .genome;
}

TEST(Pictures, AreDecoded) {
    const DecodedPicture png = decode_picture(png_of(2, 1, {0x01020304, 0xfffefdfc}));
    EXPECT_EQ(png.width, 2);
    EXPECT_THAT(png.pixels, ElementsAre(ElementsAre(1, 2, 3, 4), ElementsAre(255, 254, 253, 252)));
    const DecodedPicture gif = decode_picture(content_of(source_path("tests/fuzz/seeds/corners.gif")));
    EXPECT_THAT(gif.pixels.at(2), ElementsAre(0, 0, 255, 255));
}

TEST(Pictures, AreRefusedWithTheCause) {
    const auto refusal = [](const std::string& bytes) { return error_of([&] { decode_picture(bytes); }); };
    EXPECT_THAT(refusal("#?RADIANCE"), HasSubstr("not a PNG, a JPEG or a GIF"));
    EXPECT_THAT(refusal(png_of(50000, 50000, {0})), HasSubstr("50000x50000 is over the limit"));
    EXPECT_THAT(refusal(png_of(1, 9, {0})), HasSubstr("cannot be decoded"));
    // The signature and the header take 33 bytes.
    EXPECT_THAT(refusal(png_of(1, 1, {0}).insert(33, "\x4e\x01\x01\x01tEXt")),
                HasSubstr("longer than the file"));
    EXPECT_THAT(refusal("\xff\xd8\xff"), HasSubstr("cannot be decoded"));
}

TEST(Pictures, AreSampledWithinTheirBounds) {
    TableBuilder builder({}, {});
    add_picture(builder, decode_picture(stripes()));
    const PictureView view(builder.table.data());
    EXPECT_EQ(view.end(), builder.table.data() + builder.table.size());
    EXPECT_EQ(view.sample<double>({0.25, 1}, false).x, 255);
    EXPECT_EQ(view.sample<double>({0.25, 1}, true).y, 255 / 4.0);
    EXPECT_EQ(view.sample<double>({2.5, 2.5}, true).x, 255 / 2.0) << "blending wraps";
    for (const double x : {-1.0, 3.0, 1e30, std::nan("")})
        EXPECT_EQ(length(view.sample<double>({x, 1}, true)), 0);
}

TEST(Pictures, ColorMapTakesTheNearestEntryOfThePalette) {
    Genome genome = wearing_stripes("post_colormap_wf");
    const auto entry_at = [&](double x) { return 255 * results_of(genome, {x, 0})[0].color; };
    EXPECT_NEAR(entry_at(-0.5), 64, 1e-9);
    EXPECT_NEAR(entry_at(0.5), 128, 1e-9);
    EXPECT_NEAR(entry_at(1.5), 192, 1e-9);
    EXPECT_NEAR(entry_at(3.5), 128, 1e-9) << "the picture is tiled";
    std::ranges::reverse(genome.palette);
    EXPECT_NEAR(entry_at(-0.5), 128, 1e-9) << "the table follows the palette";
}

TEST(Pictures, ColorMapRaisesAndHides) {
    const Genome genome = wearing_stripes(
        "post_colormap_wf",
        R"(post_colormap_wf_scale_z="2" post_colormap_wf_tile_x="0" post_colormap_wf_with_alpha="1")");
    EXPECT_NEAR(results_of(genome, {0.5, 0})[0].z, 2 * 0.588, 1e-9);
    EXPECT_NEAR(results_of(genome, {1.5, 0})[0].z, 2 * 0.113 * 128 / 255, 1e-9) << "it is drawn on black";
    EXPECT_FALSE(results_of(genome, {0.5, 0})[0].is_hidden);
    EXPECT_TRUE(results_of(genome, {9, 0})[0].is_hidden);
}

TEST(Pictures, BumpMapRaisesByBrightness) {
    EXPECT_NEAR(results_of(wearing_stripes("post_bumpmap_wf"), {-1, 0})[0].z, 0.2 * 0.299, 1e-9);
    EXPECT_EQ(results_of(wearing_stripes("post_bumpmap_wf"), {5, 0})[0].z, 0);
}

TEST(Pictures, DisplaceMapMovesByRedAndGreen) {
    const auto moved =
        results_of(wearing_stripes("displacemap_wf", R"(displacemap_wf_mode="1")"), {0, 0.25})[0];
    EXPECT_NEAR(moved.position.x, -0.5, 1e-9);
    EXPECT_NEAR(moved.position.y, 0.75, 1e-9);
}

TEST(Pictures, AnEmbeddedOneWinsOverAName) {
    const Flame flame = read_media_flame(R"(colormap_wf="1")" +
                                         resource_attribute("colormap_wf_image_filename", "C:\\a.png") +
                                         resource_attribute("colormap_wf_inlined_image", stripes()));
    EXPECT_EQ(flame.problem, "");
    EXPECT_NEAR(255 * results_of(flame.genome, {0.5, 0})[0].color, 128, 1e-9);
}

}  // namespace
}  // namespace flambeau::test
