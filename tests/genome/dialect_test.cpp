#include <fmt/format.h>

#include <numbers>

#include "tests/support/support.h"

namespace flambeau::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

const std::string apophysis = R"(version="Apophysis 7x" )";
const std::string fractorium = R"(version="EMBER-WIN-1.0.0.19" new_linear="1" )";
const std::string jwildfire = R"(version="JWildfire V7.00" )";

Flame flame_of(const std::string& xml, Dialect dialect = Dialect::automatic) {
    return FlameFile(xml, "test.flame").read(0, dialect);
}

std::vector<std::string> unsupported_in(const std::string& xml, Dialect dialect = Dialect::automatic) {
    std::vector<std::string> names;
    for (const Unsupported& need : flame_of(xml, dialect).unsupported) names.push_back(need.name);
    return names;
}

std::string xform_xml(const std::string& attributes) {
    return R"(<xform weight="1" )" + attributes + "/>";
}

// Each step of the first xform: its name, and `<` or `>` for a pre or post step, with `+` if it is added.
std::string steps_in(const std::string& program, const std::string& attributes,
                     const std::string& more = "") {
    const Genome genome = genome_of(flame_xml(program, xform_xml(attributes) + more));
    std::string steps;
    for (const VariationUse& use : genome.xforms[0].variations) {
        steps += (steps.empty() ? "" : " ") + use.info->name;
        if (use.stage != Stage::regular)
            steps += std::string(use.stage == Stage::pre ? "<" : ">") + (use.is_added ? "+" : "");
    }
    return steps;
}

TEST(Dialects, AreDetectedOrChosen) {
    EXPECT_EQ(flame_of(flame_xml("")).dialect, "flam3");
    EXPECT_EQ(flame_of(flame_xml(apophysis)).dialect, "apophysis");
    EXPECT_EQ(flame_of(flame_xml(fractorium)).dialect, "fractorium");
    EXPECT_EQ(flame_of(flame_xml(R"(version="0.16" cam_zoom="1")")).dialect, "jwildfire");
    const Genome chosen = flame_of(flame_xml(apophysis), Dialect::jwildfire).genome;
    EXPECT_EQ(chosen.tone.white_level, 220);
    EXPECT_EQ(genome_of(to_xml(chosen)), chosen);
}

TEST(Dialects, Flam3ByNamePassesOverWhatFlam3Does) {
    const std::string xml =
        flame_xml(fractorium + R"(cam_pitch="0.3" red_curve="0 0 .5 .7 .8 .9 1 1" mixer_mode="RGB")");
    const Flame strict = flame_of(xml, Dialect::flam3);
    EXPECT_TRUE(strict.genome.camera.projection.is_flat());
    EXPECT_THAT(strict.genome.curves, IsEmpty());
    EXPECT_THAT(strict.unsupported, IsEmpty());
    const Genome saved = genome_of(to_xml(strict.genome));
    EXPECT_TRUE(saved.camera.projection.is_flat());
    EXPECT_THAT(saved.curves, IsEmpty());
    EXPECT_EQ(genome_of(flame_xml(R"(cam_pitch="0.3")")).camera.projection.pitch, 0.3);
}

TEST(Dialects, EachHasItsOwnZoomRotationAndEstimator) {
    const std::string both =
        R"(scale="10" zoom="1" cam_zoom="3" rotate="10" angle="-0.5" estimator_radius="9")";
    const auto summary = [&](const std::string& program) {
        const Genome genome = genome_of(flame_xml(program + both));
        return std::array{genome.camera.pixels_per_unit(), genome.camera.rotate, genome.estimator.radius};
    };
    EXPECT_THAT(summary(apophysis), ElementsAre(20, testing::DoubleEq(90 / std::numbers::pi), 0));
    EXPECT_THAT(summary(fractorium), ElementsAre(80, 10, 9));
    EXPECT_THAT(summary(jwildfire), ElementsAre(30, 10, 0));
}

TEST(Dialects, EachHasItsOwnColourSpeed) {
    const std::string body =
        xform_xml(R"(color_speed="0.1" symmetry="0.5")") + R"(<finalxform symmetry="0" opacity="0.5"/>)";
    const auto summary = [&](const std::string& program) {
        const Genome genome = genome_of(flame_xml(program, body));
        return std::array{genome.xforms[0].color_speed, genome.final_xforms[0].color_speed,
                          genome.final_xforms[0].opacity};
    };
    EXPECT_THAT(summary(apophysis), ElementsAre(0.25, 0.5, 1));
    EXPECT_THAT(summary(fractorium), ElementsAre(0.1, 0.5, 0.5));
    EXPECT_THAT(summary(jwildfire), ElementsAre(0.25, 0, 1));
}

