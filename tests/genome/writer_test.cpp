#include "genome/fields.h"
#include "genome/formats/flame_writer.h"
#include "tests/support/flam3_oracle.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

using testing::Not;

TEST(Writer, WhatFlam3CannotHoldIsKeptWhereItDoesNotLook) {
    Genome genome = genome_of(flame_xml("", gasket_xforms + R"(<finalxform curl="1"/>)"));
    genome.final_xforms.push_back(genome.final_xforms[0]);
    genome.final_xforms[1].variations = {VariationUse("disc")};
    EXPECT_THAT(to_xml(genome_of(flame_xml(""))),
                AllOf(Not(HasSubstr("flambeau")), Not(HasSubstr("bilateral"))));
    genome.bilateral.radius = 3;
    for (const std::size_t size : {3, 700}) {
        genome.palette = resampled(genome.palette, size);
        const std::string xml = to_xml(genome);
        EXPECT_EQ(genome_of(xml), genome);
        EXPECT_THAT(xml, HasSubstr(R"(flambeau="1")"));
        EXPECT_EQ(Flam3(xml).xforms().size(), 4U);
        EXPECT_NEAR(Flam3(xml).palette()[255].green, genome.palette[255 * size / 256].green, 1e-3);
    }
    EXPECT_THAT(error_of([] { genome_of(flame_xml(R"(flambeau="5")")); }), HasSubstr("a later version"));
}

TEST(Writer, ATranslucentPaletteReadsBackExactly) {
    Genome genome = genome_of(flame_xml(""));
    for (const double alpha : {0.0, 1e-320, 9.7, 100.0, 300.0}) {
        for (std::size_t i = 0; i < genome.palette.size(); ++i)
            genome.palette[i] = {static_cast<double>(i) + 0.1, 7, 0, alpha};
        EXPECT_EQ(genome_of(to_xml(genome)).palette, genome.palette) << alpha;
    }
    EXPECT_NEAR(Flam3(to_xml(genome)).palette()[9].green, 7, 1e-3);
}

TEST(Writer, WhatADialectPassedOverIsPassedOverAgain) {
    const std::string xform = R"(<xform weight="1" linear="1" linear_fx_priority="x"/>)";
    for (const std::string& text : {flame_xml(R"(cam_pitch="steep")"), flame_xml("", xform),
                                    flame_xml(R"(version="JWildfire" cam_yaw="1" sld_render_enabled="1")")}) {
        const Flame flame = FlameFile(text, "a").read(0, Dialect::flam3);
        const Flame again = FlameFile(to_xml(flame.genome), "b").read(0);
        EXPECT_EQ(again.genome, flame.genome);
        EXPECT_EQ(again.unsupported.size(), flame.unsupported.size());
    }
}

TEST(Writer, AMotionHasEachTermOnce) {
    const Genome genome = genome_of(
        flame_xml("", R"(<xform weight="1" linear="1"><motion symmetry="1" color_speed="2"/></xform>)"));
    EXPECT_THAT(formats::fresh_xml(genome),
                HasSubstr(R"(motion_function="hill" animate="0" color_speed="2" />)"));
}

TEST(Writer, AFinalXformHasNoWeightToLose) {
    for (const char* const xform : {"<finalxform weight='2'/>", "<finalxform flambeau_weight='2'/>"}) {
        const Genome genome = genome_of(flame_xml("", gasket_xforms + xform));
        EXPECT_EQ(genome.final_xforms.at(0).weight, 0) << xform;
        EXPECT_EQ(genome_of(to_xml(genome)), genome) << xform;
    }
}

TEST(Writer, KeepsLayersCommentsAndCredits) {
    const FlameFile file(
        "<!-- by someone -->\n<pack name=\"mine\"><licence kind=\"free\"/><flame nick=\"a &amp; &lt;b&gt; "
        "&#1;\"><!-- inner --><layer weight=\"2\">" +
            gasket_xforms +
            R"(<xform weight="1" post="" name="" hex="1"><!-- deep --></xform></layer><layer><xform weight="7"/></layer></flame></pack>)",
        "a");
    Genome genome = file.read(0).genome;
    genome.source = {};
    const std::string xml = to_xml(std::array{genome}, file.extras());
    for (const char* const kept :
         {"<!-- by someone -->", R"(name="mine")", "<licence", "a &amp; &lt;b", "<!-- inner -->",
          "<!-- deep -->", R"(weight="2")", R"(<xform weight="7")", R"(hex="1")"}) {
        EXPECT_THAT(xml, HasSubstr(kept));
    }
    const FlameFile again(xml, "b");
    EXPECT_EQ(to_xml(std::array{again.read(0).genome}, again.extras()), xml);
    EXPECT_EQ(again.read(0).genome.more_layers.at(0).xforms.at(0).weight, 7);
    EXPECT_EQ(Flam3(xml).xforms().size(), 4U);
}

TEST(Writer, LeavesOutXaosThatWouldOverrunFlam3sTable) {
    Genome genome = genome_of(flame_xml("", gasket_xforms + R"(<finalxform linear="1"/>)"));
    genome.xforms[0].xaos = {2, 3, 4, 5};
    genome.final_xforms[0].xaos = {6};
    EXPECT_THAT(to_xml(genome), AllOf(HasSubstr(R"(chaos="2 3 4")"), Not(HasSubstr(R"(chaos="6")"))));
}

TEST(Writer, AnEditLeavesTheRestOfTheFileAsItWas) {
    const std::string broken = "<flame  size='nonsense'/>";
    const Genome genome = genome_of(flame_xml(R"(name="new")"));
    const std::string text = FlameFile("<?xml version=\"1.0\" encoding=\"windows-1252\"?><a> \xe9 " + broken +
                                           flame_xml("") + " tail</a>",
                                       "a")
                                 .edited({{1, genome}, {2, genome}});
    EXPECT_THAT(text, AllOf(testing::StartsWith(R"(<?xml version="1.0" encoding="UTF-8"?><a> é )" + broken),
                            testing::EndsWith(" tail</a>")));
    EXPECT_EQ(FlameFile(text, "b").read(1).genome, genome);
    EXPECT_EQ(FlameFile(text, "b").read(2).genome, genome);
    EXPECT_THAT(FlameFile(flame_xml(""), "a").edited({{1, genome}}),
                AllOf(testing::StartsWith("<flames>"), HasSubstr("</flames>")));
}

}  // namespace
}  // namespace flambeau::test
