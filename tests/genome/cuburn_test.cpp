#include <fmt/format.h>

#include "base/files.h"
#include "genome/fields.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

// 256 times one colour, which is four digits of base 64.
std::string plain_palette(const std::string& digits) {
    std::string text;
    for (int i = 0; i < 256; ++i) text += digits;
    return fmt::format(R"("rgb8", "{}", "{}")", text.substr(0, 100), text.substr(100));
}

const std::string first_node = R"({"type": "node", "name": "first", "author": {"name": "someone"},
    "camera": {"center": {"x": 0.1, "y": -0.05}, "scale": 0.3125, "rotation": 20, "dither_width": 0.5},
    "filters": {"logscale": {"brightness": 3}, "colorclip": {"gamma": 3}, "de": {"radius": 4, "minimum": 0.25}},
    "palette": [)" + plain_palette("/4AA") +
                               R"(],
    "xforms": {
      "0": {"weight": 0.6, "color": 0.1, "variations": {"linear": {"weight": 0.8}, "spherical": {"weight": 0.15}},
            "pre_affine": {"angle": [15, -360], "magnitude": {"x": 0.8, "y": 0.8}, "offset": {"x": 0.1, "y": 0.3}}},
      "2": {"weight": 0.3, "chaos": {"10": 0.25}, "variations": {"julian": {"weight": 0.7, "power": 3}},
            "post_affine": {"angle": 135, "spread": 135}},
      "10": {"weight": 0.1, "variations": {"oscope": {"weight": 0.5, "damping": 2}}}}})";

const std::string first_xforms = R"(
    <xform weight="0.6" color="0.1" linear="0.8" spherical="0.15" coefs="0.69282032303 0.4 -0.4 0.69282032303 0.1 -0.3"/>
    <xform weight="0.3" color="0" animate="0" chaos="1 1 0.25" julian="0.7" julian_power="3" post="1 0 0 -1 0 0"/>
    <xform weight="0.1" color="0" animate="0" oscilloscope="0.5" oscilloscope_damping="2"/>
    <color index="0" rgb="255 128 0"/>)";

const std::string second_node =
    R"({"type": "node", "camera.scale": 0.5, "palette": [)" + plain_palette("AED/") + R"(],
    "xforms": {"0": {"weight": 2, "variations": {"swirl": {"weight": 1}},
                     "pre_affine": {"angle": [100, -360], "magnitude": {"x": 0.7}, "offset": {"x": 0.4}}},
               "1": {"weight": 1, "variations": {"sinusoidal": {"weight": 1}}, "pre_affine.offset.y": 0.6}},
    "final_xform": {"color_speed": 0, "pre_affine": {"angle": 120, "spread": 130},
                    "variations": {"super_shape": {"weight": 1, "m": 3}}}})";

class Cuburn : public testing::Test {
protected:
    Cuburn() {
        std::filesystem::create_directories(folder / "nodes");
        std::filesystem::create_directories(folder / "edges");
        write_file(folder / "nodes/a.json", first_node);
        write_file(folder / "nodes/b.json", second_node);
    }

    FlameFile open(const std::string& name) const { return FlameFile::open(folder / name, profile); }

    FlameFile file_of(const std::string& json) const {
        write_file(folder / "edges/e.json", json);
        return open("edges/e.json");
    }

    static Timeline timeline_of(const FlameFile& file) { return file.timeline(0).value_or(Timeline{}); }

    Timeline edge(const std::string& more, const std::string& from = "nodes/a",
                  const std::string& to = "nodes/b") const {
        return timeline_of(file_of(
            fmt::format(R"({{"type": "edge", "link": {{"src": "{}", "dst": "{}"}} {}}})", from, to, more)));
    }

    static testing::AssertionResult look_alike(const Genome& found, const Genome& wanted) {
        const auto draw = [](const Genome& genome, u64 seed) {
            return Renderer({.backend = BackendKind::cpu, .seed = seed}).render(genome);
        };
        return agrees(draw(found, 0), draw(wanted, 1), draw(wanted, 2));
    }

    TemporaryFolder folder;
    CuburnProfile profile{.size = {128, 96},
                          .quality = 60,
                          .fps = 10,
                          .duration = 4,
                          .bilateral = false,
                          .end = {},
                          .factors = {}};
};

