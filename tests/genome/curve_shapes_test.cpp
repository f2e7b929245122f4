// Easings, repeats and zooms of motion curves, and the edits of curves.
#include <fmt/format.h>

#include <cmath>

#include "genome/curve_edits.h"
#include "genome/parameters.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pointwise;

std::vector<double> values_of(const std::string& text, std::initializer_list<double> frames) {
    std::vector<double> values(frames.size());
    std::ranges::transform(frames, values.begin(), [&](double frame) { return parse_curve(text).at(frame); });
    return values;
}

auto are_near(const std::vector<double>& expected) {
    return Pointwise(DoubleNear(1e-6), expected);
}

Genome with_curves(std::initializer_list<std::string> texts, const std::string& attributes = "") {
    Genome genome = genome_of(flame_xml(attributes));
    for (const std::string& text : texts) add_played_curve(genome, parse_typed_curve(text));
    return genome;
}

TEST(Easings, HaveTheirUsualShapes) {
    const std::map<std::string, std::array<double, 2>> quarters{{"linear", {0.25, 0.75}},
                                                                {"step", {0, 0}},
                                                                {"ease-in", {0.0625, 0.5625}},
                                                                {"Ease_Out", {0.4375, 0.9375}},
                                                                {"ease-in-out", {0.15625, 0.84375}},
                                                                {"cubic-in", {0.015625, 0.421875}},
                                                                {"cubic-out", {0.578125, 0.984375}},
                                                                {"cubic-in-out", {0.0625, 0.9375}},
                                                                {"sine", {0.1464466, 0.8535534}},
                                                                {"overshoot", {0.8174097, 1.0641366}},
                                                                {"smooth", {0.15625, 0.84375}}};
    for (const auto& [name, at] : quarters)
        EXPECT_THAT(values_of("a=0:0,8:1," + name, {-3, 0, 2, 6, 8, 11}),
                    are_near({0, 0, at[0], at[1], 1, 1}))
            << name;
}

TEST(Easings, AKeyMayHaveItsOwn) {
    EXPECT_THAT(values_of("a=0:0:step,4:1,8:3:linear,12:5,ease-in", {3, 4, 6, 10}), are_near({0, 1, 1.5, 4}));
}

TEST(Easings, SmoothPassesThroughEveryKeyWithoutACornerOrAnOvershoot) {
    const MotionCurve curve = parse_curve("a=0:1,3:2,40:9,44:-1,50:0,60:1,smooth,repeat");
    for (const CurveKey& key : curve.keys) {
        constexpr double step = 1e-5;
        EXPECT_EQ(curve.at(key.frame), key.value);
        EXPECT_NEAR((curve.at(key.frame + step) - key.value) / step,
                    (key.value - curve.at(key.frame - step)) / step, 1e-3);
    }
    EXPECT_GT(curve.at(0.1), 1.01);
    for (int i = 0; i < 600; ++i) EXPECT_THAT(curve.at(i / 10.0), AllOf(testing::Ge(-1), testing::Le(9)));
}

TEST(Curves, RepeatAndBounceOnBothSides) {
    EXPECT_THAT(values_of("a=10:0,20:10,repeat", {-8, 3, 10, 13, 20, 23, 1003}),
                are_near({2, 3, 0, 3, 10, 3, 3}));
    EXPECT_THAT(values_of("a=10:0,20:10,bounce", {-8, 3, 13, 23, 30, 33}), are_near({2, 7, 3, 7, 0, 3}));
    EXPECT_THAT(values_of("a=5:2,repeat", {0, 9}), are_near({2, 2}));
}

TEST(Curves, TheirTextReadsBack) {
    for (const char* const text :
         {"a=0:1", "a=-1.5:2:sine,3:4e+30,step,bounce", "scale=1:2,3:4,spline,jwildfire"})
        EXPECT_EQ(curve_text(parse_curve(text)), text);
    EXPECT_EQ(parse_curve(" a = 0:1, 2:3, Repeat, ease_in "), parse_curve("a=0:1,2:3,ease-in,repeat"));
    for (const char* const text : {"a=0:1,sine,step", "a=0::1", "a=0:1:2", "a=sine,0:1", "a=0:1:"})
        EXPECT_THAT(error_of([&] { parse_curve(text); }), HasSubstr("a: expected FRAME:VALUE")) << text;
}

