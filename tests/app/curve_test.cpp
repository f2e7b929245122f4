// `--curve`, and sequences that are composed in their file.
#include "genome/parameters.h"
#include "tests/app/shell.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

class Curve : public Cli {
protected:
    Curve() { write_file(folder / "a.flame", swirl_xml(R"(temporal_samples="5")")); }

    Genome genome_in(const std::string& name) const { return genome_of(provenance_of(name).genome); }
    Image picture(const std::string& name) const { return read_image(folder / name, {}); }
};

// The curves are so slow that their motion blur does not show.
TEST_F(Curve, AFrameIsTheStillThatSetGives) {
    for (const auto& [path, keys, value] :
         std::vector<std::array<std::string, 3>>{{"brightness", "0:2,40000:10", "6"},
                                                 {"scale", "0:20,40000:320", "80"},
                                                 {"center.x", "0:0,40000:1,ease-in", "0.25"},
                                                 {"xforms.1.julian.power", "0:2,20000:5,40000:9,step", "5"},
                                                 {"xforms.0.swirl", "0:0,40000:0.5", "0.25"},
                                                 {"xforms.0.coefs.ox", "0:0,16000:0.4,bounce", "0.3"},
                                                 {"palette.100.red", "0:0,40000:255", "127.5"}}) {
        output_of(
            fmt::format("flambeau animate a.flame --size 96x72 --curve {0}={1} --frames 20000 -o frame.png\n"
                        "for seed in 1 2; do flambeau render a.flame --size 96x72 --set {0}={2} --seed $seed "
                        "-o $seed.png; done",
                        path, keys, value));
        EXPECT_TRUE(agrees(picture("frame.png"), picture("1.png"), picture("2.png"))) << path;
        const Genome frame = genome_in("frame.png");
        EXPECT_NEAR(parameter_at(frame, path).value, parameter_at(genome_in("1.png"), path).value, 1e-9)
            << path;
    }
}

TEST_F(Curve, GivesALoneFlameItsFramesAndIsSavedByConvert) {
    const std::string curves = " --curve rotate=3:0,5:90,sine --curve scale=4:40,6:400 ";
    output_of("flambeau animate a.flame --quality 2" + curves + "-o given/%d.png\n" +
              "flambeau convert a.flame" + curves +
              "-o b.flame; flambeau animate b.flame --quality 2 -o saved/%d.png");
    EXPECT_EQ(
        output_of("echo given/* saved/*"),
        "given/3.png given/4.png given/5.png given/6.png saved/3.png saved/4.png saved/5.png saved/6.png\n");
    EXPECT_EQ(picture("given/5.png"), picture("saved/5.png"));
    EXPECT_EQ(
        genome_of(output_of("flambeau convert a.flame --set frame_count=50" + curves)).timing.frame_count,
        50);
    output_of("flambeau animate a.flame --quality 2" + curves +
              "--frames 5 -o alone.png; cmp alone.png given/5.png");
    EXPECT_THAT(
        run("flambeau animate a.flame --quality 2 --curve rotate=3:0,6:9 --resume -o given/%d.png").err,
        HasSubstr(": 4 frames"));
}

TEST_F(Curve, RunsOverKeyframesLoopsAndCuburnsFiles) {
    write_file(folder / "keys.flame",
               flame_xml(R"(time="0" gamma="2")") + flame_xml(R"(time="8" gamma="4")"));
    write_file(folder / "n.json",
               R"({"type": "node", "xforms.0": {"weight": 1, "variations.blur.weight": 0.4}})");
    for (const std::string flames :
         {"keys.flame", "keys.flame --sequence --loop-frames 2", "n.json --size 32x18"}) {
        output_of(
            "flambeau animate --temporal-samples 2 --quality 1 --curve brightness=0:1,10:6 --frames 6 -o "
            "a.png " +
            flames);
        EXPECT_EQ(genome_in("a.png").tone.brightness, 4) << flames;
    }
    output_of(
        "flambeau animate a.flame --sequence --loop-frames 8 --curve xforms.0.coefs.xx=0:0,4:1 --frames 2 -o "
        "a.png");
    EXPECT_NEAR(genome_in("a.png").xforms[0].affine.xy, 0.5, 1e-12) << "the loop turns the curve's axis";
}

TEST_F(Curve, ABadOneIsNamedBeforeAnythingIsDrawn) {
    for (const auto& [curve, status, cause] : std::vector<std::tuple<std::string, int, std::string>>{
             {"gama=0:1,5:2", 2, "did you mean gamma?"},
             {"gamma", 2, "no equals sign"},
             {"gamma=", 2, "gamma: a curve needs at least one"},
             {"gamma=0:1,5", 2, "gamma: expected FRAME:VALUE, not \"5\""},
             {"gamma=0:1,5:2,quick", 2, "not \"quick\""},
             {"gamma=5:1,5:2", 2, "gamma: a curve's frames must rise"},
             {"gamma=0:1,5:nan", 2, "gamma is nan"},
             {"gamma=0:1,1e99:2", 2, "a frame of the curve of gamma"},
             {"scale=0:0,5:2", 2, "scale is 0, but must be above 0"},
             {"size.width=0:9,5:99", 2, "cannot have a curve"},
             {"gamma=0:1,5:2 --curve gamma=0:2", 2, "gamma is given twice"},
             {"xforms.7.weight=0:1,5:2", 1, "a.flame:1: xforms.7.weight: there is no xform 7"},
             {"layers.0.visible=0:1,5:0", 1, "with the curves given, at frame 5"}})
        expect_failure("flambeau animate a.flame -o %d.png --curve " + curve, status, cause);
    expect_failure("flambeau animate a.flame -o %d.png --curve gamma=0:1,5:2 --frames 6", 1, "which has 0:5");
    EXPECT_THAT(folder.names(), ElementsAre("a.flame"));
}

TEST_F(Curve, AComposedSequenceNeedsNoOption) {
    write_file(folder / "s.flame",
               flame_xml(R"(gamma="2" flambeau_loop_frames="3" flambeau_morph_frames="2")") +
                   flame_xml(R"(gamma="4" flambeau_loop_frames="1" flambeau_morph_frames="0")"));
    output_of(
        "flambeau animate s.flame --temporal-samples 2 -o %d.png; test ! -e 6.png\n"
        "flambeau animate s.flame --temporal-samples 2 --frames 4 -o a.png; cmp a.png 4.png");
    std::vector<double> gammas(6);
    for (std::size_t i = 0; i < gammas.size(); ++i)
        gammas[i] = genome_in(fmt::format("{}.png", i)).tone.gamma;
    EXPECT_THAT(gammas, ElementsAre(2, 2, 2, 2, 3, 4));
}

}  // namespace
}  // namespace flambeau::test