TEST_F(Cuburn, ANodeIsItsFlameAndItsLoop) {
    const Genome wanted = genome_of(flame_xml(
        R"(size="128 96" center="0.1 -0.05" scale="40" rotate="20" quality="60" brightness="3" gamma="3"
           estimator_radius="4" estimator_minimum="1" estimator_curve="0.6")",
        first_xforms));
    const Flame flame = open("nodes/a.json").read(0);
    EXPECT_EQ(flame.dialect, "cuburn");
    EXPECT_THAT(flame.warnings, testing::IsEmpty());
    EXPECT_THAT(to_xml(flame.genome), AllOf(HasSubstr(R"(name="first")"), HasSubstr(R"(nick="someone")")));
    EXPECT_EQ(flame.genome.xforms[1].xaos, wanted.xforms[1].xaos);
    EXPECT_TRUE(look_alike(flame.genome, wanted));

    const Timeline loop = timeline_of(open("nodes/a.json"));
    ASSERT_EQ(loop.last_frame, 39);
    const Timeline flam3s = sequence_timeline({wanted}, 40);
    for (const double frame : {-0.5, 7.0, 25.5, 40.0}) {
        for (std::size_t i = 0; i < 3; ++i) {
            EXPECT_THAT(coefficients(loop.at(frame).xforms[i].affine),
                        Pointwise(DoubleNear(1e-9), coefficients(flam3s.at(frame).xforms[i].affine)));
        }
    }
}

TEST_F(Cuburn, AnEdgeBeginsAndEndsOnItsNodes) {
    const Genome from = timeline_of(open("nodes/a.json")).at(10);
    const Genome to = timeline_of(open("nodes/b.json")).at(30);
    for (const std::string blend :
         {R"("xform_sort": "weightflip")", R"("xform_sort": "color")",
          R"("xform_map": [["0", "dup"], ["dup", "1"], ["pad", "0"], ["2", "pad"]])"}) {
        const Timeline between =
            edge(R"(, "blend": {"duration": 1.5, )" + blend + "}", "nodes/a@0.25", "nodes/b.json@-0.25");
        ASSERT_EQ(between.last_frame, 59);
        EXPECT_TRUE(look_alike(between.at(0), from)) << blend;
        EXPECT_TRUE(look_alike(between.at(60), to)) << blend;
        EXPECT_FALSE(look_alike(between.at(30), to)) << blend;
        EXPECT_EQ(between.at(30).palette[9], (Color{127.5, 96, 127.5}));
    }
}

TEST_F(Cuburn, AnEdgeLeavesAtTheSpeedOfItsNodesLoop) {
    const Timeline loop = timeline_of(open("nodes/a.json"));
    const Timeline between = edge(R"(, "blend": {"duration": 1.7, "xform_sort": "natural"})");
    EXPECT_THAT(coefficients(between.at(0.01).xforms[0].affine),
                Pointwise(DoubleNear(1e-6), coefficients(loop.at(0.01).xforms[0].affine)));
}

TEST_F(Cuburn, KnotsBendAnEdgeAndALaterFileRemovesThem) {
    write_file(folder / "edges/base.json", R"({"type": "edge", "camera.center.x": [0.25, 7, 0.5, 9]})");
    const Timeline bent =
        edge(R"(, "base": "edges/base", "camera": {"center.x": [0.5, null], "rotation": [1, 700]},
                                  "xforms.src.0.color": [0.5, 0.9], "blend.xform_sort": "natural")");
    EXPECT_NEAR(bent.at(20).camera.center[0], 7, 1e-12);
    EXPECT_LT(bent.at(40).camera.center[0], 7);
    EXPECT_NEAR(bent.at(40).xforms[0].color, 0.9, 1e-12);
    EXPECT_NEAR(bent.at(80).camera.rotate, 720, 1e-9);
}

TEST_F(Cuburn, AnAnimationHasSplinesOfEachForm) {
    const Timeline timeline =
        timeline_of(file_of(fmt::format(R"({{"type": "animation", "time": {{"duration": 2}},
        "camera": {{"scale": [1, 4], "center": {{"x": [0, 8], "y": [1, 3, 7, 3]}}, "rotation": [0, 0, 0, 0, 0.25, 10]}},
        "palette": [[0, {}], [0.5, {}]], "xforms": {{"0_0": {{"weight": 1}}}}}})",
                                        plain_palette("AAAA"), plain_palette("////"))));
    ASSERT_EQ(timeline.last_frame, 79);
    EXPECT_NEAR(timeline.at(40).camera.scale, 2 * 128, 1e-9);
    EXPECT_NEAR(timeline.at(20).camera.center[0], 1.25, 1e-12);
    EXPECT_NEAR(timeline.at(20).camera.center[1], 2.5, 1e-12);
    EXPECT_NEAR(timeline.at(50).camera.rotate, 5, 1e-12);
    EXPECT_EQ(timeline.at(20).palette[0].red, 127.5);
    EXPECT_EQ(timeline.at(70).palette[0].red, 255);
}

