#include <nlohmann/json.hpp>

#include "base/join.h"
#include "rng/streams.h"
#include "tests/app/shell.h"
#include "tests/render/pictures.h"
#include "tests/render/precision_cases.h"

namespace flambeau::test {
namespace {

TEST_F(Cli, RendersOnTheCpuWithoutACardAndSaysSo) {
    const Outcome outcome = run("flambeau render a.flame");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err,
                testing::MatchesRegex("flambeau: using the CPU: [^\n]+\na.png: 64x64 in [^\n]+\n"));
    expect_failure("flambeau render a.flame --backend cuda -o b.png", 1, "cannot use the CUDA back end: ");
    expect_failure("flambeau rng check", 1, "no CUDA card");
    EXPECT_THAT(folder.names(), ElementsAre("a.flame", "a.png"));
    EXPECT_THAT(run("flambeau devices").out, AllOf(HasSubstr("cuda: none: "), HasSubstr("cpu: ")));
}

TEST_F(Cli, APngHoldsAllThatIsNeededToDrawItAgain) {
    ASSERT_EQ(run("flambeau render - -o one.png --size 128x96 --quality 2.5 --supersample 2 --seed 9 "
                  "--threads 3 <a.flame")
                  .status,
              0);
    const Genome genome = genome_of(provenance_of("one.png").genome);
    EXPECT_THAT(genome.camera.size, ElementsAre(128, 96));
    EXPECT_EQ(genome.camera.scale, 56 * 1.5);
    EXPECT_EQ(genome.quality, 2.5);
    EXPECT_EQ(genome.supersample, 2);
    const auto settings = nlohmann::json::parse(provenance_of("one.png").settings);
    EXPECT_EQ(settings["format"], 3);
    EXPECT_EQ(settings["seed"], 9);
    output_of("flambeau render one.png -o two.png --threads 1; cmp one.png two.png");
    EXPECT_EQ(run("flambeau render one.png -o two.png --seed 0 && cmp one.png two.png").status, 1);
    output_of(
        "flambeau render a.flame -o odd.png --seed 4 --rng lcg --early-clip --bits 16 --transparent --dpi "
        "72\n"
        "flambeau render one.png odd.png -o again/; cmp one.png again/one.png; cmp odd.png again/odd.png\n"
        "flambeau render odd.png -o odd.jpg; flambeau render odd.png -o opaque.png --transparent=false");
    EXPECT_THAT(provenance_of("opaque.png").settings, HasSubstr(R"("bits":16,"transparent":false)"));
}

TEST_F(Cli, OtherProgramsPngsOpenLikeTheirFlames) {
    write_file(folder / "b.flame", flame_xml(R"(version="EMBER-1.0")"));
    output_of(
        "flam3-render <a.flame; flambeau render 00000.png -o from-flam3.png; flambeau render a.flame "
        "b.flame");
    EXPECT_LT(distance(read_image(folder / "from-flam3.png"), read_image(folder / "a.png")), 1);

    write_image(folder / "ember.png", {1, 1, {}, {0, 0, 0}});
    constexpr std::size_t after_header = 33;
    const std::string text = png_chunk("tEXt", "ember_genome" + ('\0' + content_of(folder / "b.flame")));
    write_file(folder / "ember.png", content_of(folder / "ember.png").insert(after_header, text));
    output_of("flambeau render ember.png -o from-ember.png; cmp b.png from-ember.png");
}

TEST_F(Cli, APngWithUnreadableSettingsIsDrawnWithAWarning) {
    const Image image{1, 1, {}, {0, 0, 0}};
    for (const std::string settings : {"[]", "{", R"({"format":3})", R"({"format":1,"seed":-1})"}) {
        write_image(folder / "b.png", image, {flame_xml(""), settings});
        expect_failure("flambeau render b.png -o c.png", 0, "warning: b.png: its settings cannot be read");
    }
}

TEST_F(Cli, EachFlameGetsANameOfItsOwn) {
    write_file(folder / "pack.flame", flame_xml(R"(name="../../x")") + flame_xml(R"(name="../../x")"));
    ASSERT_EQ(run("mkdir sub && cp a.flame sub/ && flambeau render a.flame sub/a.flame pack.flame -o out/ && "
                  "flambeau render pack.flame -o p.jpg && flambeau render pack.flame -o '%s%03d.tga' && "
                  "flambeau render pack.flame --index 1 && flambeau render pack-1.png")
                  .status,
              0);
    EXPECT_THAT(folder.names(),
                ElementsAre("%s000.tga", "%s001.tga", "a.flame", "out", "out/a-2.png", "out/a.png",
                            "out/pack-0.png", "out/pack-1.png", "p-0.jpg", "p-1.jpg", "pack-1-2.png",
                            "pack-1.png", "pack.flame", "sub", "sub/a.flame"));
}

TEST_F(Cli, ABatchGoesOnAfterABadFile) {
    expect_failure("flambeau render absent.flame a.flame", 1, "absent.flame: cannot read");
    EXPECT_THAT(folder.names(), ElementsAre("a.flame", "a.png"));
}

TEST_F(Cli, EachFlameOfABatchGetsItsOwnPrecision) {
    write_file(folder / "b.flame",
               flame_xml(R"(size="none")") + precision_flame(6) + flame_xml("") + precision_flame(6));
    for (const std::string threads : {"1", "6"}) {
        expect_failure("flambeau render b.flame --quality 20 --threads " + threads, 1, "size");
        EXPECT_THAT(provenance_of("b-1.png").settings, HasSubstr("double precision"));
        EXPECT_THAT(provenance_of("b-2.png").settings, HasSubstr("single precision"));
        EXPECT_THAT(provenance_of("b-3.png").settings, HasSubstr("double precision"));
    }
}

TEST_F(Cli, AnUnknownVariationIsAnErrorUnlessAllowed) {
    write_file(folder / "b.flame",
               flame_xml("", gasket_xforms + R"(<xform weight="1" linear="1" mystery="1"/>)"));
    expect_failure("flambeau render b.flame", 1, "error: b.flame:5: unknown variation \"mystery\"");
    expect_failure("flambeau render b.flame --allow-missing && test -s b.png", 0,
                   "warning: b.flame:5: unknown variation \"mystery\"");
    EXPECT_EQ(output_of("flambeau render b.flame b.flame --allow-missing 2>&1 | grep -c mystery"), "2\n");
    const auto info = nlohmann::json::parse(run("flambeau info --json a.flame b.flame").out);
    ASSERT_EQ(info.size(), 2U);
    EXPECT_EQ(info[0]["unsupported"].dump(), "[]");
    EXPECT_EQ(info[1]["name"], "");
    EXPECT_EQ(info[1]["dialect"], "flam3");
    EXPECT_EQ(info[1]["xforms"], 4);
    EXPECT_EQ(info[1]["variations"].dump(), R"(["linear","mystery"])");
    EXPECT_EQ(info[1]["unsupported"].dump(), R"(["mystery"])");
}

// At this quality, anything that was left until after iterating would never be reported.
TEST_F(Cli, DestinationsAndMemoryAreCheckedBeforeIterating) {
    const std::string endless = "timeout 60 flambeau render a.flame --quality 1e6 ";
    expect_failure(endless + "-o absent/a.png", 1, "absent/a.png: cannot write");
    expect_failure(endless + "-o a.xyz", 1, "unknown extension");
    expect_failure(endless + "-o a.jpg --bits 16", 1, "16 bits");
    expect_failure(endless + "--size 60000x60000 --memory 40M", 1, "a.flame:1: not enough memory");
    expect_failure(endless + "--size 65537x1", 1, "limit of 65536");
    EXPECT_THAT(folder.names(), ElementsAre("a.flame"));
}

TEST_F(Cli, AFullDiskOrAnInterruptionLeavesTheOldPicture) {
    write_file(folder / "a.png", "old");
    expect_failure("ulimit -f 2; flambeau render a.flame -o a.png --size 256x256", 1,
                   "a.png: cannot write: File too large");
    EXPECT_EQ(run("timeout -s INT 0.5 flambeau render a.flame -o a.png --quality 1e9").status, 124);
    EXPECT_EQ(content_of(folder / "a.png"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("a.flame", "a.png"));
}

TEST_F(Cli, WarnsOfAnEmptyPicture) {
    write_file(folder / "b.flame", flame_xml("", R"(<xform weight="1" linear="3"/>)"));
    expect_failure("flambeau render -q b.flame && test -s b.png", 0,
                   "warning: b.flame:1: the flame diverges");
}

TEST_F(Cli, ShowsProgressOnATerminal) {
    const Outcome outcome =
        run("script -qec 'timeout --foreground -s INT 4 flambeau render a.flame --quality 1e9' /dev/null "
            "</dev/null");
    EXPECT_THAT(outcome.out, testing::ContainsRegex("\\[[#-]+\\] +[0-9]+%  [0-9:]+ left  a.png"));
}

TEST_F(Cli, WrongUsageIsStatusTwo) {
    for (const std::string arguments :
         {"", "paint", "render", "render a.flame --size 12", "render a.flame --quality nan",
          "render a.flame --quality 0", "render a.flame --seed -1", "render a.flame --bits 12",
          "render a.flame --backend gpu", "rng", "rng stream --seed 1 --state 1"}) {
        EXPECT_EQ(run("flambeau " + arguments).status, 2) << arguments;
    }
    for (const std::string command : {"render", "animate", "info", "bench", "devices", "rng stream",
                                      "rng check", "merge", "farm render"}) {
        EXPECT_THAT(run("flambeau " + command + " --help").out, HasSubstr("Usage: flambeau " + command));
    }
}

TEST_F(Cli, BenchReportsRates) {
    const auto report = nlohmann::json::parse(run("flambeau bench --size 64x36 --quality 10 --json").out);
    ASSERT_EQ(report["flames"].size(), 3U);
    double product = 1;
    for (const auto& flame : report["flames"]) {
        EXPECT_EQ(flame["iterations"], 23040);
        for (const char* const key :
             {"unplotted_iterations_per_second", "plain_iterations_per_second", "start_seconds",
              "density_seconds", "tone_seconds", "encode_seconds", "peak_host_bytes"})
            EXPECT_GT(flame[key].get<double>(), 0) << key;
        EXPECT_NEAR(flame["noise_ratio"].get<double>(), 1, 0.3);
        product *= 23040 / flame["iterate_seconds"].get<double>();
    }
    EXPECT_NEAR(report["mean_iterations_per_second"].get<double>() / std::cbrt(product), 1, 1e-9);
}

TEST_F(Cli, BenchTimesFlam3WhereItIsInstalled) {
    const auto flam3_rate = [&](const std::string& before) {
        const Outcome outcome =
            run(before + "\"$program\" bench a.flame --quality 1000 --runs 1 --threads 1 --json");
        return nlohmann::json::parse(outcome.out)["flames"][0]["flam3_iterations_per_second"];
    };
    EXPECT_TRUE(flam3_rate("program=flambeau; ").is_number());
    EXPECT_TRUE(flam3_rate("program=$(command -v flambeau); PATH=/nowhere ").is_null());
    EXPECT_THAT(run("flambeau bench a.flame --brief").out,
                AllOf(HasSubstr("geometric mean"), HasSubstr("density")));
}

TEST_F(Cli, RngStreamGivesTheKnownAnswers) {
    const std::string rows = "grep -v '^#' \"$TEST_ANSWERS\" | ";
    setenv("TEST_ANSWERS", source_path("tests/rng/known_answers.txt").c_str(), 1);
    const Outcome found = run(rows +
                              "while read -r e s k n rest; do flambeau rng stream --engine $e --state $s "
                              "--subsequence $k --skip $n --count 3; done");
    EXPECT_GT(found.out.size(), 1000U);
    EXPECT_EQ(found.out, run(rows + "cut -d' ' -f5- | tr ' ' '\\n'").out);
}

TEST_F(Cli, RngStreamInterleavesTheRenderersStreams) {
    std::array engines{rng::Streams<rng::Mwc>(5)[2], rng::Streams<rng::Mwc>(5)[3],
                       rng::Streams<rng::Mwc>(5)[4]};
    std::vector<u32> words(20000);
    for (std::size_t i = 0; i < words.size(); ++i) words[i] = engines[i % 3]();
    const std::string command = "flambeau rng stream --seed 5 --subsequence 2 --streams 3 ";
    EXPECT_EQ(run(command + "--count 20000").out, join(words, "\n") + "\n");
    const Outcome raw = run(command + "--format raw | head -c 80000");
    EXPECT_EQ(raw.out, std::string(reinterpret_cast<const char*>(words.data()), 80000));
    EXPECT_EQ(raw.err, "");
}

TEST_F(Cli, RngStreamRefusesBadStates) {
    const std::string command = "flambeau rng stream --count 1 --state ";
    expect_failure(command + "4294967118,0,0", 1, "stuck");
    expect_failure(command + "4294967118,4294967295,4294967117", 1, "stuck");
    expect_failure(command + "10,1,10", 1, "carry");
    expect_failure(command + "4294967296,1,1", 1, "out of range");
    expect_failure(command + "10,,1,1", 1, "a,x,c");
    expect_failure(command + "2,8,16,127 --engine lfsr113", 1, "at least 128");
}

using GpuCli = Cli;

TEST_F(GpuCli, UsesTheCard) {
    SKIP_WITHOUT_GPU();
    EXPECT_THAT(run("flambeau render a.flame", true).err, HasSubstr("(cuda, "));
    EXPECT_THAT(run("flambeau devices", true).out,
                testing::ContainsRegex("cuda 0: .+, SM [0-9]+\\.[0-9], .* GiB"));
    EXPECT_THAT(run("flambeau render a.flame --device 99", true).err, HasSubstr("no device 99"));
    EXPECT_EQ(run("flambeau rng check", true).status, 0);
}

}  // namespace
}  // namespace flambeau::test
