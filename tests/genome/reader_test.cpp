#include <fmt/format.h>

#include <cstring>
#include <locale>

#include "base/files.h"
#include "genome/fields.h"
#include "tests/support/flam3_oracle.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

Xform xform_of(const std::string& attributes) {
    return genome_of(flame_xml("", R"(<xform weight="1" )" + attributes + "/>")).xforms.at(0);
}

std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

TEST(Reader, FindsFlamesWhateverSurroundsThem) {
    const std::string a = flame_xml(R"(name="a > b")");
    const std::string b = flame_xml("name = 'b'");
    const std::array texts{
        a + b, "<?xml version=\"1.0\"?>\n<Flames>" + a + "<!-- " + a + " --><x>" + b + "</x></Flames>",
        "\xef\xbb\xbf" + a + "</flames>" + b, "Here are two:\n<pick>" + a + b + "</flames>"};
    for (const std::string& text : texts) {
        const FlameFile file(text, "test.flame");
        ASSERT_EQ(file.size(), 2U);
        EXPECT_EQ(file.read(0).genome.name, "a > b");
        EXPECT_EQ(file.read(1).genome.name, "b");
    }
}

TEST(Reader, ABadFlameDoesNotHideTheOthers) {
    const FlameFile file(flame_xml(R"(gamma="x")") + flame_xml(R"(gamma="2")") + flame_xml(R"(gamma="y")"),
                         "test.flame");
    EXPECT_EQ(file.read(1).genome.tone.gamma, 2);
    EXPECT_THAT(error_of([&] { file.read(2); }), HasSubstr("test.flame:13: gamma"));
    EXPECT_THAT(error_of([&] { file.read(3); }), HasSubstr("no flame 3"));
}

TEST(Reader, ReadsOldSpellings) {
    EXPECT_EQ(genome_of(flame_xml(R"(oversample="2.0")")).supersample, 2);
    EXPECT_EQ(genome_of(flame_xml(R"(zoom="" palette_mode="LINEAR")")).palette_mode, PaletteMode::linear);
    EXPECT_EQ(xform_of(R"(symmetry="0.5")"), xform_of(R"(color_speed="0.25" animate="0")"));
    EXPECT_EQ(xform_of(R"(symmetry="1" color_speed="0.3")").color_speed, 0.3);
    EXPECT_EQ(xform_of(R"(color_speed="0.3" symmetry="1")").color_speed, 0);
    EXPECT_EQ(xform_of(R"(color="0.25 0")"), xform_of(R"(color="0.25")"));
    EXPECT_EQ(xform_of(R"(plotmode="off")"), xform_of(R"(opacity="0")"));
    EXPECT_EQ(xform_of(R"(var1="2")"), xform_of(R"(spherical="1")"));
    EXPECT_EQ(xform_of(R"(var="0.5 0 0.25")"), xform_of(R"(spherical="0.25" linear="0.5")"));
    EXPECT_EQ(xform_of(R"(linear3D="0.5" linear="0.25")"), xform_of(R"(linear="0.75")"));
    EXPECT_EQ(xform_of(R"(oscope_damping="2")"), xform_of(R"(oscilloscope_damping="2")"));
    EXPECT_EQ(xform_of(R"(Mobius="1" Re_A="2" Mobius_Im_B="3")"),
              xform_of(R"(mobius="1" mobius_re_a="2" mobius_im_b="3")"));
}

TEST(Reader, IgnoresTheLocale) {
    struct Comma : std::numpunct<char> {
    protected:
        char do_decimal_point() const override { return ','; }
    };
    const Genome expected = genome_of(flame_xml(R"(gamma="2.5")"));
    const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Comma));
    const Genome found = genome_of(to_xml(genome_of(flame_xml(R"(gamma="2.5")"))));
    std::locale::global(before);
    EXPECT_EQ(found, expected);
}

