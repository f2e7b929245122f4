// Chaotica's files, as Fractorium reads them.
#include <fmt/format.h>

#include "tests/support/support.h"

namespace flambeau::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::IsEmpty;

Flame two_curls() {
    return FlameFile::open(source_path("tests/fuzz/seeds/world.chaos")).read(0);
}

std::string variation(const std::string& name, const std::string& parameters = "") {
    return fmt::format(
        R"(<flam3_variation><string name="variation_name">{}</string><params>{}</params></flam3_variation>)",
        name, parameters);
}

// The settings are on line 2, the iterator begins on line 3, and its variations are on line 4.
std::string system_xml(const std::string& settings, const std::string& variations = variation("linear"),
                       const std::string& weight = "1") {
    return fmt::format(R"(<IFS name="a">
{}
<node name="iterators"><iterator><weights_selector><real name="base_weight">{}</real></weights_selector>
<flam3_transform><node name="transforms">{}</node></flam3_transform></iterator></node></IFS>)",
                       settings, weight, variations);
}

Flame read_world(const std::string& text) {
    return FlameFile(text, "a.chaos").read(0);
}

std::string steps_of(const Xform& xform) {
    std::string text;
    for (const VariationUse& use : xform.variations)
        text += fmt::format("{}:{}*{} ", static_cast<int>(use.stage) - 1, use.info->spelling, use.weight);
    return text;
}

TEST(Chaotica, TheImagingAndTheCameraBecomeSettings) {
    const Flame flame = two_curls();
    const Genome& genome = flame.genome;
    EXPECT_THAT(flame.unsupported, IsEmpty());
    EXPECT_THAT(flame.warnings, IsEmpty());
    EXPECT_EQ(genome.name, "Two curls");
    EXPECT_THAT(genome.camera.size, ElementsAre(80, 60));
    EXPECT_THAT(genome.camera.center, ElementsAre(0.25, -0.5));
    EXPECT_THAT(
        (std::array{genome.camera.scale, genome.camera.rotate, genome.quality, genome.estimator.radius}),
        ElementsAre(20, 20, 100, 0));
    EXPECT_THAT((std::array{genome.supersample, genome.game.fuse}), ElementsAre(4, 30));
    const Tone& tone = genome.tone;
    EXPECT_THAT(
        (std::array{tone.brightness, tone.gamma, tone.vibrancy, tone.highlight_power, tone.gamma_threshold}),
        ElementsAre(7, 3, 0.8, -1, 0.02));
    EXPECT_THAT(tone.background, ElementsAre(0.1, 0, 0.2));
    EXPECT_THAT(genome.curves.at(128), ElementsAre(0.5, 0.75, 0.5));
    ASSERT_EQ(genome.final_xforms.size(), 1U);
    EXPECT_EQ(steps_of(genome.final_xforms[0]), "0:eyefish*0.9 ");
    EXPECT_EQ(genome.final_xforms[0].color_speed, 0);
}

TEST(Chaotica, IteratorsBecomeXforms) {
    const std::vector<Xform> xforms = two_curls().genome.xforms;
    ASSERT_EQ(xforms.size(), 2U);
    EXPECT_EQ(xforms[0].affine, (Affine{0, 0.5, -0.75, 0, 0.3, -0.2}));
    EXPECT_THAT((std::array{xforms[0].weight, xforms[0].color, xforms[0].color_speed, xforms[0].opacity}),
                ElementsAre(2, 0.2, 0.7, 0.6));
    EXPECT_THAT(xforms[0].xaos, ElementsAre(0.5));
    EXPECT_EQ(steps_of(xforms[0]), "-1:gaussian_blur*0.01 0:julian*0.8 0:log*0.1 ");
    EXPECT_THAT(xforms[0].variations[1].parameters, ElementsAre(3, -1));
    EXPECT_EQ(xforms[1].affine, Affine{});
    EXPECT_THAT(xforms[1].post.xy, DoubleNear(0.4, 1e-12));
    EXPECT_EQ(steps_of(xforms[1]), "-1:mobius*1 1:curl*1 0:linear3D*1 ");
    EXPECT_EQ(xforms[1].variations[0].parameters.at(3), 0.3);
    EXPECT_THAT(xforms[1].variations[1].parameters, ElementsAre(0.2, 0.1));
}