TEST(Zooms, KeepTheirPace) {
    EXPECT_THAT(values_of("scale=0:1,30:1000", {0, 10, 20, 30}), are_near({1, 10, 100, 1000}));
    EXPECT_THAT(values_of("scale.factor=0:1,10:10,20:100,30:1000,smooth", {15}), are_near({std::sqrt(1000)}));
}

// A zoom that keeps its target magnifies the picture about one point.
TEST(Zooms, KeepOnePointOfThePictureStill) {
    for (const std::string ending : {"", ",ease-in-out", ",cubic-out,bounce", ",repeat"}) {
        for (const auto& [from, to] : {std::pair{50.0, 5e10}, {5e7, 50.0}}) {
            const Genome genome = with_curves(
                {fmt::format("scale=0:{},100:{}{}", from, to, ending), "center.x=0:0.2,100:0.7" + ending});
            const double target = (0.7 * to - 0.2 * from) / (to - from);
            for (const double frame : {1.0, 30.0, 50.5, 99.0, 130.0}) {
                const Camera camera = at_frame(genome, frame).camera;
                EXPECT_NEAR((target - camera.center[0]) * camera.scale, (target - 0.2) * from, 1e-3)
                    << ending << frame;
            }
        }
    }
}

TEST(Zooms, TheTargetStaysInViewWhateverTheKeysAndEasings) {
    for (const char* const zoom :
         {"scale=0:64,100:64000,ease-in-out", "scale=0:64,100:64000,cubic-out", "scale=0:64,200:64000000",
          "scale=0:64,40:9000,100:64000,smooth", "zoom=0:0,100:10"}) {
        const Genome genome = with_curves({zoom, "center.y=0:0.5,100:0.75"}, R"(scale="64")");
        for (int frame = 0; frame <= 100; ++frame) {
            const Camera camera = at_frame(genome, frame).camera;
            EXPECT_LE(std::abs(0.75 - camera.center[1]) * camera.pixels_per_unit(), 16.01) << zoom << frame;
        }
    }
}

TEST(Curves, MotionBlurFollowsThemAndAStepBlursNoFrame) {
    const Timeline timeline = keyframe_timeline({with_curves(
        {"rotate=0:0,10:100,ease-in", "xforms.0.weight=0:1,5:2,10:3,step"}, R"(temporal_samples="3")")});
    const auto across_shutter = [&](int frame, const char* path) {
        std::vector<double> values;
        for (const Genome& instant : shoot(timeline, frame).instants)
            values.push_back(parameter_at(instant, path).value);
        return values;
    };
    EXPECT_THAT(across_shutter(4, "rotate"), are_near({12.25, 16, 20.25}));
    EXPECT_THAT(across_shutter(4, "xforms.0.weight"), ElementsAre(1, 1, 1));
    EXPECT_THAT(across_shutter(5, "xforms.0.weight"), ElementsAre(2, 2, 2));
}

TEST(Curves, JwildfireIsGivenTheValuesOfThoseThatItLacks) {
    const Genome genome =
        with_curves({"scale=1:10,9:1000", "center.x=1:0,9:1", "xforms.1.weight=1:1,3:2,sine,bounce"},
                    R"(version="JWildfire" cam_zoom="2.5")");
    std::string xml = to_xml(genome);
    EXPECT_THAT(xml, HasSubstr(R"(flambeau="4")"));
    EXPECT_EQ(curves_of(genome_of(xml)), curves_of(genome));
    // JWildfire passes over our attribute.
    for (std::size_t at = 0; (at = xml.find("flambeau_motion", at)) != std::string::npos;)
        xml.replace(at, 8, "whatever");
    for (int frame = 1; frame <= 9; ++frame) {
        for (const char* const path : {"scale", "center.x", "xforms.1.weight"})
            EXPECT_NEAR(parameter_at(at_frame(genome_of(xml), frame), path).value,
                        parameter_at(at_frame(genome, frame), path).value, 1e-9)
                << path << frame;
    }
}

