// Whole pictures and single stages against flam3's library.
#include <fmt/format.h>

#include "genome/fields.h"
#include "render/develop/blur_kernels.h"
#include "render/develop/spatial_filter.h"
#include "tests/render/pictures.h"
#include "tests/support/flam3_oracle.h"

namespace flambeau::test {
namespace {

class AsFlam3 : public OnEachBackend {
protected:
    testing::AssertionResult draws(const std::string& xml, PixelFormat format = {}) const {
        const Flam3 oracle(xml);
        const Image first = oracle.render(1, format, options.early_clip);
        const Image second = oracle.render(2, format, options.early_clip);
        if (first == second) return testing::AssertionFailure() << "flam3 drew nothing that varies";
        return agrees(draw(genome_of(xml), format), first, second);
    }
};

ON_EACH_BACKEND(AsFlam3);

TEST_P(AsFlam3, TheComparisonNoticesSmallFaults) {
    const Flam3 oracle(swirl_xml());
    const Image first = oracle.render(1);
    const Image second = oracle.render(2);
    const Genome right = genome_of(swirl_xml());
    EXPECT_TRUE(agrees(draw(right), first, second));
    std::vector<Genome> wrong(4, right);
    wrong[0].tone.brightness *= 1.1;
    wrong[1].camera.center[0] += 0.5 / right.camera.scale;
    wrong[2].quality /= 4;
    wrong[3].estimator.radius = 0;
    for (const Genome& genome : wrong) EXPECT_FALSE(agrees(draw(genome), first, second));
}

TEST_P(AsFlam3, Camera) {
    EXPECT_TRUE(draws(swirl_xml(R"(rotate="37" zoom="0.6" quality="30")")));
    EXPECT_TRUE(draws(flame_xml(R"(size="61 97" quality="40.5" estimator_radius="0" filter="0")")));
}

TEST_P(AsFlam3, SupersamplingAndDensityEstimation) {
    EXPECT_TRUE(draws(swirl_xml(
        R"(supersample="2" estimator_radius="5.5" estimator_minimum="0.5" estimator_curve="0.6")")));
    EXPECT_TRUE(draws(swirl_xml(R"(supersample="3" filter="0.1" estimator_radius="3")")));
    EXPECT_TRUE(
        draws(swirl_xml(R"(supersample="4" filter="1.5" filter_shape="bspline" estimator_radius="0")")));
    EXPECT_TRUE(draws(swirl_xml(R"(estimator_radius="2" estimator_minimum="2")")));
    EXPECT_TRUE(draws(swirl_xml(R"(estimator_radius="20" estimator_curve="0.25" passes="5")")));
}

// Without early clip, flam3 takes a power of the negative light at an edge, and draws the NaN as white.
TEST_P(AsFlam3, AFilterWithNegativeLobesLeavesNoHalo) {
    const std::string xml = flame_xml(
        R"(supersample="2" filter="1.5" filter_shape="mitchell" estimator_radius="0" brightness="0.1")",
        gasket_xforms + R"(<color index="0" rgb="200 100 50"/>)");
    EXPECT_THAT(draw(genome_of(xml)).bytes, testing::Each(testing::Lt(200)));
    options.early_clip = true;
    EXPECT_TRUE(draws(xml));
}

TEST_P(AsFlam3, Tone) {
    EXPECT_TRUE(
        draws(swirl_xml(R"(gamma="2.2" gamma_threshold="0.2" vibrancy="0.4" background="0.9 0.5 0.1")")));
    EXPECT_TRUE(draws(swirl_xml(R"(gamma="6" gamma_threshold="0" brightness="0.2")")));
    for (const double power : {-1.0, -0.4, 0.0, 0.7}) {
        EXPECT_TRUE(draws(swirl_xml(fmt::format(R"(brightness="30" gamma="2" highlight_power="{}")", power))))
            << power;
    }
}

TEST_P(AsFlam3, TransparencySixteenBitsAndEarlyClip) {
    const std::string xml = swirl_xml(
        R"(brightness="15" gamma="2.5" supersample="2" estimator_radius="2" background="0 0.2 0.6")");
    EXPECT_TRUE(draws(xml, {8, true}));
    EXPECT_TRUE(draws(xml, {16, false}));
    options.early_clip = true;
    EXPECT_TRUE(draws(xml));
    EXPECT_TRUE(draws(xml, {16, true}));
}

TEST_P(AsFlam3, Palettes) {
    EXPECT_TRUE(draws(
        swirl_xml(R"(palette_mode="linear")", swirl_xforms(R"(color_speed="1")", R"(color_speed="1.3")"))));
    EXPECT_TRUE(draws(
        swirl_xml(R"(palette_mode="step")", swirl_xforms(R"(color_speed="1")", R"(color_speed="1.3")"))));
    EXPECT_TRUE(draws(swirl_xml(
        "",
        swirl_xforms() + R"(<color index="0" rgba="255 90 0 10"/><color index="255" rgba="0 90 255 60"/>)")));
}

TEST_P(AsFlam3, Opacity) {
    EXPECT_TRUE(draws(swirl_xml("", swirl_xforms(R"(opacity="0.35")", R"(opacity="0")"))));
    EXPECT_TRUE(draws(swirl_xml("", swirl_xforms(R"(opacity="3")", R"(opacity="0.8")"))));
}

TEST_P(AsFlam3, XaosFinalXformAndSymmetry) {
    const std::string final_xform =
        R"(<finalxform color="0" color_speed="0.3" eyefish="1" coefs="1 0.2 0 1 0 0.3" opacity="0.7"/>)";
    EXPECT_TRUE(draws(swirl_xml("", swirl_xforms() + R"(<symmetry kind="-3"/>)" + final_xform)));
    EXPECT_TRUE(draws(
        swirl_xml("", swirl_xforms(R"(chaos="3 0.2")", R"(chaos="0 1 4" opacity="0.6")") + final_xform)));
    EXPECT_TRUE(draws(flame_xml(
        R"(quality="200")",
        R"(<xform weight="1" linear="1" coefs="0.5 0 0 0.5 0.5 0.5" chaos="0 1 0"/>)" + gasket_xforms)));
}

TEST_P(AsFlam3, ManyXforms) {
    std::string xforms = swirl_xforms();
    for (int i = 0; i < 40; ++i) {
        xforms += fmt::format(
            R"(<xform weight="0.02" color="{}" {}="0.3" coefs="1 0 0 1 0.3 0.4" post="1 0 0 1 {} 0"/>)",
            i / 40.0, variation_catalog()[i].name, i / 20.0 - 1);
    }
    EXPECT_TRUE(draws(swirl_xml("", xforms)));
    EXPECT_TRUE(
        draws(swirl_xml(R"(quality="300")",
                        R"(<xform weight="700" bubble="1" coefs="1 0 0 1 0.5 0"/><symmetry kind="1024"/>)")));
}

// Most of this picture is the way to a fixed point.
TEST_P(AsFlam3, TheWayToTheAttractor) {
    EXPECT_TRUE(draws(swirl_xml(R"(quality="600" brightness="60")",
                                R"(<xform weight="1" linear="1" coefs="0.997 0.03 -0.03 0.997 0 0"/>)")));
}

// Many points come within a float's rounding of the axes, from one side only.
TEST_P(AsFlam3, AxesOnTheEdgesOfBins) {
    EXPECT_TRUE(draws(flame_xml(R"(size="192 144" center="0 0" scale="61.3" quality="200" filter="0.2")",
                                R"(<xform weight="1" linear="1" coefs="0.5 0 0 0.5 0 0"/>
                                  <xform weight="1" linear="1" coefs="0.5 0 0 0.5 0 -1"/>
                                  <xform weight="1" linear="1" coefs="0.5 0 0 0.5 1 0"/>)")));
}

TEST_P(AsFlam3, BadPoints) {
    EXPECT_TRUE(draws(swirl_xml(
        "",
        R"(<xform weight="1" linear="1" coefs="3 0 0 3 0.1 0"/><xform weight="1" linear="1" coefs="0 2 2 0 0 0"/>)")));
    const std::string always_bad = R"(<xform weight="4" color="1" linear="1" coefs="1 0 0 1 1e11 0")";
    EXPECT_TRUE(draws(swirl_xml("", swirl_xforms() + always_bad + "/>")));
    EXPECT_TRUE(
        draws(swirl_xml("", swirl_xforms(R"(chaos="1 1 1 0.1")") + always_bad + R"( chaos="0 1 0 0"/>)")));
    EXPECT_TRUE(draws(swirl_xml("", always_bad + "/>")));
}

TEST_P(AsFlam3, WithEveryGeneratorAndInDouble) {
    for (const rng::EngineKind engine : rng::engine_kinds) {
        options.engine = engine;
        EXPECT_TRUE(draws(swirl_xml())) << rng::name_of(engine);
    }
    options.precision = Precision::float64;
    EXPECT_TRUE(draws(swirl_xml()));
}

TEST_P(AsFlam3, ADeepZoomNeedsDoubleAndGetsIt) {
    const std::string xml = flame_xml(
        R"(size="96 96" center="100 100" scale="2e5" quality="50" estimator_radius="0" brightness="0.03")",
        R"(<xform weight="1" blur="2e-4" post="1 0 0 1 100 100"/>)");
    EXPECT_TRUE(draws(xml));
    options.precision = Precision::float32;
    EXPECT_FALSE(draws(xml));
}

TEST_P(AsFlam3, TheExamples) {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(source_path("flames"))) {
        // flam3 lacks their variations, their layers or their 3D camera.
        const std::filesystem::path name = entry.path().stem();
        if (name == "brittle-star" || name == "brocade" || name == "water-lily") continue;
        Genome genome = FlameFile::open(entry.path()).read(0).genome;
        genome.resize(160, 90);
        genome.quality = 100;
        EXPECT_TRUE(draws(to_xml(genome))) << entry.path();
        ++count;
    }
    EXPECT_GE(count, 15);
}

void expect_flam3s_filter(std::string_view shape, int supersample, double radius) {
    const std::string xml = flame_xml(
        fmt::format(R"(filter_shape="{}" supersample="{}" filter="{}")", shape, supersample, radius));
    const std::vector<float> taps = spatial_filter_taps(genome_of(xml).filter, supersample);
    std::vector<double> ours;
    for (const float row : taps) {
        for (const float column : taps) ours.push_back(row * column);
    }
    EXPECT_THAT(ours, testing::Pointwise(testing::DoubleNear(1e-6), Flam3(xml).spatial_filter()))
        << shape << supersample << ' ' << radius;
}

TEST(SpatialFilters, AreFlam3s) {
    constexpr auto shapes = names_of(FilterShape{});
    for (const std::string_view shape :
         std::span(shapes).first(static_cast<int>(FilterShape::quadratic) + 1)) {
        for (const int supersample : {1, 2, 3}) {
            for (const double radius : {0.55, 0.75, 1.0, 2.3})
                expect_flam3s_filter(shape, supersample, radius);
        }
    }
}

// flam3 stops with an error.
TEST(SpatialFilters, TooNarrowToMeetABinTakeTheNearest) {
    EXPECT_EQ(spatial_filter_taps({0.01, FilterShape::triangle}, 2), (std::vector{0.5F, 0.5F}));
}

TEST(BlurKernels, AreFlam3s) {
    for (const char* const attributes :
         {"", R"(estimator_radius="11" estimator_curve="0.6" supersample="2")",
          R"(estimator_radius="2.5" estimator_minimum="0.7" estimator_curve="1.3" supersample="3")"}) {
        const Genome genome = genome_of(flame_xml(attributes));
        const std::vector<BlurKernel> ours = make_blur_kernels(genome.estimator, genome.supersample);
        const std::vector<std::vector<double>> theirs = Flam3(flame_xml(attributes)).blur_kernels();
        ASSERT_EQ(ours.size(), theirs.size());
        for (std::size_t k = 0; k < ours.size(); ++k) {
            std::vector<double> weights;
            for (int d = 0; ours[k].covers(d, 0); ++d)
                weights.push_back(ours[k].peak * ours[k].profile(d * d));
            EXPECT_THAT(weights, testing::Pointwise(testing::DoubleNear(1e-6), theirs[k])) << attributes << k;
        }
    }
}

}  // namespace
}  // namespace flambeau::test
