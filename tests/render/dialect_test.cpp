// The genome's rules beyond flam3's, on each back end.
#include <fmt/format.h>

#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

class Rules : public OnEachBackend {
protected:
    // Every sample lands on one white point.
    static Genome dot_at(double x, double y, double z) {
        Genome genome = genome_of(
            flame_xml(R"(center="0 0" scale="10" filter="0" estimator_radius="0" quality="20")",
                      fmt::format(R"(<xform weight="1" ztranslate="{}" post="1 0 0 1 {} {}"/>)", z, x, y)));
        genome.palette = Palette(256, {255, 255, 255});
        return genome;
    }

    // In the flame's units. The last is the RMS distance of the lit pixels from their middle.
    std::array<double, 3> lit_part(const Genome& genome) const {
        const Image image = draw(genome);
        std::array<double, 4> sums{};
        for (int y = 0; y < image.height; ++y) {
            for (int x = 0; x < image.width; ++x) {
                if (level_at(image, x, y, 0) == 0) continue;
                const double u = (x - 31.5) / 10;
                const double v = (y - 31.5) / 10;
                sums = {sums[0] + u, sums[1] + v, sums[2] + u * u + v * v, sums[3] + 1};
            }
        }
        const double x = sums[0] / sums[3];
        const double y = sums[1] / sums[3];
        return {x, y, std::sqrt(std::max(sums[2] / sums[3] - x * x - y * y, 0.0))};
    }

    // An even square of one colour, as dense as 1/4 of all samples in a unit of area.
    static Genome wash(const std::string& attributes, const std::string& xform = "") {
        Genome genome = genome_of(flame_xml(
            attributes +
                R"( center="0 0" scale="32" quality="400" gamma="1" brightness="1" estimator_radius="0")",
            R"(<xform weight="1" square="2" )" + xform + "/>"));
        genome.palette = Palette(256, {200, 100, 50});
        return genome;
    }

    double mean_level(const Genome& genome, int channel = 0) const {
        const Image image = draw(genome, {.bits = 16});
        double sum = 0;
        for (int i = 0; i < 40 * 40; ++i) sum += level_at(image, 12 + i % 40, 12 + i / 40, channel);
        return sum / (40 * 40);
    }
};

auto is_near(double x, double y, double spread) {
    return testing::Pointwise(testing::DoubleNear(0.07), std::array{x, y, spread});
}

TEST_P(Rules, TheCameraTurnsDividesAndBlurs) {
    constexpr double right = math::half_pi<double>;
    Genome genome = dot_at(1.05, 0.55, 2.05);
    Projection& view = genome.camera.projection;
    EXPECT_THAT(lit_part(genome), is_near(1.05, 0.55, 0));
    view = {.pitch = right};
    EXPECT_THAT(lit_part(genome), is_near(1.05, -2.05, 0));
    view = {.z_position = 1, .pitch = right, .yaw = right};
    EXPECT_THAT(lit_part(genome), is_near(0.55, -1.05, 0));
    view = {.bank = right};
    EXPECT_THAT(lit_part(genome), is_near(2.05, 0.55, 0));
    view = {.perspective = 0.25};
    EXPECT_THAT(lit_part(genome), is_near(2.15, 1.13, 0));
    view = {.blur = 5};
    EXPECT_THAT(lit_part(genome), is_near(1.05, 0.55, 1.025 / std::sqrt(2.0) + 0.03));
    view.lens = Lens::one_sided;
    EXPECT_THAT(lit_part(genome), is_near(1.05, 0.55, 0));
    view.perspective = 1;
    EXPECT_TRUE(std::isnan(lit_part(genome)[0]));
}

TEST_P(Rules, EachProgramHasItsOwnLogDensity) {
    const double fold = std::log(1.25);
    EXPECT_NEAR(mean_level(wash("")), 200 * 256.0 / 255 * 268 / 256 * fold, 0.3);
    EXPECT_NEAR(mean_level(wash(R"(version="EMBER")")), 200 * fold, 0.3);
    EXPECT_NEAR(mean_level(wash(R"(version="EMBER" logscale_k2="0.005")")), 200 * std::log(3.0), 0.6);
    EXPECT_NEAR(mean_level(wash(R"(version="Apophysis")")), 200 * 2.3 * 268 / 256 * std::log10(1.25), 0.5);
    const std::string jwildfire = R"(version="JWildfire" white_level="250" )";
    EXPECT_NEAR(mean_level(wash(jwildfire)), 200 * 200.0 / 250 * 2 * std::log10(1.25), 0.3);
    EXPECT_NEAR(mean_level(wash(jwildfire + R"(oversample="2" contrast="2" balancing_red="0.5")")),
                100 * 200.0 / 250 * 8 * std::log10(1 + 0.25 / 4), 0.3);
}

TEST_P(Rules, OpacityIsACurveAWeightOrAChance) {
    for (const double opacity : {0.5, 0.002}) {
        Genome genome = wash(R"(version="EMBER")", fmt::format(R"(opacity="{}")", opacity));
        genome.tone.brightness = 2 / opacity;
        const double expected = 200 * genome.tone.brightness * std::log(1 + opacity / 4);
        EXPECT_NEAR(mean_level(genome), expected, 0.06 * expected);
        genome.game.opacity = OpacityRule::chance;
        // With under a hit to a pixel, many would be clipped at white.
        genome.quality *= 10;
        EXPECT_NEAR(mean_level(genome), expected, 0.06 * expected);
    }
    Genome genome = wash(R"(version="EMBER")", R"(opacity="0.5")");
    genome.game.opacity = OpacityRule::curved;
    EXPECT_NEAR(mean_level(genome), 200 * std::log(1.025), 0.3);
}

