#include "base/parse.h"
#include "genome/curve_edits.h"
#include "genome/formats/flame_writer.h"
#include "genome/layers.h"
#include "genome/parameters.h"
#include "genome/validate.h"
#include "tests/app/shell.h"

namespace flambeau::test {
namespace {

using testing::DoubleNear;
using testing::Not;
using testing::Pointwise;

// Returns JWildfire's attributes for a line from frame 1 to frame 11.
std::string line(const std::string& stem, double from, double to) {
    return fmt::format(
        R"( {0}_enabled="true" {0}_selected_idx="1" {0}_point_count="2" {0}_x0="1" {0}_y0="{1}")"
        R"( {0}_x1="11" {0}_y1="{2}")",
        stem, from, to);
}

std::string jwildfires(const std::string& attributes, const std::string& in_xform = "") {
    return flame_xml(
        R"(version="JWildfire" frame="6" frame_count="11" temporal_samples="1" )" + attributes,
        gasket_xforms + R"(<xform weight="1" julian="0.5" julian_power="2" julian#1#="1")" + in_xform + "/>");
}

std::string moving_flame() {
    return jwildfires(R"(cam_zoom="2" oversample="2")" + line("pixelsPerUnitCurve", 10, 30) +
                          line("camZoomCurve", 1, 5) + line("centreYCurve", 0, 1) +
                          line("contrastCurve", 1, 2) + line("gammaCurve", 2, 4) +
                          R"( gammaCurve_parent_curve="parent7Curve")" + line("parent7Curve", 0, 1) +
                          line("palette_modShiftCurve", 0, 6),
                      line("colorSymmetryCurve", -1, 0) + line("julian_power", 1, 9) +
                          line("julian#1#_amountCurve", 0, 0.5) + line("xyCoeff20Curve", 0, 4) +
                          line("xyRotateCurve", 0, 180) + line("xyScaleCurve", 1, 3));
}

// The values are those of JWildfire 9.00.
TEST(MotionCurves, GoBetweenTheirKeysAsJwildfiresDo) {
    const auto values = [](Easing easing) {
        const MotionCurve curve{"", {{1, 0}, {5, 2}, {30, -1}, {34, 4}}, easing};
        std::vector<double> found;
        for (const double frame : {0.0, 2.0, 5.0, 12.3, 29.8, 33.0, 40.0}) found.push_back(curve.at(frame));
        return found;
    };
    const auto are = [](const std::vector<double>& expected) {
        return Pointwise(DoubleNear(1e-8), expected);
    };
    EXPECT_THAT(values(Easing::spline),
                are({0, 1.695493628, 2.008083260, 1.112870315, -1.015926355, -0.257854869, 4}));
    EXPECT_THAT(values(Easing::bezier),
                are({0, 0.417189315, 0.990574122, 0.998188194, 1.162467866, 2.929517241, 4}));
    EXPECT_THAT(values(Easing::linear), are({0, 0.5, 2, 1.124, -0.976, 2.75, 4}));
}

TEST(MotionCurves, AStillTakesThemAtItsFrame) {
    const Flame flame = FlameFile(moving_flame(), "a").read(0);
    EXPECT_TRUE(flame.unsupported.empty());
    const Shot shot = still_shot(flame.genome);
    ASSERT_EQ(shot.instants.size(), 1U);
    const Genome& still = shot.frame;
    EXPECT_FALSE(has_curves(still));
    EXPECT_EQ(still.camera.scale, 20 * 3);
    EXPECT_EQ(still.camera.center[1], 0.5);
    EXPECT_EQ(still.log_density.contrast, 1.5 * 2);
    EXPECT_EQ(still.tone.gamma, 3.5);
    EXPECT_EQ(still.palette[3], flame.genome.palette[0]);
    const Xform& xform = still.xforms[3];
    EXPECT_EQ(xform.color_speed, 0.75);
    EXPECT_EQ(xform.variations[0].parameters[0], 5);
    EXPECT_EQ(xform.variations[1].weight, 0.25);
    const Affine& a = xform.affine;
    EXPECT_THAT((std::array{a.xx, a.xy, a.yx, a.yy, a.ox}), Pointwise(DoubleNear(1e-12), {0, -2, 2, 0, 2}));
}

TEST(MotionCurves, OneThatTheModelLacksIsNamed) {
    const Flame flame = FlameFile(jwildfires(line("mysteryCurve", 0, 1)), "a").read(0);
    EXPECT_EQ(flame.unsupported.at(0).name, "motion curve mysteryCurve");
}

TEST(MotionCurves, BlurAddsInstantsThatGrowDimmer) {
    Genome genome =
        genome_of(jwildfires(R"(motion_blur_length="4" motion_blur_timestep="0.5" motion_blur_decay="2")",
                             line("xyCoeff20Curve", 1, 11)));
    genome.more_layers.push_back(
        {.settings = {}, .xforms = genome.xforms, .final_xforms = {}, .background_xforms = {}});
    const Shot shot = still_shot(genome);
    std::vector<double> frames;
    std::vector<double> weights;
    for (const Genome& instant : shot.instants) {
        frames.push_back(instant.xforms[3].affine.ox);
        weights.push_back(instant.more_layers[0].settings.weight);
    }
    EXPECT_THAT(frames, Pointwise(DoubleNear(1e-12), {6.0, 6.5, 6.0, 5.5, 5.0}));
    EXPECT_THAT(weights, Pointwise(DoubleNear(1e-12), {1.0, 0.965, 0.86, 0.685, 0.44}));
    EXPECT_EQ(shot.frame.log_density.contrast, 5);
    EXPECT_EQ(shoot(keyframe_timeline({genome}), 6).instants.back().xforms, shot.instants.back().xforms);
}

TEST(MotionCurves, AreSavedInEveryDialect) {
    Genome genome = genome_of(moving_flame());
    EXPECT_EQ(to_xml(genome), std::string(trimmed(moving_flame())) + '\n');
    const std::string fresh = formats::fresh_xml(genome);
    EXPECT_THAT(fresh, AllOf(HasSubstr(R"(xyRotateCurve_y1="180")"), HasSubstr("gammaCurve_parent_curve"),
                             Not(HasSubstr("flambeau_motion_curves"))));
    EXPECT_EQ(genome_of(fresh), genome);
    set_curve(genome, parse_curve("xforms.0.spherical=0.5:0,7:1,9:0,bezier"));
    EXPECT_EQ(curves_of(genome_of(to_xml(genome))), curves_of(genome));
    genome.dialect = Dialect::flam3;
    const std::string xml = to_xml(genome);
    EXPECT_THAT(xml, AllOf(HasSubstr(R"(flambeau="4")"), HasSubstr("spherical=0.5:0,7:1,9:0,bezier")));
    EXPECT_EQ(curves_of(genome_of(xml)), curves_of(genome));
}

TEST(MotionCurves, FollowEditsAndGiveWayToSet) {
    const Genome before = genome_of(moving_flame());
    Genome genome = before;
    genome.resize(128, 128);
    genome.camera.center[1] += 2;
    carry_curves(before, genome);
    set_parameter(genome, "gamma", 7);
    genome.erase_xform(0);
    genome.xforms[2].variations.pop_back();
    const Genome still = at_own_frame(genome_of(to_xml(genome)));
    EXPECT_EQ(still.camera.scale, 120);
    EXPECT_DOUBLE_EQ(still.camera.center[1], 2.5);
    EXPECT_EQ(still.tone.gamma, 7);
    EXPECT_EQ(still.xforms[2].color_speed, 0.75);
    EXPECT_EQ(still.xforms[2].variations.size(), 1U);
}

TEST(MotionCurves, ValuesAreHeldWithinTheirRanges) {
    Genome genome = genome_of(flame_xml(""));
    for (const char* const text : {"xforms.0.opacity=1:-1,3:5", "layers.0.weight=1:1,3:2", "fuse=1:10,3:13"})
        set_curve(genome, parse_curve(text));
    EXPECT_EQ(at_frame(genome, 1).xforms[0].opacity, 0);
    EXPECT_EQ(at_frame(genome, 3).xforms[0].opacity, 3);
    EXPECT_EQ(at_frame(genome, 2).layer.weight, 1.5);
    EXPECT_EQ(at_frame(genome, 2).game.fuse, 12);
}

TEST(MotionCurves, BadOnesAreRefusedWithTheirCause) {
    for (const auto& [attributes, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"(flambeau_motion_curves="gama=1:2")", "did you mean gamma?"},
             {R"(flambeau_motion_curves="center=1:2")", "several numbers"},
             {R"(flambeau_motion_curves="size.width=1:2")", "cannot have a curve"},
             {R"(flambeau_motion_curves="xforms.9.coefs.factor=1:2")", "belongs on the layer or the xform"},
             {R"(flambeau_motion_curves="gamma=1:2,fast")", "expected FRAME:VALUE"},
             {R"(gammaCurve_enabled="true" gammaCurve_point_count="99999999")", "not so many points"},
             {line("gammaCurve", 1, 2) + R"( gammaCurve_parent_curve="gammaCurve")", "gammaCurve_"}})
        EXPECT_THAT(error_of([&, &given = attributes] { genome_of(jwildfires(given)); }), HasSubstr(cause));
}

TEST_F(Cli, AnimatePlaysMotionCurvesAndAStillKeepsThem) {
    write_file(folder / "b.flame", moving_flame());
    output_of("flambeau animate b.flame --quality 1 -o f/%02d.png; test -f f/11.png; test ! -f f/00.png");
    EXPECT_EQ(genome_of(output_of("flambeau convert f/11.png")).tone.gamma, 5);
    output_of(
        "flambeau render b.flame --quality 2 --size 32x32 -o one.png; flambeau render one.png -o two.png;"
        "cmp one.png two.png");
    EXPECT_EQ(at_own_frame(genome_of(output_of("flambeau convert one.png"))).camera.scale, 30);
}

}  // namespace
}  // namespace flambeau::test
