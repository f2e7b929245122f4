// Round filters, backgrounds and the rounding of levels, on each back end.
#include <fmt/format.h>

#include <numbers>

#include "genome/linked_files.h"
#include "render/develop/spatial_filter.h"
#include "render/jobs/still.h"
#include "render/output/image_file.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

using testing::ElementsAre;

const std::string jwildfire = R"(version="JWildfire" antialias_amount="0" )";
const std::string corners =
    R"( background_ul="1 0 0" background_ur="0 1 0" background_ll="0 0 1" background_lr="1 1 0" background_cc="0.2 0.4 0.6")";

// Every sample lands in the middle of the pixel (32, 32), whose light is then linear in its levels.
Genome dot(const std::string& attributes) {
    Genome genome = genome_of(flame_xml(
        jwildfire + attributes +
            R"( center="0 0" scale="10" quality="4" gamma="1" gamma_threshold="0" brightness="0.1")",
        R"(<xform weight="1" linear="0" post="1 0 0 1 0.05 0.05"/>)"));
    genome.palette = Palette(256, {255, 255, 255});
    return genome;
}

std::array<double, 3> color_at(const Image& image, int x, int y) {
    return {level_at(image, x, y, 0), level_at(image, x, y, 1), level_at(image, x, y, 2)};
}

class Developing : public OnEachBackend {
protected:
    // Returns a channel at that offset from the dot, as a share of the dot's own. Colour is on black.
    double share_at(const Genome& genome, int dx, int dy, int channel) const {
        const Image image = draw(genome, {16, channel == 3});
        return level_at(image, 32 + dx, 32 + dy, channel) / level_at(image, 32, 32, channel);
    }
};

TEST_P(Developing, AKernelGoesByTheDistance) {
    // The span is 8 bins, so they are a quarter of the support apart.
    const Genome genome = dot(R"(filter_kernel="TRIANGLE" filter="4")");
    EXPECT_NEAR(share_at(genome, 2, 0, 0), 0.5, 0.005);
    EXPECT_NEAR(share_at(genome, -2, 2, 0), 1 - std::sqrt(0.5), 0.005);
    EXPECT_EQ(share_at(genome, 3, 3, 0), 0);
}

TEST_P(Developing, ASharpeningKernelHasASoftAlphaAndNoDarkRing) {
    const Genome genome = dot(R"(filter="1.5" background="0.5 0.5 0.5")");
    EXPECT_NEAR(share_at(genome, 1, 0, 3), std::exp(-4.5), 1e-3);
    // The cubic is below zero at 4/3, where alpha has ended.
    EXPECT_EQ(level_at(draw(genome, {.bits = 16}), 34, 32, 0), 128);
    // At 2/3 the cubic with b = 0.42 and c = 0.29 is 0.3489, and in the middle 0.86.
    EXPECT_NEAR(share_at(dot(R"(filter="1.5")"), 0, 1, 0), 0.3489 / 0.86, 0.003);
}