TEST(Reader, MakesFlam3sXforms) {
    const std::string plain = R"(<xform weight="1" linear="1"/><xform weight="2" linear="1"/>)";
    for (const int kind : {1, -1, 2, -2, 3, 5, -7, 12}) {
        const std::string xml =
            flame_xml(R"(soloxform="1")", fmt::format(R"({0}<symmetry kind="{1}"/>{0})", plain, kind));
        const std::vector<Xform> ours = genome_of(xml).xforms;
        const std::vector<Xform> theirs = Flam3(xml).xforms();
        ASSERT_EQ(ours.size(), theirs.size());
        const auto summary = [](const Xform& x) {
            return std::array{x.weight, x.color, x.color_speed, x.opacity};
        };
        for (std::size_t i = 0; i < ours.size(); ++i) {
            EXPECT_THAT(summary(ours[i]), testing::Pointwise(testing::DoubleEq(), summary(theirs[i])))
                << kind << ' ' << i;
            EXPECT_THAT(coefficients(ours[i].affine),
                        testing::Pointwise(testing::DoubleNear(1e-12), coefficients(theirs[i].affine)));
        }
    }
}

TEST(Palettes, EveryFormIsFlam3s) {
    const std::vector<std::pair<std::string, std::string>> forms{
        {"", test_palette()},
        {R"(palette="15")", ""},
        {R"(palette="300" hue="0.3")", test_palette()},
        {R"(hue="0.3")", test_palette()},
        {"", R"(<palette index0="4" hue0="0.1" index1="81" hue1="0.7" blend="0.3"/>)"},
        {"", R"(<palette count="3" format="RGBA">FF000080 00ff00ff 0000FF10</palette>)"},
        {"", R"(<colors count="2" data="00102030 00F0E0D0"/>)"},
        {"",
         R"(<color index="10" rgb="255 0.5 0"/><color index="200" rgba="0 100 250 51"/><color index="99" rgb="9 9 90" a="102"/>)"}};
    for (const auto& [attributes, element] : forms) {
        const std::string xml = flame_xml(attributes, gasket_xforms + element);
        const Palette ours = genome_of(xml).palette;
        const Palette theirs = Flam3(xml).palette();
        ASSERT_EQ(ours.size(), theirs.size());
        const auto channels = [](const Color& c) { return std::array{c.red, c.green, c.blue, c.alpha}; };
        for (std::size_t i = 0; i < ours.size(); ++i) {
            ASSERT_THAT(channels(ours[i]), testing::Pointwise(testing::DoubleNear(1e-9), channels(theirs[i])))
                << attributes << element << i;
        }
    }
}

TEST(Palettes, MayBeLongerThanFlam3s) {
    const std::string element =
        R"(<palette count="512" format="RGB">)" + repeated("80A0C0", 512) + "</palette>";
    EXPECT_EQ(genome_of(flame_xml("", gasket_xforms + element)).palette,
              Palette(512, Color{0x80, 0xa0, 0xc0}));
}

TEST(Palettes, NumberedOnesComeFromTheNamedFileOrSayWhatToInstall) {
    const TemporaryFolder folder;
    write_file(folder / "own.xml",
               R"(<palettes><palette number="7" data=")" + repeated("00010203", 256) + R"("/></palettes>)");
    setenv("flam3_palettes", (folder / "own.xml").c_str(), 1);
    EXPECT_EQ(genome_of(flame_xml(R"(palette="7")")).palette, Palette(256, Color{1, 2, 3}));
    EXPECT_THAT(error_of([] { genome_of(flame_xml(R"(palette="8")")); }), HasSubstr("no palette 8"));
    setenv("flam3_palettes", (folder / "absent.xml").c_str(), 1);
    EXPECT_THAT(error_of([] { genome_of(flame_xml(R"(palette="7")")); }),
                AllOf(HasSubstr("flam3-palette package"), HasSubstr("absent.xml")));
    unsetenv("flam3_palettes");
}