TEST(Dialects, NamesMeanWhatTheirProgramMeans) {
    const std::string names = R"(pre_blur="1" Crop="1" post_curl="1")";
    EXPECT_EQ(steps_in("", names), "pre_blur< crop curl>");
    EXPECT_EQ(steps_in(fractorium, names), "blur<+ crop curl>");
    EXPECT_EQ(steps_in(jwildfire, names), "pre_blur@jwildfire< crop@jwildfire post_curl@apophysis>");
    EXPECT_EQ(steps_in(apophysis, R"(mobius="1" mobius_radius="2" flatten="1")"),
              "mobius_strip flatten@apophysis>");
    EXPECT_EQ(steps_in(jwildfire, R"(disc="1" disc_fx_priority="1" disc#1#="2" disc#1#_fx_priority="-1")"),
              "disc>+ disc<+");
    EXPECT_EQ(steps_in(fractorium, R"(pre_disc="1")"), "disc< linear3D");
}

TEST(Dialects, OldXformsAreFlattenedUnlessTheyAre3D) {
    const std::string deep = xform_xml(R"(zcone="1")");
    EXPECT_EQ(steps_in(apophysis, R"(linear="1")", deep), "flatten@apophysis> linear");
    EXPECT_EQ(steps_in(apophysis, R"(linear3D="1")", deep), "linear3D");
    EXPECT_EQ(steps_in(apophysis + R"(new_linear="1")", R"(linear="1")", deep), "linear");
    EXPECT_EQ(steps_in(apophysis, R"(linear="1")"), "linear");
}

TEST(Dialects, ParametersResolveUnderAnyOfTheirNamesAndAreSavedSo) {
    const Genome genome = genome_of(
        flame_xml(apophysis,
                  xform_xml(R"(linearT="1" lT_powX="3" cpow2="1" cpow="1" cpow_r="4" mobius="1" Im_B="5")")));
    const std::vector<VariationUse>& uses = genome.xforms[0].variations;
    ASSERT_EQ(uses.size(), 4U);
    EXPECT_THAT((std::array{uses[0].parameters[0], uses[1].parameters[0], uses[2].parameters[0],
                            uses[3].parameters[3]}),
                ElementsAre(3, 1, 4, 5));
    EXPECT_THAT(to_xml(genome),
                AllOf(HasSubstr(R"(lT_powX="3")"), HasSubstr(R"(Im_B="5")"), Not(HasSubstr("flambeau"))));
}

TEST(Dialects, CurvesAreApophysissBeziersOrFractoriumsSplines) {
    const std::string straight = "0 0 1 0 0 1 1 1 1 1 1 1 ";
    EXPECT_THAT(genome_of(flame_xml(apophysis + fmt::format(R"(curves="{0}{0}{0}{0}")", straight))).curves,
                IsEmpty());
    // At a half the Bernstein weights are 1, 3, 3 and 1 eighths, and the others' curves are 3t^2 - 2t^3.
    const Curves bezier =
        genome_of(
            flame_xml(apophysis + fmt::format(R"(curves="{0}0 0 1 0 1 1 1 1 1 1 1 1 {0}{0}")", straight)))
            .curves;
    EXPECT_THAT(bezier.at(128), ElementsAre(testing::DoubleEq(0.875), 0.5, 0.5));
    const Curves spline = genome_of(flame_xml(fractorium + R"(green_curve="0 0 0.5 0.75 1 1")")).curves;
    EXPECT_THAT(spline.at(128), ElementsAre(0.5, 0.75, 0.5));
    EXPECT_DOUBLE_EQ(spline.at(64)[1], 0.421875);
}