TEST_P(Developing, AnOddKernelIsCentredAtAnySupersample) {
    for (const int supersample : {2, 3, 4}) {
        const Genome genome =
            dot(fmt::format(R"(filter_kernel="GAUSSIAN" filter="1" oversample="{}")", supersample));
        EXPECT_EQ(genome.iterations(), 4 * 64 * 64 * supersample);
        for (const auto& [dx, dy] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
            EXPECT_NEAR(share_at(genome, dx, dy, 0), std::exp(-2), 0.003) << supersample;
    }
}

TEST_P(Developing, TheAdaptiveFilterChoosesByLightAndSlope) {
    options.thinning = false;
    const auto drawn = [&](const std::string& attributes) {
        return draw(genome_of(flame_xml(jwildfire + R"(center="0 0" scale="32" quality="30" )" + attributes,
                                        R"(<xform weight="1" square="3"/>)")));
    };
    // The edges aside, every bin of this even square has light.
    const auto is_like = [&](const std::string& limits, const std::string& kernel) {
        const Image adaptive = drawn(R"(filter_kernel="MITCHELL_SINEPOW" filter="1.75" )" + limits);
        const Image plain = drawn(kernel);
        // The gutters differ, and so do the bins beyond the picture.
        double most = 0;
        for (int i = 0; i < 48 * 48; ++i) {
            const int x = 8 + i % 48;
            const int y = 8 + i / 48;
            most = std::max(most, std::abs(level_at(adaptive, x, y, 0) - level_at(plain, x, y, 0)));
        }
        return most <= 1;
    };
    const std::string even = R"(filter_kernel="SINEPOW10" filter="2")";
    EXPECT_TRUE(is_like(R"(filter_low_density="100")", R"(filter_kernel="SINEPOW10" filter="3")"));
    EXPECT_TRUE(is_like(R"(filter_low_density="0" filter_sharpness="9")", even));
    EXPECT_TRUE(is_like(R"(filter_low_density="0" filter_sharpness="0")", R"(filter="1.5")"));
    EXPECT_FALSE(is_like(R"(filter_low_density="0" filter_sharpness="0")", even));
}

TEST_P(Developing, ANegativeGlowDimsFewHits) {
    const auto mean_level = [&](int glow) {
        const Image image = draw(
            genome_of(flame_xml(
                jwildfire +
                    fmt::format(
                        R"(center="0 0" scale="32" quality="50" gamma="1" brightness="1" low_density_brightness="{}")",
                        glow),
                R"(<xform weight="1" square="2"/>)")),
            {16, true});
        double sum = 0;
        for (int i = 0; i < 40 * 40; ++i) sum += level_at(image, 12 + i % 40, 12 + i / 40, 3) / 256;
        return sum / (40 * 40);
    };
    // The mean of 1 / (hits + 1) is 1 / 50, and the glow is divided by the quality.
    EXPECT_NEAR(mean_level(0) - mean_level(-200), 200.0 / 50 / 50, 0.002);
}

TEST_P(Developing, ThePostBlurSpreadsAShareOfTheSamples) {
    // At this contrast light is in proportion to the hits.
    Genome dim = dot(
        R"(filter="0" contrast="1e7" low_density_brightness="0" post_blur_radius="2" post_blur_fade="0.75")");
    dim.tone.brightness = 0.005;
    EXPECT_NEAR(share_at(dim, 2, -2, 3), 0.25, 1e-3);
    EXPECT_NEAR(share_at(dim, 0, 2, 0), 0.25 / 4, 1e-3);
    EXPECT_EQ(share_at(dim, 3, 0, 3), 0);
}

TEST_P(Developing, TheMixerMapsEachBinsColour) {
    const auto mixed = [&](const std::string& mode) {
        // Red is halved, and in the full mode blue gains a quarter of red.
        Genome genome = dot(fmt::format(
            R"(filter="0" mixer_mode="{}" mixer_rr_curve_point_count="2" mixer_rr_curve_x1="25600" mixer_rr_curve_y1="12800"
               mixer_br_curve_point_count="2" mixer_br_curve_x1="25600" mixer_br_curve_y1="6400")",
            mode));
        genome.palette = Palette(256, {200, 100, 0});
        return color_at(draw(genome, {.bits = 16}), 32, 32);
    };
    const double red = mixed("OFF")[0];
    const auto is_near = [&](double r, double g, double b) {
        return testing::Pointwise(testing::DoubleNear(0.02), {r * red, g * red, b * red});
    };
    EXPECT_GT(red, 50);
    EXPECT_THAT(mixed("BRIGHTNESS"), is_near(0.5, 0.25, 0));
    EXPECT_THAT(mixed("RGB"), is_near(0.5, 0.5, 0));
    EXPECT_THAT(mixed("FULL"), is_near(0.5, 0.5, 0.25));
}

TEST_P(Developing, AGradientPassesThroughItsColours) {
    const Image four = draw(dot(R"(size="65 9" background_type="GRADIENT_2X2")" + corners));
    EXPECT_THAT(color_at(four, 0, 0), ElementsAre(255, 0, 0));
    EXPECT_THAT(color_at(four, 64, 0), ElementsAre(0, 255, 0));
    EXPECT_THAT(color_at(four, 0, 8), ElementsAre(0, 0, 255));
    EXPECT_THAT(color_at(four, 16, 8), ElementsAre(64, 64, 191));
    Genome genome = dot(R"(background_type="GRADIENT_2X2_C")" + corners);
    genome.camera.center = {100, 0};
    const Image five = draw(genome, {.bits = 16});
    EXPECT_THAT(color_at(five, 31, 31), testing::Pointwise(testing::DoubleNear(0.01), {51.2, 102.4, 153.6}));
    EXPECT_THAT(color_at(five, 31, 0), testing::Pointwise(testing::DoubleNear(0.01), {128, 128, 0}));
}

TEST_P(Developing, LevelsAreRoundedBeforeTheyAreAdded) {
    Genome genome = dot(R"(filter="0" background="1 0.5 0")");
    const double alpha = level_at(draw(genome, {16, true}), 32, 32, 3) / 256;
    const double color = std::round(256 * alpha * 200 / 220 * 255 / 256);
    const double clear = 255 - std::round(255 * alpha);
    const std::array sum{color + std::floor(clear * 255 / 256), color + std::floor(clear / 2), color};
    EXPECT_EQ(color_at(draw(genome), 32, 32), sum);
    EXPECT_THAT(color_at(draw(genome), 0, 0), ElementsAre(255, 128, 0));
    // A flame's own transparency keeps those colours.
    genome.tone.compositing.is_transparent = true;
    const Image image = draw(genome, {8, true});
    EXPECT_EQ(color_at(image, 32, 32), sum);
    EXPECT_EQ(level_at(image, 32, 32, 3), 255 - clear);
    EXPECT_EQ(level_at(image, 0, 0, 3), 0);
}

