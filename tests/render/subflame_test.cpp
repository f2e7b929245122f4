// Flames with subflames, against flames without them that must draw the same.
#include <fmt/format.h>

#include "genome/tables.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

const std::string grey_palette = R"(<palette count="2" format="RGB">808080 808080</palette>)";

std::string jwildfire_xml(const std::string& body) {
    return flame_xml(R"(version="JWildfire V9.00" size="96 72" center="0.1 -0.05" scale="30" quality="80")",
                     body);
}

// `settings` are the variation's parameters, without its name before them.
std::string subflame_attributes(const std::string& inner, std::initializer_list<const char*> settings,
                                const std::string& name = "subflame_wf") {
    std::string text = fmt::format(R"({0}="1" {0}_flame=")", name);
    for (const char c : jwildfire_xml(inner)) text += fmt::format("{:02X}", static_cast<int>(c));
    text += '"';
    for (const char* const setting : settings) text += fmt::format(" {}_{}", name, setting);
    return text;
}

std::string subflame_xform(const std::string& inner, std::initializer_list<const char*> settings = {},
                           const std::string& more = R"(weight="1")") {
    return fmt::format("<xform {} {}/>", more, subflame_attributes(inner, settings));
}

constexpr const char* by_coordinate = R"(color_mode="0")";
constexpr const char* by_own_palette = R"(color_mode="-2")";

class Subflames : public OnEachBackend {
protected:
    testing::AssertionResult draws_as(const std::string& body, const std::string& plain_body) {
        const Image found = draw(genome_of(jwildfire_xml(body)));
        const Genome plain = genome_of(jwildfire_xml(plain_body));
        options.seed = 1;
        const Image first = draw(plain);
        options.seed = 2;
        return agrees(found, first, draw(plain));
    }
};

ON_EACH_BACKEND(Subflames);

TEST_P(Subflames, DrawTheirFlameInEitherPrecision) {
    for (const Precision precision : {Precision::float32, Precision::float64}) {
        options.precision = precision;
        EXPECT_TRUE(draws_as(subflame_xform(swirl_xforms(), {by_coordinate}), swirl_xforms()));
    }
}

TEST_P(Subflames, AreScaledTurnedAndMoved) {
    EXPECT_TRUE(draws_as(subflame_xform(swirl_xforms(), {by_coordinate, R"(scale="0.5")", R"(angle="90")",
                                                         R"(offset_x="0.3")"}),
                         swirl_xforms() + R"(<finalxform linear="1" coefs="0 0.5 -0.5 0 0.3 0"/>)"));
}

TEST_P(Subflames, MayKeepTheirOwnPalette) {
    EXPECT_TRUE(draws_as(subflame_xform(swirl_xforms(), {by_own_palette}) + grey_palette, swirl_xforms()));
    EXPECT_FALSE(draws_as(subflame_xform(swirl_xforms(), {by_coordinate}) + grey_palette, swirl_xforms()));
}

TEST_P(Subflames, HaveXaosAndFinalXformsThatDiffuseTheColour) {
    const std::string xforms = swirl_xforms(R"(chaos="0.2 1 3")", R"(chaos="1 0 1")");
    const std::string final_xform = R"(<finalxform spherical="0.4" color="1" symmetry="0" )";
    EXPECT_TRUE(draws_as(subflame_xform(xforms + final_xform + "/>", {by_coordinate}),
                         xforms + final_xform + R"(color_type="DIFFUSION"/>)"));
    EXPECT_TRUE(draws_as(subflame_xform(xforms + final_xform + R"(color_type="NONE"/>)", {by_coordinate}),
                         xforms + final_xform + "/>"));
}

// The hidden outer xform takes the share of the samples that the hidden inner one has in the plain flame.
TEST_P(Subflames, PassOverTheStepsOfHiddenXforms) {
    const std::string xforms = swirl_xforms("", R"(opacity="0")");
    EXPECT_TRUE(draws_as(subflame_xform(xforms, {by_coordinate}, R"(weight="0.7")") +
                             R"(<xform weight="0.3" linear="1" opacity="0"/>)",
                         xforms));
}