TEST(Curves, OursOnJwildfiresRolledCameraAreWhatSetGives) {
    const std::string camera = R"(version="JWildfire" cam_pitch="0.4" rotate="30" center="0.3 0.1")";
    Genome set = genome_of(flame_xml(camera));
    set_parameter(set, "rotate", 70);
    EXPECT_EQ(at_frame(with_curves({"rotate=0:30,10:70"}, camera), 10).camera, set.camera);
}

TEST(CurveEdits, AnEditOfAPoseBecomesAKey) {
    const Genome stored = with_curves({"gamma=0:2,10:4", "xforms.0.weight=0:1,10:3"});
    Genome genome = posed(stored, 5);
    EXPECT_EQ(genome.tone.gamma, 3);
    genome.tone.gamma = 7;
    genome.tone.vibrancy = 0.5;
    key_edits(stored, genome, 5);
    Genome wanted = with_curves({"gamma=0:2,5:7,10:4", "xforms.0.weight=0:1,10:3"});
    wanted.tone.vibrancy = 0.5;
    EXPECT_EQ(genome, wanted);
}

TEST(CurveEdits, AKeyThatIsAddedChangesNothingAndTheLastTakesItsCurveAway) {
    Genome genome = with_curves({"scale=0:10,10:1000", "center.x=0:0,10:1"});
    const Camera before = at_frame(genome, 7).camera;
    add_key(genome, "center.x", 4);
    add_key(genome, "scale", 4);
    EXPECT_NEAR(at_frame(genome, 7).camera.center[0], before.center[0], 1e-9);
    for (const double frame : {0, 10, 4}) remove_key(genome, "scale", frame);
    EXPECT_EQ(curves_of(genome).size(), 1U);
    EXPECT_EQ(genome.camera.scale, with_curves({}).camera.scale);
}

TEST(CurveEdits, APoseIsNeverStored) {
    Genome stored =
        with_curves({"scale=0:10,10:1000", "xforms.1.weight=0:5,10:9", "xforms.2.chaos.2=0:2,10:4"});
    stored.xforms[2].xaos = {1, 1, 0.5};
    for (const std::function<void(Genome&)>& change : std::vector<std::function<void(Genome&)>>{
             [](Genome& genome) { remove_curves(genome, "scale"); },
             [](Genome& genome) { remove_curves(genome, "xforms.1.weight"); },
             [](Genome& genome) { genome.erase_xform(0); },
             [](Genome& genome) { genome.insert_xform(0, genome.xforms[1]); }}) {
        Genome genome = posed(stored, 5);
        change(genome);
        key_edits(stored, genome, 5);
        Genome wanted = stored;
        change(wanted);
        EXPECT_EQ(to_xml(genome), to_xml(wanted));
    }
}

TEST(CurveEdits, CurvesOfXaosKeepTheirXformsAndStrayCurvesGo) {
    Genome genome = with_curves({"xforms.0.chaos.1=0:2", "xforms.0.chaos.2=0:3", "xforms.0.swirl=0:1"});
    genome.erase_xform(1);
    genome.xforms[0].variations.pop_back();
    drop_stray_curves(genome);
    EXPECT_THAT(curves_of(genome), ElementsAre(parse_curve("xforms.0.chaos.1=0:3")));
    genome.insert_xform(0, genome.xforms[1]);
    EXPECT_THAT(curves_of(genome), ElementsAre(parse_curve("xforms.1.chaos.2=0:3")));
}

TEST(CurveEdits, DroppingKeysKeepsWithinTheTolerance) {
    MotionCurve whole{"a", {}};
    for (int frame = 0; frame < 1000; ++frame)
        whole.keys.push_back({1.0 * frame, std::exp(-0.2 * (frame % 50))});
    MotionCurve few = whole;
    drop_needless_keys(few, 0.01);
    EXPECT_LT(few.keys.size(), 250U);
    for (const CurveKey& key : whole.keys) EXPECT_NEAR(few.at(key.frame), key.value, 0.0100001);
}

}  // namespace
}  // namespace flambeau::test