TEST(Dialects, WhatIsMissingIsNamedAndSurvivesSaving) {
    const std::string xml = flame_xml(
        jwildfire + R"(stereo3d_mode="ANAGLYPH" post_symmetry_type="NONE")",
        xform_xml(
            R"re(name="3" linear="1" maze="1" maze_Wall (0/1)="3" unused="0" unused_size="3" note="text" julian_power_view_xmax="70"
                     custom_wf="1" custom_wf_code="696D706F7274" pre_custom_wf="0" pre_custom_wf_fx_priority="-1" wfield_type="IMAGE_MAP" wfield_jitter_intensity="1")re"));
    EXPECT_THAT(unsupported_in(xml),
                ElementsAre("stereo3d_mode", "maze", "custom_wf", "pre_custom_wf", "wfield_type"));
    EXPECT_EQ(unsupported_in(to_xml(genome_of(xml))), unsupported_in(xml));
    EXPECT_THAT(to_xml(genome_of(xml)), HasSubstr(R"(custom_wf_code="696D706F7274")"));
    EXPECT_THAT(unsupported_in(xml, Dialect::flam3), ElementsAre("maze", "custom_wf", "pre_custom_wf"));
}

TEST(Dialects, AnOmittedParameterHasItsProgramsDefault) {
    const auto first_parameter = [](const std::string& program, const std::string& variation) {
        const Genome genome = genome_of(flame_xml(program, xform_xml(variation + R"(="1")")));
        EXPECT_EQ(genome_of(to_xml(genome)), genome);
        return genome.xforms[0].variations.back().parameters[0];
    };
    EXPECT_EQ(first_parameter("", "curl"), 1);
    EXPECT_EQ(first_parameter(jwildfire, "curl"), 0.1);
    EXPECT_EQ(first_parameter(jwildfire, "pre_curl"), 0);
    EXPECT_EQ(first_parameter("", "modulus"), 0);
    EXPECT_EQ(first_parameter(fractorium, "modulus"), 1);
}

TEST(Dialects, JwildfiresOldParametersAreReadOrWarnedOf) {
    const auto read = [](const std::string& attributes) {
        return FlameFile(flame_xml(jwildfire, xform_xml(attributes)), "old").read(0);
    };
    EXPECT_EQ(read(R"re(corners="1" corners_log mode (0/1)="1")re").genome.xforms[0].variations,
              read(R"(corners="1" corners_log_mode="1")").genome.xforms[0].variations);
    const Flame retired = read(R"(heart_wf="1" heart_wf_fx_priority="0" heart_wf_scale_t="2")");
    EXPECT_TRUE(retired.unsupported.empty());
    EXPECT_THAT(retired.warnings, ElementsAre(HasSubstr("heart_wf_scale_t")));
    // With a priority of its own it is a variation.
    EXPECT_EQ(
        read(R"(julia="1" julia_fx_priority="0" julia_new="1" julia_new_fx_priority="0")").unsupported.size(),
        1U);
}

TEST(Dialects, AKnownDifferenceIsWarnedOfWhereItShows) {
    const auto warnings = [](const std::string& attributes) {
        return FlameFile(flame_xml(jwildfire, xform_xml(attributes)), "noise").read(0).warnings;
    };
    EXPECT_THAT(warnings(R"(crackle="1" crackle_distort="0.5")"), ElementsAre(HasSubstr("crackle: ")));
    EXPECT_TRUE(warnings(R"(crackle="1" crackle_distort="0")").empty());
    EXPECT_THAT(warnings(R"(blur="1" wfield_type="CELLULAR_NOISE" wfield_jitter_intensity="1")"),
                ElementsAre(HasSubstr("cells")));
}

TEST(Dialects, InJwildfireWhatIgnoresTheWeightCountsAtZero) {
    const auto acts = [](const std::string& program, const std::string& name) {
        return genome_of(flame_xml(program, xform_xml(name + R"(="0")"))).xforms[0].variations.back().acts();
    };
    EXPECT_TRUE(acts(jwildfire, "lazysusan"));
    EXPECT_FALSE(acts(jwildfire, "swirl"));
    EXPECT_FALSE(acts(fractorium, "lazysusan"));
}

TEST(Dialects, AnEditThatTheProgramCannotSayIsSavedBesideIt) {
    for (const std::string& program : {std::string(), apophysis, fractorium, jwildfire}) {
        Genome genome = genome_of(flame_xml(program, gasket_xforms + R"(<finalxform curl="1"/>)"));
        EXPECT_THAT(to_xml(genome), Not(HasSubstr("flambeau")));
        genome.camera.zoom = -1;
        genome.camera.rotate = 33;
        genome.camera.projection = {.z_position = 1, .bank = 0.2, .focus = 3};
        genome.estimator.radius = 4;
        genome.game.opacity = OpacityRule::weight;
        genome.curves = Curves(curve_points, {0.1, 0.2, 0.3});
        genome.final_xforms[0].opacity = 0.5;
        genome.final_xforms.push_back(genome.final_xforms[0]);
        genome.xforms[0].variations.emplace_back("linear", 2).stage = Stage::post;
        genome.xforms[1].variations.emplace_back("crop@jwildfire");
        genome.palette.resize(100);
        EXPECT_EQ(genome_of(to_xml(genome)), genome) << to_xml(genome);
    }
}

TEST(Dialects, ADeadEndLeadsToTheFirstXform) {
    EXPECT_THAT(genome_of(flame_xml(fractorium, xform_xml(R"(linear="1")") + xform_xml(R"(chaos="0 0")")))
                    .xforms[1]
                    .xaos,
                ElementsAre(1, 0));
}

}  // namespace
}  // namespace flambeau::test
