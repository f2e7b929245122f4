// Flames and palettes in the files that other programs write.
#include <nlohmann/json.hpp>

#include "genome/palettes/palette_file.h"
#include "tests/app/shell.h"

namespace flambeau::test {
namespace {

using testing::Not;

class Opening : public Cli {
protected:
    Genome converted(const std::string& arguments) const {
        return genome_of(output_of("flambeau convert " + arguments));
    }

    const std::string xml = flame_xml(R"(name="inside")");
    const Image dot{1, 1, {}, {0, 0, 0}};
};

TEST_F(Opening, AGenomeAnywhereInAPngUnderAnyKey) {
    write_image(folder / "plain.png", dot);
    const std::string plain = content_of(folder / "plain.png");
    for (const std::string key : {"flam3_genome", "ember_genome", "genome"}) {
        for (const std::size_t place : {std::size_t{33}, plain.size() - 12}) {
            write_file(folder / "b.png",
                       std::string(plain).insert(place, png_chunk("tEXt", key + '\0' + xml)));
            EXPECT_EQ(converted("b.png"), genome_of(xml)) << key << place;
        }
    }
}

TEST_F(Opening, APictureOnStandardInputKeepsItsSettings) {
    output_of(
        "flambeau render a.flame --seed 9 -o one.png; flambeau render - -o two.png <one.png; cmp one.png "
        "two.png\n"
        "cat one.png | flambeau render /dev/stdin -o three.png; cmp one.png three.png");
}

TEST_F(Opening, AGenomeInAJpegsComment) {
    write_image(folder / "plain.jpg", dot);
    for (const std::string key : {"flam3_genome: ", "genome: "}) {
        const std::size_t length = key.size() + xml.size() + 2;
        const std::string head{'\xff', '\xfe', static_cast<char>(length >> 8), static_cast<char>(length)};
        write_file(folder / "b.jpg",
                   content_of(folder / "plain.jpg").insert(20, fmt::format("{}{}{}", head, key, xml)));
        EXPECT_EQ(converted("b.jpg"), genome_of(xml)) << key;
    }
    expect_failure("flambeau info plain.jpg", 1, "JPEG with no genome");
}

TEST_F(Opening, OurJpegsHoldAFlameOfAnyLength) {
    write_file(folder / "b.flame", flame_xml("notes=\"" + std::string(200'000, 'x') + '"'));
    output_of(
        "flambeau render b.flame --seed 3 --dpi 90 -o one.jpg; flambeau render one.jpg -o two.jpg; cmp "
        "one.jpg two.jpg");
    EXPECT_EQ(converted("one.jpg"), converted("b.flame"));
    EXPECT_EQ(read_image(folder / "one.jpg").width, 64);
}

// Never make these files anew: they stand for what users have stored.
TEST_F(Opening, WhatWasStored) {
    const Genome morph = FlameFile::open(source_path("tests/stored/version-2.flame")).read(0).genome;
    EXPECT_THAT((std::array{morph.bilateral.share, morph.camera.projection.blur_curve_share,
                            morph.log_density.fixed_share}),
                ElementsAre(0.25, 0.5, 0.75));
    EXPECT_EQ(morph.game.guards, Guards::zero);
    copy_file(source_path("tests/stored/version-2.jpg"), folder / "b.jpg");
    EXPECT_EQ(converted("b.jpg"), morph);
    EXPECT_THAT(provenance_of("b.jpg").settings, HasSubstr(R"("seed":7)"));

    copy_file(source_path("tests/stored/version-1-layers.flame"), folder / "layers.flame");
    EXPECT_THAT(output_of("flambeau info layers.flame"), HasSubstr("layers"));
    const std::string again = output_of("flambeau convert layers.flame");
    EXPECT_THAT(again, AllOf(testing::ContainsRegex(
                                 "<jwf-flame .*<layer .*linear=.*</layer>.*<layer .*spherical=.*</layer>"),
                             Not(HasSubstr("flambeau_layer"))));
    EXPECT_EQ(genome_of(again), FlameFile::open(folder / "layers.flame").read(0).genome);
}

TEST_F(Opening, JsonWithComments) {
    const std::string node = R"({"type": "node", /* " [ */ "name": "a // b", "xforms.0": {"weight": 1}})";
    for (const std::string comment : {"// \"Mine\r\n", "/* {\n */ ", "# One\n# Two\n"}) {
        write_file(folder / "b.json", comment + node + " // The end");
        EXPECT_EQ(converted("b.json").name, "a // b") << comment;
    }
    write_file(folder / "b.json", "/*\n*/{\n]");
    expect_failure("flambeau info b.json", 1, "b.json:3: malformed JSON");
}

TEST_F(Opening, ALibraryOfPalettes) {
    write_file(folder / "b.xml", R"(<?xml version="1.0"?><!-- Mine --><palettes>
<palette number="0" name="warm" data="00ff0000 00ff8000"/>
<palette number="1" name="cold" data="ff0000ff
ff0080ff"/></palettes>)");
    EXPECT_EQ(output_of("flambeau palettes b.xml"), "   0  warm\n   1  cold\n");
    const Palette cold = converted("a.flame --palette b.xml:cold").palette;
    EXPECT_THAT((std::array{cold.at(0), cold.at(255)}), ElementsAre(Color{0, 0, 255}, Color{0, 128, 255}));
    write_file(folder / "b.xml", "<palettes>\n<palette data=\"00zz0000\"/></palettes>");
    expect_failure("flambeau palettes b.xml", 1, "b.xml:2: palette colour 0");
}

TEST_F(Opening, Flam3sSpacePaddedPalette) {
    std::string colors;
    for (int i = 0; i < 256; ++i)
        colors += fmt::format("{}{:2x}{:2x}{:2x}", i % 8 == 0 ? "\n      " : "", i, i / 32, 255 - i);
    const Palette palette = genome_of(flame_xml("", gasket_xforms + R"(<palette count="256" format="RGB">)" +
                                                        colors + "\n   </palette>"))
                                .palette;
    for (int i = 0; i < 256; ++i) EXPECT_EQ(palette.at(i), (Color{1.0 * i, 1.0 * (i >> 5), 255.0 - i})) << i;
}

TEST_F(Opening, AFormatThatIsNotReadIsNamed) {
    output_of("flambeau render a.flame --checkpoint saved -o b.bmp; gzip <a.flame >b.gz");
    write_file(folder / "b.chaos", R"(<world name="World"><IFS name="a"/></world>)");
    write_file(folder / "b.txt",
               "time 0\nimage_size 64 64 center 0 0 pixels_per_unit 50\nxform 0 density 1 color 0\n;\n");
    for (const auto& [file, name] : {std::pair{"b.chaos", "Chaotica"},
                                     {"b.txt", "flam3's text format"},
                                     {"saved", "a checkpoint"},
                                     {"b.gz", "compressed"},
                                     {"b.bmp", "a picture"}})
        expect_failure(fmt::format("flambeau render {}", file), 1, name);
}

TEST_F(Opening, ApophysisFlamesAreNotDrawnAtTheirPreviewsQuality) {
    write_file(folder / "b.flame", flame_xml(R"(version="Apophysis 7x" quality="1")"));
    const auto quality_of = [&](const std::string& name) {
        return genome_of(provenance_of(name).genome).quality;
    };
    expect_failure("flambeau render b.flame", 0, "b.flame:1: drawing at quality 200");
    expect_failure("flambeau animate b.flame --sequence --frames 0 -o frame.png", 0,
                   "drawing at quality 200");
    output_of(
        "flambeau render b.flame --quality 3 --checkpoint saved -o asked.png\n"
        "flambeau render asked.png -o again.png; flambeau merge saved -o merged.png");
    EXPECT_THAT((std::array{quality_of("b.png"), quality_of("frame.png"), quality_of("again.png"),
                            quality_of("merged.png")}),
                ElementsAre(200, 200, 3, 3));
    EXPECT_EQ(converted("b.flame").quality, 1);
    EXPECT_EQ(genome_of(output_of("flambeau genome mutate b.flame")).quality, 1);
}

std::vector<std::string> unknown_in(const std::string& attributes, const std::string& more) {
    std::vector<std::string> names;
    for (const Unsupported& need :
         FlameFile(flame_xml(attributes, gasket_xforms + more), "a").read(0).unsupported)
        names.push_back(fmt::format("{}:{}", need.line, need.name));
    return names;
}

TEST(Unknown, WhatCouldChangeThePictureIsNamed) {
    const std::string jwildfire = R"(version="JWildfire")";
    for (const auto& [more, name] :
         {std::pair{R"(<xform julia="0.5" julia_inside="1" julia_inside_re_div="1"/>)", "5:julia_inside"},
          {R"x(<xform corners="1" corners_log mult (0/1)="1"/>)x", "5:corners_log mult (0/1)"},
          {R"(<xform linear="1" coef="1 0 0 1 0 0"/>)", "5:coef"},
          {R"(<xform linear="1" opactiy="0"/>)", "5:opactiy"},
          {R"(<transform weight="1" coefs="1 0 0 1 0 0"/>)", "5:<transform>"},
          {R"(<pallete>FFFFFF</pallete>)", "5:<pallete>"},
          {R"(<group><xform weight="1"/></group>)", "5:<group>"},
          {R"(<xform><moton linear="1"/></xform>)", "5:<moton>"},
          {R"(<layer gradient_map="a.png"/>)", "5:gradient_map"}})
        EXPECT_THAT(unknown_in(jwildfire, more), ElementsAre(name)) << more;
    EXPECT_THAT(unknown_in(R"(vibrancey="0.5")", ""), ElementsAre("1:vibrancey"));
    EXPECT_THAT(
        unknown_in(R"(rating="5" times="2")",
                   R"(<licence year="2020"/><edit weight="1"/><xform mystery="0" mystery_size="2" curl_c1="1"
                              auger_half_scale="1" linear="1" linear_amountCurve_enabled="false" linear_amountCurve_point_count="3"/>)"),
        testing::IsEmpty());
}

TEST(Unknown, AFlameWhoseOwnTagIsMisspeltIsAnErrorInItsPlace) {
    const FlameFile file(
        flame_xml("") + "<flmae>\n" + gasket_xforms + "</flmae>" + flame_xml(R"(name="last")"), "a");
    ASSERT_EQ(file.size(), 3U);
    EXPECT_THAT(error_of([&] { file.read(1); }), HasSubstr("this <xform> is in no <flame>"));
    EXPECT_EQ(file.read(2).genome.name, "last");
}

}  // namespace
}  // namespace flambeau::test