TEST(Chaotica, ThePaletteIsATableOrThreeCurves) {
    const Palette curves = two_curls().genome.palette;
    ASSERT_EQ(curves.size(), 256U);
    EXPECT_EQ(curves.front(), (Color{255, 0, 0}));
    // A hue of 0.6 is 3.77 sixths of a turn.
    EXPECT_EQ(curves.back(), (Color{128, 157, 255}));
    const std::string table =
        R"(<colouring><table name="flam3_palette"><values>1 0 0.2 0 2 -1</values></table></colouring>)";
    EXPECT_THAT(read_world(system_xml(table)).genome.palette,
                ElementsAre(Color{255, 0, 51}, Color{0, 255, 0}));
}

TEST(Chaotica, LargeOpacitiesAreScaledAndTheDensityBack) {
    std::string text = content_of(source_path("tests/fuzz/seeds/world.chaos"));
    text.replace(text.find(R"("opacity">0.6)"), 13, R"("opacity">300)");
    const Genome genome = read_world(text).genome;
    EXPECT_THAT((std::array{genome.xforms[0].opacity, genome.xforms[1].opacity, genome.log_density.contrast,
                            genome.log_density.gain}),
                ElementsAre(1.875, 0.00625, 0.00625, 160));
}

TEST(Chaotica, ItIsSavedAsAFlameAndNeverInPlace) {
    const Genome genome = two_curls().genome;
    EXPECT_EQ(genome_of(to_xml(genome)).xforms, genome.xforms);
    EXPECT_EQ(genome_of(to_xml(genome)), genome);
    EXPECT_THAT(to_xml(genome),
                AllOf(HasSubstr(R"(green_curve="0 0 0.5 0.75 1 1")"), Not(HasSubstr("flambeau"))));
    const FlameFile file("<world>" + system_xml("") + system_xml("") + "</world>", "a.chaos");
    EXPECT_EQ(file.size(), 2U);
    EXPECT_EQ(file.read(1).line, 4U);
    EXPECT_THAT(error_of([&] { file.edited({{0, genome}}); }), HasSubstr("is only read"));
}

TEST(Chaotica, WhatIsNotDrawnIsNamed) {
    const std::string moving =
        R"(<real name="disc"><curve><table name="values"><values>2 3</values></table></curve></real>)";
    const Flame flame = read_world(system_xml(R"(<node name="Gears"><Gear/></node>)",
                                              variation("no_Such") + "<script/>" + variation("disc", moving) +
                                                  variation("disc", R"(<real name="size">1</real>)")));
    std::vector<std::string> named;
    named.reserve(flame.unsupported.size());
    for (const Unsupported& item : flame.unsupported)
        named.push_back(fmt::format("{} {} {}", item.name, item.is_variation, item.line));
    EXPECT_THAT(named, ElementsAre("<Gear> false 2", "no_Such true 4", "<script> false 4"));
    EXPECT_THAT(flame.warnings, ElementsAre(HasSubstr("no palette"), HasSubstr("animation is not played"),
                                            HasSubstr("size of disc"), HasSubstr("a second disc")));
    EXPECT_EQ(steps_of(flame.genome.xforms[0]), "0:disc*2 ");
}

TEST(Chaotica, ErrorsGiveTheLineAndTheCause) {
    const std::pair<std::string, std::string> cases[] = {
        {system_xml("<imaging>"), "a.chaos:4: malformed XML"},
        {system_xml(R"(<imaging><int name="image_width">wide</int></imaging>)"),
         R"(a.chaos:2: image_width="wide")"},
        {system_xml(R"(<imaging><int name="image_width">1e10</int></imaging>)"), "a.chaos:2: image_width"},
        {system_xml(R"(<camera><real name="sensor_width">0</real></camera>)"),
         "a.chaos:2: sensor_width is 0"},
        {system_xml(R"(<colouring><table name="flam3_palette">1 1</table></colouring>)"),
         "a.chaos:2: the palette's last"},
        {system_xml(R"(<colouring><curve name="hue"><table name="knots">0 1</table></curve></colouring>)"),
         "a.chaos:2: the curve has 2 knots and 0 values"},
        {system_xml("", variation("linear"), "-1"), "a.chaos:3: "},
        {system_xml("", variation("linear", R"(<real name="linear">nan</real>)")), "a.chaos:4: linear"},
        {system_xml("", variation("")), "a.chaos:4: the transform has no variation_name"},
        {"<IFS/>", "a.chaos:1: Chaotica's <IFS> has no <iterator>"},
        {"<IFS>" + std::string(600'000, '=') + "</IFS>", "a.chaos:1: a file of Chaotica's is limited to"}};
    for (const auto& [text, message] : cases)
        EXPECT_THAT(error_of([&, &world = text] { read_world(world); }), testing::StartsWith(message));
}

}  // namespace
}  // namespace flambeau::test
