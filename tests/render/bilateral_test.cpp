#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

using BilateralFilter = OnEachBackend;
ON_EACH_BACKEND(BilateralFilter);

// An even square over columns and rows 16 to 47 of 64.
TEST_P(BilateralFilter, SmoothsNoiseAndKeepsEdgesAndBrightness) {
    Genome genome = genome_of(flame_xml(
        R"(center="0 0" scale="32" quality="10" filter="0" estimator_radius="0" brightness="0.3" gamma="1")",
        R"(<xform weight="1" square="1"/><color index="0" rgb="255 255 255"/>)"));
    const auto inside = [](const Image& image) {
        double sum = 0;
        double squares = 0;
        for (int i = 0; i < 400; ++i) {
            const double level = level_at(image, 22 + i % 20, 22 + i / 20, 0);
            sum += level / 400;
            squares += level * level / 400;
        }
        return std::pair{sum, std::sqrt(squares - sum * sum)};
    };
    const auto [plain_mean, plain_noise] = inside(draw(genome));
    genome.bilateral.radius = 2;
    const Image filtered = draw(genome);
    const auto [mean, noise] = inside(filtered);
    EXPECT_NEAR(mean, plain_mean, 2);
    EXPECT_LT(noise, plain_noise / 3);
    EXPECT_NEAR(level_at(filtered, 16, 32, 0), mean, 10);
    EXPECT_LT(level_at(filtered, 15, 32, 0), mean / 10);
}

TEST_P(BilateralFilter, IsTheSameOnEachBackendAndRepeats) {
    const Genome genome = genome_of(swirl_xml(R"(bilateral_radius="1.5" supersample="2")"));
    const auto on_cpu = [&](u64 seed) {
        return Renderer({.backend = BackendKind::cpu, .seed = seed}).render(genome);
    };
    EXPECT_TRUE(agrees(draw(genome), on_cpu(1), on_cpu(2)));
    EXPECT_EQ(draw(genome), draw(genome));
}

}  // namespace
}  // namespace flambeau::test
