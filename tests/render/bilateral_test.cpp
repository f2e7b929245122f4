#include "render/develop/bilateral.h"

#include "render/scene.h"
#include "rng/distributions.h"
#include "rng/lcg.h"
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

// Such a blur takes only some of the bins along each line.
TEST(BilateralLines, AWideBlursFewTapsDoAsOneOnEveryStepWould) {
    const Genome genome = genome_of(flame_xml(R"(bilateral_radius="12")"));
    const Layout layout = make_layout(genome);
    std::vector<Light> sums(layout.bins());
    rng::Lcg engine(1);
    for (int y = 0; y < layout.height(); ++y) {
        for (int x = 0; x < layout.width(); ++x) {
            const float hits = (x + y / 2) % 90 < 40 ? 2 * rng::uniform<float>(engine) : 0;
            sums[layout.index(x, y)].add(hits, {255, 128, 0, 255});
        }
    }
    const auto blurred = [&](bool takes_every_step) {
        std::vector<Light> from = sums;
        std::vector<Light> to = sums;
        for (LineBlur line : make_line_blurs(genome.bilateral, layout)) {
            EXPECT_GT(line.stride, 1);
            if (takes_every_step) line.taps *= std::exchange(line.stride, 1);
            for (int y = 0; y < layout.height(); ++y) {
                for (int x = 0; x < layout.width(); ++x) line.blur<1>(x, y, from.data(), to.data());
            }
            from.swap(to);
        }
        return from;
    };
    const std::vector<Light> few = blurred(false);
    const std::vector<Light> all = blurred(true);
    double difference = 0;
    double total = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
        difference += double{std::abs(few[i].alpha - all[i].alpha)};
        total += double{all[i].alpha};
    }
    EXPECT_LT(difference, 0.03 * total);
}

TEST_P(BilateralFilter, IsTheSameOnEachBackendAndRepeats) {
    for (const std::string radius : {"1.5", "4"}) {
        const Genome genome = genome_of(swirl_xml(R"(supersample="2" bilateral_radius=")" + radius + '"'));
        const auto on_cpu = [&](u64 seed) {
            return Renderer({.backend = BackendKind::cpu, .seed = seed}).render(genome);
        };
        EXPECT_TRUE(agrees(draw(genome), on_cpu(1), on_cpu(2))) << radius;
        EXPECT_EQ(draw(genome), draw(genome));
    }
}

}  // namespace
}  // namespace flambeau::test