TEST_F(Cuburn, ABaseIsInheritedAndWhatIsUnknownIsNamed) {
    const Flame flame =
        file_of(R"({"type": "node", "base": "nodes/a", "xforms.0.variations.julia.weight": 0.02,
                                    "xforms.2.variations.nosuch.weight": 1, "camera.tilt": 3})")
            .read(0);
    EXPECT_EQ(flame.genome.xforms[0].variations.size(), 3U);
    ASSERT_EQ(flame.unsupported.size(), 1U);
    EXPECT_EQ(flame.unsupported[0].name, "nosuch");
    EXPECT_THAT(flame.warnings, testing::ElementsAre("ignored: camera.tilt"));
}

TEST_F(Cuburn, ADatabaseInOneFileLinksWithinItself) {
    const FlameFile file(
        R"({"type": "onefiledb", "e": {"type": "edge", "link": {"src": "n", "dst": "n@0.5"}}, "n": )" +
            first_node + "}",
        "db");
    ASSERT_EQ(file.size(), 2U);
    EXPECT_EQ(file.read(0).genome.camera, file.read(1).genome.camera);
}

TEST_F(Cuburn, AProfileScalesTheFlamesSettings) {
    write_file(folder / "p.json",
               R"({"type": "profile", "width": 1920, "height": 800, "spp": 30, "end": -2, "skip": 3,
                                      "filters": {"bilateral": {"gradient": 0.75}, "logscale": {"brightness": 2}}})");
    profile = CuburnProfile::open(folder / "p.json");
    const Genome genome = open("nodes/a.json").read(0).genome;
    EXPECT_EQ(genome.camera.scale, 600);
    EXPECT_EQ(genome.quality, 30);
    EXPECT_EQ(genome.tone.brightness, 6);
    EXPECT_EQ(genome.bilateral.gradient, 3);
    EXPECT_NEAR(genome.bilateral.radius, 2.06, 0.01);
    EXPECT_EQ(std::pair(profile.end, profile.skip), std::pair(std::optional(-2), 3));
    EXPECT_EQ(CuburnProfile::open("540p").size[1], 540);
    EXPECT_THAT(error_of([&] { CuburnProfile::open(folder / "nodes/a.json"); }),
                HasSubstr("a.json: type: this is not a profile"));
}

TEST_F(Cuburn, ErrorsNameTheFileThePlaceAndTheCause) {
    write_file(folder / "beside.json", first_node);
    const std::string node = R"({"type": "node", "base": "nodes/a", )";
    for (const auto& [json, message] : std::vector<std::pair<std::string, std::string>>{
             {"{\n\"type\": \n}", "e.json:3: malformed JSON"},
             {R"({"a": 1e999})", "e.json: malformed JSON"},
             {R"({"a": )" + std::string(99, '['), "nested 16 deep"},
             {R"({"type": "profile"})", "give it with --profile"},
             {R"({"type": "node"})", "e.json: no xform has weight"},
             {R"({"type": "node", "base": "edges/e"})", "base: the bases go round in a circle"},
             {R"({"type": "node", "base": "../beside"})", "leads out of the flock"},
             {R"({"type": "node", "base": "beside"})", "base: there is no "},
             {fmt::format(R"({{"type": "node", "base": "{}"}})", (folder / "beside").string()),
              "leads out of the flock"},
             {R"({"type": "edge"})", "link.src: expected the name"},
             {R"({"type": "edge", "link": {"src": "nodes/a@x", "dst": "nodes/a"}})",
              "link.src: expected a time"},
             {R"({"type": "edge", "link": {"src": "nodes/a", "dst": "nodes/a"}, "camera.scale": 2})",
              "camera.scale: expected pairs"},
             {R"({"type": "edge", "link": {"src": "nodes/a", "dst": "nodes/a"}, "blend.duration": 0})",
              "blend.duration: expected a number above 0"},
             {node + R"("camera.scale": [1, 2, 3]})", "camera.scale: expected a number, or"},
             {node + R"("camera.scale": "big"})", "camera.scale: expected numbers"},
             {node + R"("xforms.2.weight": "big"})", "xforms.2.weight: expected numbers"},
             {node + R"("palette": ["rgb8", "AAAA"]})", "palette: expected 256 colours"}}) {
        EXPECT_THAT(error_of([&, &text = json] { file_of(text).read(0); }), HasSubstr(message)) << json;
    }
    EXPECT_THAT(error_of([&] { FlameFile(node + R"("name": "x"})", "pasted").read(0); }),
                HasSubstr("only from a file"));
}

}  // namespace
}  // namespace flambeau::test