TEST(Writer, LosesNothingAndFlam3ReadsIt) {
    const Genome genome = genome_of(flame_xml(
        R"(name="a &lt;&quot;b&quot;&gt; &amp; é" nick="someone" rotate="0.1234567890123" filter_shape="bell" palette="15" hue="0.2")",
        R"(<xform weight="0.1" julian="1" julian_power="3" post="1 2 3 4 5 6" chaos="1 0.5"><motion motion_frequency="1" motion_function="sin" julian="2"/></xform>
           <finalxform curl="1" opacity="0.5"/><symmetry kind="-2"/>)"));
    EXPECT_EQ(genome.name, "a <\"b\"> & é");
    EXPECT_EQ(genome_of(to_xml(genome)), genome);
    EXPECT_THAT(to_xml(genome), AllOf(HasSubstr(R"(nick="someone")"), HasSubstr("<motion")));
    EXPECT_EQ(Flam3(to_xml(genome)).xforms().size(), 4U);
}

TEST(BadInput, NamesTheFileTheLineAndTheCause) {
    const auto fourth = [](const std::string& element) { return flame_xml("", gasket_xforms + element); };
    const std::string whole = flame_xml("");
    const std::vector<std::tuple<std::string, int, std::string>> cases{
        {" \n", 1, "empty"},
        {"<html><body>it's <b>no</b> flame</body></html>", 1, "not a flame file"},
        {std::string("GIF89a\0\1", 8), 1, "not a flame file"},
        {whole.substr(0, whole.find("color=\"1\"")), 4, "cut off"},
        {whole.substr(0, whole.find("</palette>")), 5, "cut off"},
        {fourth("<xform weight/>"), 5, "malformed XML"},
        {fourth(R"(<xform weight="nan"/>)"), 5, "not a finite number"},
        {fourth(R"(<xform coefs="1 0 0 inf 0 0"/>)"), 5, "not a finite number"},
        {fourth(R"(<xform coefs="1 0 0 1 0"/>)"), 5, "expected 6 numbers, found 5"},
        {fourth(R"(<xform post="1 0 0 1 0 0 0"/>)"), 5, "expected 6 numbers, found more"},
        {fourth(R"(<xform julian="1,500"/>)"), 5, "decimal point"},
        {fourth(R"(<xform var1="99"/>)"), 5, "unknown variation"},
        {fourth(R"(<xform weight="-1"/>)"), 5, "weight is -1"},
        {fourth(R"(<finalxform opacity="-1"/>)"), 5, "opacity is -1"},
        {fourth(R"(<xform weight="1" chaos="0 0 0 0"/>)"), 5, "chaos"},
        {fourth(R"(<symmetry kind="2000000000"/>)"), 5, "limit of 2048"},
        {fourth(repeated("<xform/>", 2046)), 5, "limit of 2048"},
        {fourth(repeated("<edit>", 300)), 5, "nested"},
        {fourth(repeated("<a/>", 600000)), 5, "over the limit"},
        {fourth(R"(<palette count="2">FFFFFF</palette>)"), 5, "holds 1"},
        {fourth(R"(<palette count="1">FFFFFG</palette>)"), 5, "hexadecimal"},
        {fourth(R"(<palette count="999999999">FFFFFF</palette>)"), 5, "limited to 2048"},
        {fourth(R"(<color index="-1" rgb="0 0 0"/>)"), 5, "index"},
        {flame_xml("", R"(<xform weight="0" linear="1"/>)"), 1, "no xform has weight"},
        {flame_xml(R"(size="65537 1")"), 1, "limit of 65536"},
        {flame_xml(R"(size="0 1")"), 1, "size is 0"},
        {flame_xml(R"(size="1.5 1")"), 1, "whole number"},
        {flame_xml(R"(scale="0")"), 1, "scale is 0"},
        {flame_xml(R"(quality="1e30")"), 1, "iterations"},
        {flame_xml(R"(estimator_curve="0")"), 1, "estimator_curve"},
    };
    for (const auto& [text, line, cause] : cases) {
        EXPECT_THAT(error_of([&, &xml = text] { genome_of(xml); }),
                    AllOf(testing::StartsWith(fmt::format("test.flame:{}: ", line)), HasSubstr(cause)));
    }
}

TEST(BadInput, EveryCutOfAFileIsReported) {
    const std::string whole =
        "<flames>" + flame_xml("", gasket_xforms + R"(<color index="0" rgb="1 2 3"/>)") + "</flames>";
    for (std::size_t size = 0; size < whole.size(); ++size) {
        const auto read = [&] { return FlameFile(whole.substr(0, size), "test.flame").read(0); };
        if (size < whole.find("</flame>") + std::strlen("</flame>")) {
            ASSERT_THAT(error_of(read), testing::StartsWith("test.flame:")) << size;
        } else {
            ASSERT_THAT(read().warnings, testing::Contains(HasSubstr("cut off"))) << size;
        }
    }
}

TEST(BadInput, AnOversizedFileIsRefusedUnread) {
    const TemporaryFolder folder;
    write_file(folder / "big.flame", flame_xml(""));
    std::filesystem::resize_file(folder / "big.flame", (256U << 20) + 1);
    EXPECT_THAT(error_of([&] { FlameFile::open(folder / "big.flame"); }),
                HasSubstr("big.flame: the file is over the limit of 256 MB"));
}

}  // namespace
}  // namespace flambeau::test