TEST_P(Rules, CurvesAndSaturationRetouchThePixels) {
    Genome genome = wash(R"(version="EMBER" green_curve="0 0.5 1 0.75")");
    const double fold = std::log(1.25);
    EXPECT_NEAR(mean_level(genome, 1), 127.5 + 100 * fold / 4, 0.3);
    genome.curves.clear();
    genome.tone.saturation = 0;
    EXPECT_NEAR(mean_level(genome, 2), 125 * fold, 0.3);
}

TEST_P(Rules, TheSpanSaysWhichEntryAColourFinds) {
    Genome genome = wash(R"(version="EMBER" palette_mode="step")", R"(color="0.55" color_speed="1")");
    genome.palette = {{0, 0, 0}, {50, 0, 0}, {100, 0, 0}, {150, 0, 0}};
    for (const auto& [span, red] : {std::pair{PaletteSpan::bins, 100},
                                    {PaletteSpan::ends, 50},
                                    {PaletteSpan::nearest, 100},
                                    {PaletteSpan::inner, 50}}) {
        genome.palette_span = span;
        EXPECT_NEAR(mean_level(genome), red * std::log(1.25), 0.3);
    }
}

TEST_P(Rules, DirectColourIsBlendedByItsShare) {
    // At so large a scale dc_linear sets 1/2 everywhere.
    Genome genome =
        wash(R"(version="EMBER" new_linear="1")",
             R"(color="0.1" color_speed="1" var_color="0.5" post_dc_linear="1" post_dc_linear_scale="1e9")");
    genome.palette = {{0, 0, 0}, {200, 0, 0}};
    EXPECT_NEAR(mean_level(genome), 0.3 * 200 * std::log(1.25), 0.3);
}

TEST_P(Rules, AlphaMayHaveASofterFilterThanColour) {
    Genome genome = dot_at(0.05, 0.05, 0);
    genome.filter = {.radius = 0, .style = FilterStyle::narrow, .alpha_radius = 0.75};
    genome.tone = {.brightness = 0.1, .gamma = 1, .gamma_threshold = 0};
    const Image image = draw(genome, {16, true});
    EXPECT_EQ(level_at(image, 33, 32, 0), 0);
    EXPECT_NEAR(level_at(image, 33, 32, 3) / level_at(image, 32, 32, 3), std::exp(-4.5), 1e-3);
}

TEST_P(Rules, AHiddenPointIsNotPlotted) {
    Genome genome = wash(R"(version="JWildfire" antialias_amount="0")",
                         R"(post_crop="1" post_crop_left="0.2" post_crop_zero="1")");
    genome.camera.scale = 10;
    EXPECT_THAT(lit_part(genome), is_near(0.6, 0, std::hypot(0.8, 2) / std::sqrt(12.0)));
}

TEST_P(Rules, WhatAFinalXformLosesIsReseededOnlyInFlam3) {
    Genome genome = wash("");
    genome.final_xforms.emplace_back().variations.emplace_back("linear", 1e38);
    genome.final_xforms[0].post.xx = 1e38;
    EXPECT_GT(mean_level(genome), 40);
    genome.game.strays = Strays::lost;
    EXPECT_EQ(mean_level(genome), 0);
}

TEST_P(Rules, Flower3DLeavesItsPlaneInEitherPrecision) {
    Genome genome = genome_of(flame_xml(
        R"(version="Apophysis 7X" new_linear="1" center="0 0" scale="12" quality="1000" cam_pitch="1.5")",
        R"(<xform weight="1" pre_blur="0.5" flower3D="1" flower3D_holes="2" flower3D_petals="6" flower3D_zpetals="2"/>)"));
    genome.palette = Palette(256, {255, 255, 255});
    options.precision = Precision::float32;
    const Image single = draw(genome);
    options.precision = Precision::float64;
    const Image wanted = draw(genome);
    genome.xforms[0].variations.emplace_back("flatten", 1);
    EXPECT_LT(distance(single, wanted), distance(draw(genome), wanted) / 3);
}

ON_EACH_BACKEND(Rules);

TEST(GpuRules, DrawWhatTheCpuDraws) {
    SKIP_WITHOUT_GPU();
    const Genome genome = genome_of(swirl_xml(
        R"(version="JWildfire" quality="400" preserve_z="1" cam_pitch="0.7" cam_persp="0.2" cam_dof="0.3")",
        swirl_xforms(R"(opacity="0.4" julia3D="0.2" dc_bubble="0.1" chaos="1 2")",
                     R"(post_smartcrop="1" zblur="0.2" zblur_fx_priority="-1")")));
    const auto draw = [&](BackendKind backend, u64 seed, Precision precision) {
        return Renderer({.backend = backend, .precision = precision, .seed = seed}).render(genome);
    };
    for (const Precision precision : {Precision::float32, Precision::float64})
        EXPECT_TRUE(agrees(draw(BackendKind::cuda, 0, precision), draw(BackendKind::cpu, 1, precision),
                           draw(BackendKind::cpu, 2, precision)));
}

}  // namespace
}  // namespace flambeau::test
