// JWildfire's features against its own pictures of our flames, on each back end.
//
// A line of jwildfire_pictures.txt is: a name | attributes of the flame | of the first xform | of the second
// | more elements | the means of red, green and blue in each square of 8 pixels of JWildfire 9.00's picture,
// at the quality below. Its slips at the edges of bins, which docs/jwildfire.md names, were corrected.
// The rolling blurs add up the bias of its generator, so it drew those with Java's, at ten times the quality.
#include <fmt/format.h>

#include "base/parse.h"
#include "render/program/compile.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

struct Reference {
    std::string name;
    Genome genome;
    std::vector<double> means;
};

Genome flame_with(std::string_view attributes, std::string_view first, std::string_view second,
                  std::string_view more) {
    std::string palette;
    for (int i = 0; i < 256; ++i)
        palette +=
            fmt::format("{:02X}{:02X}{:02X}", 255 - i, std::min(255, 40 + 2 * std::min(i, 255 - i)), i);
    const Flame flame =
        FlameFile(
            fmt::format(
                R"(<flame version="JWildfire V9.00" size="48 48" center="0 0" scale="18" oversample="1" filter="0.5" filter_kernel="GAUSSIAN"
                  brightness="4" gamma="3" gamma_threshold="0.01" background="0 0 0" quality="2000" {}>
             <xform weight="1" color="0" symmetry="0.2" linear3D="1" {} coefs="0.55 0.1 -0.1 0.55 -0.5 0.5"/>
             <xform weight="1" color="0.5" symmetry="0.2" linear3D="1" {} coefs="0.55 0.1 -0.1 0.55 0.5 0.5"/>
             <xform weight="1" color="1" symmetry="0.2" linear3D="1" coefs="0.55 0.1 -0.1 0.55 0 -0.5"/>
             {}<palette count="256" format="RGB">{}</palette></flame>)",
                attributes, first, second, more, palette),
            "reference")
            .read(0);
    EXPECT_TRUE(flame.unsupported.empty());
    return flame.genome;
}

std::vector<Reference> references() {
    const std::string text = content_of(source_path("tests/render/jwildfire_pictures.txt"));
    std::vector<Reference> all;
    for (const std::string_view line : split(text, "\n")) {
        const std::vector<std::string_view> parts = split(line, "|");
        all.push_back(
            {std::string(parts.at(0)), flame_with(parts.at(1), parts.at(2), parts.at(3), parts.at(4)), {}});
        for (const std::string_view word : split(parts.at(5)))
            all.back().means.push_back(std::stod(std::string(word)));
    }
    EXPECT_GT(all.size(), 30U);
    return all;
}

// Returns the RMS difference in levels.
double distance_to(const Reference& reference, const Image& image) {
    double squares = 0;
    for (int i = 0; i < 108; ++i) {
        double sum = 0;
        for (int pixel = 0; pixel < 64; ++pixel)
            sum += level_at(image, i / 3 % 6 * 8 + pixel % 8, i / 18 * 8 + pixel / 8, i % 3);
        squares += math::square(sum / 64 - reference.means.at(i));
    }
    return std::sqrt(squares / 108);
}

constexpr double tolerance = 0.6;

class AsJwildfire : public OnEachBackend {
protected:
    // It tries each reference whose name is listed, or all.
    void expect_its_pictures(std::initializer_list<std::string_view> names = {}) const {
        std::size_t tried = 0;
        for (const Reference& reference : references()) {
            if (names.size() != 0 && std::ranges::count(names, reference.name) == 0) continue;
            EXPECT_LT(distance_to(reference, draw(reference.genome)), tolerance) << reference.name;
            ++tried;
        }
        EXPECT_GE(tried, names.size());
    }
};

ON_EACH_BACKEND(AsJwildfire);

TEST_P(AsJwildfire, DrawsEachFeature) {
    expect_its_pictures();
}

TEST_P(AsJwildfire, DrawsThemInDouble) {
    options.precision = Precision::float64;
    expect_its_pictures({"distance", "mod_hue", "field_on_a_parameter", "post_within_the_sum", "overflow",
                         "rolling_radial_blur"});
}

TEST_P(AsJwildfire, DrawsThemWithASpecialisedKernel) {
    options.kernel = KernelChoice::specialised;
    expect_its_pictures({"distance", "target_with_xaos", "mod_gamma", "affines_in_space", "simplex_fractal",
                         "field_on_a_parameter", "point", "z_dimming", "bokeh_flower", "post_within_the_sum",
                         "overflow", "rolling_radial_blur", "rolling_exblur_and_zblur"});
}

TEST_P(AsJwildfire, DrawsThemGuided) {
    options.sampling = Sampling::guided;
    expect_its_pictures({"target", "field_on_a_parameter", "overflow", "rolling_radial_blur"});
}

TEST(JwildfirePictures, EachDiffersFromThePlainFlames) {
    RenderOptions options;
    options.backend = BackendKind::cpu;
    const Image plain = Renderer(options).render(flame_with("", "", "", ""), {});
    for (const Reference& reference : references())
        EXPECT_GT(distance_to(reference, plain), 2 * tolerance) << reference.name;
}

TEST(JwildfirePictures, ThoseOfRollingBlursDifferFromBlursWithFreshTerms) {
    RenderOptions options;
    options.backend = BackendKind::cpu;
    int tried = 0;
    for (Reference& reference : references()) {
        if (!reference.name.starts_with("rolling")) continue;
        reference.genome.game.rolls_blurs = false;
        EXPECT_GT(distance_to(reference, Renderer(options).render(reference.genome, {})), 2 * tolerance);
        ++tried;
    }
    EXPECT_EQ(tried, 2);
}

TEST(RollingBlurs, AreLeftOutWhereAPointForgetsItsLastBlur) {
    const auto rolls = [](double weight, std::string_view other) {
        const Genome genome = flame_with(
            "", "", "",
            fmt::format(R"(<xform weight="{}" linear3D="1" radial_blur="0.1" coefs="1 0 0 1 0 0"/>{})",
                        weight, other));
        return compile<float>({&genome, 1}, {}).is_painted;
    };
    EXPECT_TRUE(rolls(1, ""));
    EXPECT_FALSE(rolls(0.01, ""));
    // A turn forgets nothing, however often it comes between two blurs.
    EXPECT_TRUE(rolls(1, R"(<xform weight="500" linear3D="1" coefs="0 1 -1 0 0 0"/>)"));
    EXPECT_FALSE(rolls(1, R"(<xform weight="500" linear3D="0.5" coefs="0 1 -1 0 0 0"/>)"));
}

TEST(JwildfirePictures, TheirFlamesAreSavedWithoutOurOwnNames) {
    for (Reference& reference : references()) {
        reference.genome.source = {};
        const std::string xml = to_xml(reference.genome);
        EXPECT_THAT(xml, testing::Not(HasSubstr("flambeau"))) << reference.name;
        EXPECT_EQ(genome_of(xml).xforms, reference.genome.xforms) << reference.name;
    }
}

}  // namespace
}  // namespace flambeau::test
