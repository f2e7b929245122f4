#include <set>

#include "genome/breeding/styles.h"
#include "tests/app/shell.h"

namespace flambeau::test {
namespace {

using Breed = Cli;
using Convert = Cli;

TEST_F(Breed, TheSeedDecidesAndTheSheetShowsAll) {
    const std::string command =
        "flambeau genome random -n 3 --variations julia,2,Swirl --exclude swirl --palette ember --size "
        "400x300 ";
    ASSERT_EQ(run(command + "--seed 4 -o r.flame --sheet r.png").status, 0);
    const std::string xml = content_of(folder / "r.flame");
    EXPECT_EQ(run(command + "--seed 4 --threads 1").out, xml);
    EXPECT_NE(run(command + "--seed 5").out, xml);
    EXPECT_THAT(xml,
                AllOf(HasSubstr(R"(size="400 300")"), HasSubstr("2A0A4A"), testing::Not(HasSubstr("swirl"))));
    EXPECT_EQ(FlameFile(xml, "r").size(), 3U);
    EXPECT_EQ(read_image(folder / "r.png").width, 652);

    EXPECT_EQ(FlameFile(run("flambeau genome cross r.flame -n 2").out, "out").size(), 2U);
    EXPECT_EQ(genome_of(run("flambeau genome cross a.flame r.flame --method union").out).camera.size[0], 64);
    const Genome parent = genome_of(flame_xml(""));
    const Genome child = genome_of(run("flambeau genome mutate a.flame --method all_coefs --keep-view").out);
    EXPECT_EQ(child.camera, parent.camera);
    EXPECT_NE(child.xforms, parent.xforms);
}

TEST_F(Breed, RefusesWhatItCannotDo) {
    expect_failure("flambeau genome random --variations nosuch", 2, "there is no nosuch");
    expect_failure("flambeau genome random --variations disc --exclude disc", 1, "leaves no variation");
    expect_failure("flambeau genome random --variations linear --xforms 1 --symmetry 1 --tries 2 -o b.flame",
                   1, "no sound flame in 2 tries");
    expect_failure("flambeau genome cross a.flame", 1, "a.flame: a cross needs two flames");
    expect_failure("flambeau genome random --sheet b.doc -o b.flame", 1, "unknown extension");
    EXPECT_THAT(folder.names(), ElementsAre("a.flame"));
}

TEST_F(Breed, AStyleTakesTheOptionsOfRandomFlames) {
    const std::string command =
        "flambeau genome random --style fern -n 2 --palette ember --size 400x300 --symmetry 11 --set "
        "gamma=2.25 ";
    output_of(command + "--seed 4 -o r.flame --sheet r.png");
    const std::string xml = content_of(folder / "r.flame");
    EXPECT_EQ(output_of(command + "--seed 4 --threads 1"), xml);
    EXPECT_NE(output_of(command + "--seed 5"), xml);
    EXPECT_THAT(xml,
                AllOf(HasSubstr(R"(name="fern 4.1")"), HasSubstr(R"(size="400 300")"), HasSubstr("2A0A4A"),
                      HasSubstr(R"(gamma="2.25")"), HasSubstr(R"(point_symmetry_order="11")")));
    EXPECT_EQ(read_image(folder / "r.png").width, 652);
}

TEST_F(Breed, TheStylesAreListedDrawnAndChosenByChance) {
    std::string names;
    for (const Style& style : styles()) names += fmt::format("{}\n", style.name);
    EXPECT_EQ(output_of("flambeau styles --sheet s.png"), names);
    const Image sheet = read_image(folder / "s.png");
    EXPECT_EQ(sheet.width / 196 * (sheet.height / 126), 4 * std::ssize(styles()));

    const FlameFile file(output_of("flambeau genome random --style any -n 6"), "out");
    std::set<const Style*> chosen;
    for (std::size_t i = 0; i < file.size(); ++i) {
        const std::string name = file.read(i).genome.name;
        chosen.insert(&find_style(name.substr(0, name.find(' '))));
    }
    EXPECT_GE(chosen.size(), 3U);
}

TEST_F(Breed, RefusesWhatAStyleCannotTake) {
    expect_failure("flambeau genome random --style nosuch", 2, "the styles are grand-julian, ");
    for (const char* const option : {"--xforms 3", "--variations disc", "--exclude disc"})
        expect_failure(fmt::format("flambeau genome random --style gnarl {}", option), 2, "excludes");
    expect_failure("flambeau genome random --style gnarl --set xforms.9.weight=1 --tries 3 -o b.flame", 1,
                   "no sound flame in 3 tries");
    expect_failure("flambeau styles --sheet b.doc", 1, "unknown extension");
    EXPECT_THAT(folder.names(), ElementsAre("a.flame"));
}

TEST_F(Convert, TakesAPngsGenomeAndAPaletteFromAPackAPictureOrAName) {
    write_file(folder / "p.ugr", "one { index=0 color=1 } two { index=0 color=2 }");
    write_image(folder / "p.bmp", {1, 1, {}, {9, 8, 7}});
    EXPECT_EQ(genome_of(run("flambeau render a.flame && flambeau convert a.png").out),
              genome_of(flame_xml("")));
    for (const auto& [source, red] :
         {std::pair{"p.ugr", 1}, {"p.ugr:two", 2}, {"p.ugr:1", 2}, {"p.bmp", 9}, {"ember", 0x2a}})
        EXPECT_EQ(
            genome_of(run(fmt::format("flambeau convert a.flame --palette {}", source)).out).palette[0].red,
            red)
            << source;
    EXPECT_THAT(run("flambeau palettes p.ugr --sheet s.png").out, HasSubstr("1  two"));
    expect_failure("flambeau convert a.flame --palette p.ugr:2", 1, "p.ugr: there is no palette \"2\"");
    expect_failure("flambeau convert a.flame --palette nosuch", 1, "no such palette");
    expect_failure("cp a.flame x.jpg; flambeau convert a.flame --palette x.jpg", 1,
                   "x.jpg: the picture cannot be decoded");
    expect_failure("flambeau convert a.flame -o a.png", 1, "use .flame");
}

TEST_F(Convert, WritesNothingUnlessEveryFlameWasRead) {
    const std::string pack = flame_xml("") + flame_xml(R"(gamma="x")");
    write_file(folder / "a.flame", pack);
    expect_failure("flambeau convert a.flame -o a.flame", 1, "gamma");
    EXPECT_EQ(content_of(folder / "a.flame"), pack);
}

}  // namespace
}  // namespace flambeau::test
