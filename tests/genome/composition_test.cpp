// Eased keyframes, composed sequences, and the curves that run over them.
#include <cmath>

#include "genome/animation/blend.h"
#include "genome/animation/timeline.h"
#include "genome/curve_edits.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

Genome flame_with(const std::string& attributes) {
    return genome_of(flame_xml(attributes));
}

double turns_of(const Genome& genome) {
    return animation::axis_angle(genome.xforms[0].affine, 0) / math::two_pi<double>;
}

TEST(Keyframes, EachSegmentHasItsFirstKeysEasing) {
    const Timeline timeline =
        keyframe_timeline({flame_with(R"(time="0" gamma="1" flambeau_easing="ease-in")"),
                           flame_with(R"(time="8" gamma="5" flambeau_easing="step")"),
                           flame_with(R"(time="12" gamma="2")"), flame_with(R"(time="16" gamma="4")")});
    for (const auto& [time, gamma] : {std::pair{-0.5, 1.0}, {4, 2}, {8, 5}, {11.4, 5}, {11.6, 2}, {13, 2.5}})
        EXPECT_DOUBLE_EQ(timeline.at(time).tone.gamma, gamma) << time;
}

TEST(Keyframes, AnExponentialCameraKeepsItsPaceAndItsTarget) {
    const Genome last = flame_with(R"(time="30" scale="10000" center="1 0")");
    const auto camera_at = [&](const std::string& mode, double time) {
        return keyframe_timeline({flame_with(R"(time="0" scale="10" center="0 0" )" + mode), last})
            .at(time)
            .camera;
    };
    EXPECT_EQ(camera_at("", 10).scale, 3340);
    const Camera camera = camera_at(R"(flambeau_camera_interpolation="exponential")", 10);
    EXPECT_NEAR(camera.scale, 100, 1e-9);
    EXPECT_NEAR((1000.0 / 999 - camera.center[0]) * camera.scale, 1000.0 / 999 * 10, 1e-9);
}

TEST(Keyframes, ACurveThatEveryKeyHasRunsOverThem) {
    std::vector keys{flame_with(R"(time="0" gamma="2")"), flame_with(R"(time="10" gamma="4")")};
    for (Genome& key : keys) set_curve(key, parse_curve("brightness=0:1,4:9,bounce"));
    const Tone tone = keyframe_timeline(keys).at(5).tone;
    EXPECT_EQ(tone.gamma, 3);
    EXPECT_EQ(tone.brightness, 7);
}

TEST(Sequences, EachFlameHasItsTurnsAndItsLengths) {
    Genome second = flame_with(R"(gamma="4" flambeau_loop_turns="-1" flambeau_morph_frames="0")");
    set_curve(second, parse_curve("vibrancy=0:0,8:1"));
    const Timeline timeline = sequence_timeline(
        {flame_with(
             R"(gamma="2" flambeau_loop_turns="2" flambeau_loop_frames="40" flambeau_morph_frames="10")"),
         second},
        8);
    EXPECT_EQ(timeline.last_frame, 40 + 10 + 8 - 1);
    EXPECT_NEAR(turns_of(timeline.at(25)), 0.25, 1e-12);
    EXPECT_NEAR(turns_of(timeline.at(52)), -0.25, 1e-12);
    EXPECT_EQ(timeline.at(52).tone.vibrancy, 0.25);
    for (const auto& [time, gamma] : {std::pair{40.0, 2}, {45, 3}, {50, 4}, {57.4, 4}, {57.6, 2}, {-0.4, 2}})
        EXPECT_DOUBLE_EQ(timeline.at(time).tone.gamma, gamma) << time;
}

TEST(Sequences, NeitherTheAngleNorItsSpeedJumps) {
    std::vector flames{
        flame_with(R"(flambeau_loop_turns="3" flambeau_loop_frames="50" flambeau_morph_frames="20")"),
        flame_with(R"(flambeau_loop_turns="-2" flambeau_morph_frames="70")"),
        flame_with(R"(flambeau_loop_turns="0" flambeau_loop_frames="0")")};
    const auto speeds = [&] {
        const Timeline timeline = sequence_timeline(flames, 30);
        std::vector<double> all;
        for (int step = -10; step <= 10 * (timeline.last_frame + 2); ++step)
            all.push_back(
                10 * std::remainder(
                         turns_of(timeline.at((step + 1) / 10.0)) - turns_of(timeline.at(step / 10.0)), 1));
        return all;
    };
    const std::vector<double> all = speeds();
    for (std::size_t i = 1; i < all.size(); ++i) EXPECT_NEAR(all[i], all[i - 1], 0.002) << i;
    // An xform that turns in only one of two flames may change its speed, but not its place.
    flames[1].xforms[0].animate = 0;
    for (const double speed : speeds()) EXPECT_LT(std::abs(speed), 0.1);
}

TEST(Sequences, OneWithNoFramesIsRefused) {
    EXPECT_THAT(error_of([] { sequence_timeline({flame_with(R"(flambeau_loop_frames="0")")}, 8); }),
                HasSubstr("from 1 to"));
}

TEST(Keyframes, AnOvershootLeavesAChanceThatBothKeysHave) {
    const Timeline timeline = keyframe_timeline(
        {genome_of(
             flame_xml(R"(flambeau_easing="overshoot")", R"(<xform weight="90" linear="1" chaos="70"/>)")),
         genome_of(flame_xml(R"(time="10")", R"(<xform weight="2" linear="1" chaos="1"/>)"))});
    const Xform xform = timeline.at(6).xforms.at(0);
    EXPECT_EQ(xform.weight, 1);
    EXPECT_EQ(xform.xaos_to(0), 0.5);
}

}  // namespace
}  // namespace flambeau::test