TEST_P(Developing, BackgroundXformsAddThePalettesColours) {
    Genome genome = dot(R"(background="0 0.2 0")");
    genome.palette = {{0, 0, 0}, {128, 0, 0}, {0, 0, 255}, {0, 0, 255}};
    Xform& xform = genome.background_xforms.emplace_back();
    xform.weight = xform.color = 0.5;
    xform.color_speed = 1;
    // JWildfire's palettes are 200/256 as bright as they say.
    EXPECT_THAT(color_at(draw(genome), 0, 0), ElementsAre(50, 51, 0));
    // This sets the colour (1 + x) / 2, and the corners are 1 from the middle along each axis.
    xform.variations.emplace_back("dc_linear");
    const Image image = draw(genome);
    EXPECT_THAT(color_at(image, 0, 5), ElementsAre(0, 51, 0));
    EXPECT_THAT(color_at(image, 25, 5), ElementsAre(50, 51, 0));
    EXPECT_THAT(color_at(image, 55, 5), ElementsAre(0, 51, 99));
    genome.tone.compositing.zoom = 4;
    EXPECT_THAT(color_at(draw(genome), 55, 5), ElementsAre(50, 51, 0));
}

TEST_P(Developing, ABackgroundPictureIsStretchedOverTheFrame) {
    const TemporaryFolder folder;
    write_image(folder / "back.png", {2, 2, {}, {0, 0, 0, 252, 0, 0, 0, 126, 0, 252, 126, 9}}, {}, 1);
    Genome genome = dot(R"(background="1 1 1")");
    genome.tone.compositing.picture.emplace("back.png").link(std::make_shared<LinkedFiles>(folder.path()));
    const Image image = draw(genome);
    EXPECT_THAT(color_at(image, 21, 0), ElementsAre(84, 0, 0));
    EXPECT_THAT(color_at(image, 0, 42), ElementsAre(0, 84, 0));
    EXPECT_THAT(color_at(image, 63, 63), ElementsAre(252, 126, 9));
}

TEST_P(Developing, APosterHasTheBackgroundOfTheWholePicture) {
    const TemporaryFolder folder;
    jobs::Still still;
    still.genome = dot(
        R"(size="600 900" oversample="2" bg_transparency="1" background_type="GRADIENT_2X2_C")" + corners);
    still.genome.quality = 0.01;
    still.genome.palette = genome_of(flame_xml("")).palette;
    Xform& xform = still.genome.background_xforms.emplace_back();
    xform.weight = 0.3;
    xform.variations.emplace_back("dc_bubble");
    still.out.path = folder / "whole.png";
    options.thinning = false;
    jobs::StillRenderer renderer(options);
    jobs::PartSizes sizes{};
    const jobs::StillListener listener{{}, {}, [&](const jobs::PartSizes& found) { sizes = found; }, {}};
    renderer.render(still, listener);
    still.memory = std::max(sizes.host_bytes, sizes.card_bytes) - (40U << 20);
    still.out.path = folder / "parts.png";
    renderer.render(still, listener);
    EXPECT_GT(sizes.count, 1);
    const Image whole = read_image(folder / "whole.png");
    EXPECT_EQ(level_at(whole, 0, 0, 3), 0);
    EXPECT_TRUE(whole == read_image(folder / "parts.png"));
}

ON_EACH_BACKEND(Developing);

TEST(RoundKernels, HaveJWildfiresFunctions) {
    EXPECT_NEAR(round_kernel_at(FilterShape::sinepow10, 0.5), 0.79702, 1e-3);
    EXPECT_EQ(round_kernel_at(FilterShape::sinepow5, 0.75), 0);
    EXPECT_NEAR(round_kernel_at(FilterShape::hanning, 0.5), 1 / std::numbers::pi, 1e-12);
    EXPECT_FALSE(plan_filter({0.2, FilterShape::mitchell, FilterStyle::round}, 1).is_round);
    EXPECT_THAT(error_of([] { plan_filter({32, FilterShape::lanczos3, FilterStyle::round}, 16); }),
                HasSubstr("the limit is 1024"));
}

TEST(Gradients, AreSavedAsJWildfireReadsThem) {
    Genome genome = dot(R"(background_type="GRADIENT_2X2_C" bg_transparency="1")" + corners);
    genome.source = {};
    const std::string xml = to_xml(genome);
    EXPECT_THAT(
        xml, AllOf(HasSubstr(R"( background_type="GRADIENT_2X2_C")"), HasSubstr(R"( bg_transparency="1")")));
    EXPECT_EQ(genome_of(xml), genome);
    genome.dialect = Dialect::flam3;
    EXPECT_EQ(genome_of(to_xml(genome)).tone, genome.tone);
}

}  // namespace
}  // namespace flambeau::test
