#include <set>

#include "base/files.h"
#include "genome/palettes/adjustments.h"
#include "genome/palettes/gradient.h"
#include "genome/palettes/palette_file.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

std::vector<NamedPalette> read_as(const std::string& name, const std::string& text) {
    const TemporaryFolder folder;
    write_file(folder / name, text);
    return read_palette_file(folder / name);
}

TEST(Palettes, AGradientFileHasBlueInTheHighByteAndWrapsRound) {
    const auto palettes =
        read_as("a.UGR",
                "; a comment {\r\ncomment { by someone }\r\nfirst one {\r\ngradient:\r\n title=\"Red } "
                "blue\" smooth=no\r\n"
                " index=0 color=255\r\n index=399 color=16711680\r\nopacity:\r\n index=0 opacity=9\r\n}\r\n"
                "second{gradient: index=-100 color=65280 index=100 color=0}");
    ASSERT_EQ(palettes.size(), 2U);
    EXPECT_EQ(palettes[0].name, "Red } blue");
    EXPECT_EQ(palettes[0].colors[0], (Color{255, 0, 0}));
    EXPECT_EQ(palettes[0].colors[51], (Color{204, 0, 51}));
    EXPECT_EQ(palettes[0].colors[255], (Color{0, 0, 255}));
    EXPECT_EQ(palettes[1].name, "second");
    EXPECT_NEAR(palettes[1].colors[0].green, 127.5, 1);
    EXPECT_NEAR(palettes[1].colors[192].green, 255, 1);
}

TEST(Palettes, AMapIsStretchedToFullLength) {
    const Palette palette = read_as("a.map", "  1 2   3 a remark\r\n\r\n250\t251\t252\r\n\x1a")[0].colors;
    ASSERT_EQ(palette.size(), 256U);
    EXPECT_EQ(palette[127], (Color{1, 2, 3}));
    EXPECT_EQ(palette[128], (Color{250, 251, 252}));
}

TEST(Palettes, ErrorsNameTheLine) {
    for (const auto& [name, text, message] : std::vector<std::array<std::string, 3>>{
             {"a.map", "1 2 3\n4 5\n", "a.map:2: expected red, green and blue"},
             {"a.map", "1 2 256", "a.map:1: expected"},
             {"a.map", "", "a.map:1: the file has no colours"},
             {"a.gradient", "a {\nindex=0\ncolor=red }", "a.gradient:3: color=red: expected a whole number"},
             {"a.ugr", "\na { title=\"x", "a.ugr:2: the file is cut off"},
             {"a.ugr", "<flame/>", "a.ugr:1: this is not a gradient file"}}) {
        EXPECT_THAT(error_of([&, &file = name, &content = text] { read_as(file, content); }),
                    HasSubstr(message));
    }
}

TEST(Palettes, TheBuiltInOnesComeBackFromTheirStops) {
    std::set<std::string> names;
    for (const auto& [name, colors] : built_in_palettes()) {
        names.insert(name);
        const std::vector<Stop> stops = stops_of(colors, 32);
        EXPECT_LT(stops.size(), 16U) << name;
        const Palette again = palette_through(stops);
        for (std::size_t i = 0; i < colors.size(); ++i) ASSERT_LT(distance(colors[i], again[i]), 4) << name;
    }
    EXPECT_EQ(names.size(), 32U);
}

TEST(Palettes, APicturesHasEvenItsRareColoursFromDarkToLight) {
    std::vector<Color> colors(1000, Color{250, 250, 240});
    colors.insert(colors.end(), 300, {10, 0, 30});
    colors.insert(colors.end(), 5, {200, 40, 30});
    const Palette palette = palette_of_colors(colors);
    EXPECT_EQ(palette.front(), (Color{10, 0, 30}));
    EXPECT_EQ(palette.back(), (Color{250, 250, 240}));
    EXPECT_TRUE(std::ranges::any_of(palette, [](const Color& c) { return distance(c, {200, 40, 30}) < 2; }));
    EXPECT_EQ(palette_of_colors(std::array{Color{1, 2, 3}}), Palette(256, {1, 2, 3}));
}

TEST(Palettes, EachAdjustmentDoesWhatItNames) {
    const Palette palette{{200, 100, 0}, {0, 0, 0}, {10.5, 20, 30, 40}, {0, 0, 0}};
    EXPECT_EQ(adjusted(palette, {}), palette);
    const auto first = [&](const PaletteAdjustments& by) { return adjusted(palette, by).front(); };
    EXPECT_EQ(first({.rotation = 0.5}), palette[2]);
    EXPECT_EQ(first({.hue = 1.0 / 3}), (Color{0, 200, 100}));
    EXPECT_EQ(first({.saturation = -0.5}), (Color{200, 150, 100}));
    EXPECT_EQ(first({.brightness = -0.5}), (Color{100, 50, 0}));
    EXPECT_EQ(first({.brightness = 1}), (Color{255, 255, 255}));
    EXPECT_EQ(first({.contrast = 1}), (Color{255, 18, 0}));
    EXPECT_EQ(first({.blur = 1}), (Color{100, 50, 0}));
    EXPECT_EQ(first({.is_inverted = true}), (Color{55, 155, 255}));
    EXPECT_EQ(adjusted(palette, {.is_reversed = true}).back(), palette[0]);
    EXPECT_THAT(adjusted(palette, {.frequency = 2}),
                testing::ElementsAre(palette[0], palette[2], palette[0], palette[2]));
}

TEST(Palettes, ASavedOneIsReadBack) {
    const TemporaryFolder folder;
    const NamedPalette palette{"a \"b\" {c}", built_in_palettes()[3].colors};
    for (const auto& [name, margin] : {std::pair{"a.map", 0}, {"a.gradient", 2}}) {
        write_file(folder / name, palette_file_text(name, palette));
        const Palette read = read_palette_file(folder / name).at(0).colors;
        ASSERT_EQ(read.size(), palette.colors.size());
        for (std::size_t i = 0; i < read.size(); ++i)
            EXPECT_LE(distance(read[i], palette.colors[i]), margin) << name << i;
    }
    EXPECT_EQ(read_palette_file(folder / "a.gradient").at(0).name, "a b c");
    EXPECT_THAT(error_of([&] { palette_file_text("a.txt", palette); }), HasSubstr(".map"));
}

}  // namespace
}  // namespace flambeau::test
