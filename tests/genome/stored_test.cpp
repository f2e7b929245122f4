// Never make these files anew: they stand for what users have stored.
#include "genome/layers.h"
#include "genome/parameter_curves.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

Flame stored(const std::string& name) {
    return FlameFile::open(source_path("tests/stored/" + name)).read(0);
}

TEST(Stored, EveryFlameOpensWholeAndIsSavedAgain) {
    for (const auto& entry : std::filesystem::directory_iterator(source_path("tests/stored"))) {
        if (entry.path().extension() != ".flame") continue;
        const Flame flame = stored(entry.path().filename());
        EXPECT_TRUE(flame.unsupported.empty()) << entry.path();
        EXPECT_EQ(genome_of(to_xml(flame.genome)), flame.genome) << entry.path();
    }
}

TEST(Stored, LayersThatWereOnlyKeptAreDrawn) {
    const std::vector<Genome> layers = drawn_layers(stored("version-1-layers.flame").genome);
    ASSERT_EQ(layers.size(), 2U);
    EXPECT_EQ(layers[0].palette[9], (Color{255, 128, 0}));
    EXPECT_EQ(layers[1].palette[9], (Color{0, 128, 255}));
    EXPECT_EQ(layers[1].xforms.at(0).variations.at(0).info->spelling, "spherical");
}

TEST(Stored, LayersAndCurvesOfVersion3) {
    const Genome genome = stored("version-3.flame").genome;
    EXPECT_EQ(genome.game.chance_bits, 10);
    EXPECT_EQ(genome.timing, (CurveTiming{.frame = 3, .frame_count = 5, .blur_length = 2}));
    EXPECT_EQ(genome.layer.weight, 0.5);
    EXPECT_EQ(genome.background_xforms.at(0).weight, 0.25);
    EXPECT_EQ(genome.more_layers.at(0).settings.density, 0.75);
    EXPECT_EQ(genome.more_layers[0].palette_mode, PaletteMode::linear);
    std::vector<std::string> curves;
    for (const MotionCurve& curve : curves_of(genome)) curves.push_back(curve_text(curve));
    EXPECT_THAT(curves, testing::ElementsAre("gamma=1:2,5:4", "palette.shift=1:0,5:8",
                                             "xforms.0.coefs.factor=1:1,5:3",
                                             "xforms.0.linear=0.5:0,2:1,9:0,bezier"));
    EXPECT_EQ(at_own_frame(genome).xforms[0].affine.xx, 2);
}

TEST(Stored, AZoomOfVersion3StillGoesByDifferences) {
    Genome genome = stored("version-3-zoom.flame").genome;
    genome.tone.gamma = 2;
    for (const Genome& each : {genome, genome_of(to_xml(genome))}) {
        EXPECT_EQ(at_frame(each, 6).camera.scale, 55);
        EXPECT_EQ(at_frame(each, 6).camera.center[0], 0.5);
    }
}

TEST(Stored, EasingsAndSequencePartsOfVersion4) {
    const Genome genome = stored("version-4.flame").genome;
    EXPECT_EQ(genome.animation.easing, Easing::cubic_in_out);
    EXPECT_EQ(genome.animation.camera, CameraInterpolation::exponential);
    EXPECT_EQ(genome.sequence, (SequencePart{-2, 90, 0}));
    EXPECT_EQ(genome.timing.first_frame, 0);
    EXPECT_EQ(genome.animation.frame_rate, 23.976);
    EXPECT_DOUBLE_EQ(at_frame(genome, 15).camera.scale, 100);
    EXPECT_EQ(at_frame(genome, 2).xforms[0].weight, 1);
    EXPECT_EQ(at_frame(genome, 14).xforms[0].weight, 3);
    EXPECT_EQ(at_frame(genome, 5).camera.rotate, 45);
}

}  // namespace
}  // namespace flambeau::test