TEST_P(Subflames, MayBeNestedAndShareAFlame) {
    const std::string middle = subflame_xform(swirl_xforms(), {by_coordinate, R"(scale="2")"});
    const std::string outer = subflame_xform(middle + middle, {by_coordinate, R"(scale="0.25")"});
    EXPECT_TRUE(draws_as(subflame_xform(outer, {by_coordinate, R"(scale="2")"}), swirl_xforms()));
}

TEST_P(Subflames, TakeTheirMotionCurvesAtTheirOwnFrame) {
    const std::string moved = swirl_xforms(
        R"(colorCurve_enabled="true" colorCurve_interpolation="LINEAR" colorCurve_point_count="2"
           colorCurve_x0="0" colorCurve_y0="0.7" colorCurve_x1="9" colorCurve_y1="0.7")");
    EXPECT_TRUE(draws_as(subflame_xform(moved, {by_coordinate}), moved));
    EXPECT_FALSE(draws_as(subflame_xform(moved, {by_coordinate}), swirl_xforms()));
}

TEST_P(Subflames, PassOnTheColoursThatTheirVariationsSet) {
    const std::string xforms = swirl_xforms() + R"(<xform weight="0.3" colormap_wf="1"/>)";
    EXPECT_TRUE(draws_as(subflame_xform(xforms, {by_coordinate}), xforms));
}

TEST_P(Subflames, MayComeBeforeTheSum) {
    EXPECT_TRUE(draws_as(fmt::format(R"(<xform weight="1" spherical="0.4" {}/>)",
                                     subflame_attributes(swirl_xforms(), {by_coordinate}, "pre_subflame_wf")),
                         swirl_xforms() + R"(<finalxform spherical="0.4"/>)"));
}

TEST_P(Subflames, DrawTheSameBytesAgain) {
    const Genome genome =
        genome_of(jwildfire_xml(gasket_xforms + subflame_xform(swirl_xforms(), {by_own_palette})));
    EXPECT_EQ(draw(genome).bytes, draw(genome).bytes);
}

std::string refusal_of_subflames(const std::string& body) {
    return error_of([&] { Renderer({.backend = BackendKind::cpu}).render(genome_of(jwildfire_xml(body))); });
}

TEST(SubflameLimits, AreNamedWhenAFlameIsPastThem) {
    std::string nested = gasket_xforms;
    for (int level = 0; level < 4; ++level) nested = subflame_xform(nested);
    EXPECT_THAT(refusal_of_subflames(nested), HasSubstr("nested deeper than the limit of 3"));
    std::string many;
    for (int i = 0; i < 16; ++i) many += subflame_xform(gasket_xforms);
    EXPECT_EQ(refusal_of_subflames(many), "no error");
    EXPECT_THAT(refusal_of_subflames(many + subflame_xform(gasket_xforms)),
                HasSubstr("limit of 16 subflames"));
    EXPECT_THAT(refusal_of_subflames(subflame_xform(many)), HasSubstr("limit of 16 subflames"));
    EXPECT_THAT(refusal_of_subflames(subflame_xform(R"(<xform weight="1" linear="1" opacity="0"/>)")),
                HasSubstr("fewer than one point in 1000"));
    EXPECT_THAT(refusal_of_subflames(R"(<xform weight="1" subflame_wf="1" subflame_wf_flame="3C"/>)"),
                HasSubstr("its flame"));
}

// Xaos leads into the hidden xform, and never out of it.
TEST(SubflameLimits, AGameThatStopsShowingPointsEnds) {
    EXPECT_EQ(refusal_of_subflames(subflame_xform(R"(<xform weight="1" linear="0.5" chaos="0 1"/>
                                                     <xform weight="1" linear="0.5" chaos="0 1" opacity="0"/>)")),
              "no error");
}

TEST(SubflameLimits, WhatIsNotDrawnOfTheInnerFlameIsNamed) {
    const auto unsupported_in = [](const std::string& body) {
        return build_tables(genome_of(jwildfire_xml(body))).unsupported;
    };
    EXPECT_THAT(unsupported_in(subflame_xform(R"(<xform weight="1" linear="1" glsl_acrylic="1"/>)")),
                testing::ElementsAre("subflame_wf: glsl_acrylic"));
    EXPECT_THAT(unsupported_in(subflame_xform(gasket_xforms, {R"(flame_is_sequence="2")"})),
                testing::ElementsAre("subflame_wf: flame_is_sequence"));
}

}  // namespace
}  // namespace flambeau::test
