// Guided sampling must give the plain chaos game's sums. These tests compare the histograms, tile by tile.
#include <numeric>

#include "render/program/guide.h"
#include "render/sampler.h"
#include "tests/render/guided_cases.h"

namespace flambeau::test {
namespace {

constexpr int tiles_a_side = 2;
constexpr int batches = 16;

// Each tile's red, green, blue and alpha, for one iteration.
using TileSums = std::array<double, std::size_t{4} * tiles_a_side * tiles_a_side>;

TileSums tile_sums(Pipeline& pipeline, const Partition& partition, double iterations, u32 life) {
    pipeline.start(partition, partition.part(0), 0, {});
    pipeline.add_samples(make_work(pipeline.scene(), iterations, life), {}, {});
    const Layout& layout = pipeline.scene().layout;
    std::vector<BinSums> bins(layout.bins());
    pipeline.backend().read_sums(0, bins);
    const Plan plan = pipeline.plan();
    const double unit = plan.is_guided ? std::ldexp(typical_weight, plan.boost_bits) : 1;
    TileSums sums{};
    for (int y = 0; y < layout.height(); ++y) {
        for (int x = 0; x < layout.width(); ++x) {
            const int tile =
                y * tiles_a_side / layout.height() * tiles_a_side + x * tiles_a_side / layout.width();
            for (int c = 0; c < 4; ++c) {
                sums.at(4 * tile + c) += static_cast<double>(bins[layout.index(x, y)].at(c)) / unit /
                                         static_cast<double>(pipeline.tally().iterations);
            }
        }
    }
    return sums;
}

// The means of several seeds' sums, and the variances of those means.
struct Estimate {
    TileSums mean{}, variance{};
};

class GuidedSums : public OnEachBackend {
protected:
    // A card takes as long for one life as for thousands, so short ones are quicker.
    u32 life = 1000;

    Estimate estimate(std::span<const Genome> instants, Sampling sampling, double iterations) const {
        RenderOptions own = options;
        own.sampling = sampling;
        own.thinning = false;
        if (sampling == Sampling::plain) own.guide = nullptr;
        Pipeline pipeline(own);
        Partition partition({instants.data(), instants}, pipeline.options);
        std::vector<TileSums> all;
        for (u64 seed = 0; seed < batches; ++seed) {
            partition.vary(instants[0], seed);
            all.push_back(tile_sums(pipeline, partition, iterations / batches, life));
        }
        EXPECT_EQ(pipeline.plan().is_guided, sampling == Sampling::guided);
        Estimate found;
        for (std::size_t i = 0; i < found.mean.size(); ++i) {
            for (const TileSums& sums : all) found.mean.at(i) += sums.at(i) / batches;
            for (const TileSums& sums : all)
                found.variance.at(i) +=
                    math::square(sums.at(i) - found.mean.at(i)) / (batches * (batches - 1));
        }
        return found;
    }

    // Returns the greatest difference, in standard deviations, if all guided weights were so many times
    // theirs.
    static double worst_difference(const Estimate& guided, const Estimate& plain, double factor) {
        double worst = 0;
        for (std::size_t i = 0; i < plain.mean.size(); ++i) {
            const double gap = std::abs(factor * guided.mean.at(i) - plain.mean.at(i));
            if (gap != 0)
                worst =
                    std::max(worst, gap / std::sqrt(guided.variance.at(i) + plain.variance.at(i) + 1e-300));
        }
        return worst;
    }

    // The comparison must also be sharp enough to find weights that are 2% out.
    static void expect_alike(const Estimate& guided, const Estimate& plain) {
        constexpr double most_deviations = 4.5;
        EXPECT_LT(worst_difference(guided, plain, 1), most_deviations);
        EXPECT_GT(worst_difference(guided, plain, 1.02), most_deviations);
        EXPECT_GT(worst_difference(guided, plain, 0.98), most_deviations);
    }

    void expect_unbiased(std::span<const Genome> instants, double iterations = 4e6,
                         double plain_iterations = 1e8) const {
        expect_alike(estimate(instants, Sampling::guided, iterations),
                     estimate(instants, Sampling::plain, plain_iterations));
    }

    void expect_unbiased(const std::string& xml) const { expect_unbiased(std::array{genome_of(xml)}); }
};
ON_EACH_BACKEND(GuidedSums);

TEST_P(GuidedSums, ArePlainSumsWithRoots) {
    expect_unbiased(zoom_xml(10));
}

TEST_P(GuidedSums, ArePlainSumsWithXaosAndOpacities) {
    expect_unbiased(zoom_xml(10, "",
                             spiral_xforms(R"(chaos="1.5 0 1 2" opacity="0.6")") +
                                 R"(<xform weight="0.3" swirl="0.5" opacity="0" chaos="1 0 0 0"/>)"));
}

TEST_P(GuidedSums, ArePlainSumsWithBlursAndAFinalXform) {
    expect_unbiased(
        zoom_xml(10, "",
                 spiral_xforms() +
                     R"(<xform weight="0.3" color="0.2" pre_blur="0.1" julian="0.6" julian_power="40"/>
                                            <xform weight="0.2" color="0.8" gaussian_blur="0.4"/>
                                            <finalxform color="0.9" color_speed="0.3" opacity="0.7" linear="1" blur="0.02"/>)"));
}

TEST_P(GuidedSums, ArePlainSumsInThreeDimensions) {
    expect_unbiased(
        zoom_xml(10, R"(cam_pitch="0.3" cam_perspective="0.1" cam_dof="0.05")",
                 spiral_xforms() + R"(<xform weight="0.5" color="0.3" linear3D="0.7" zcone="0.3"/>)"));
}

TEST_P(GuidedSums, ArePlainSumsWithBadSteps) {
    expect_unbiased(zoom_xml(10, "", spiral_xforms() + R"(<xform weight="0.5" color="0.3" linear="1e12"/>)"));
}

TEST_P(GuidedSums, ArePlainSumsInDoubleWithAnotherGenerator) {
    options.precision = Precision::float64;
    options.engine = rng::EngineKind::lfsr113;
    expect_unbiased(zoom_xml(10));
}

TEST_P(GuidedSums, ArePlainSumsWithMotionBlur) {
    std::vector<Genome> instants(5, genome_of(zoom_xml(10)));
    for (std::size_t i = 0; i < instants.size(); ++i)
        instants[i].xforms[0].affine.ox += 0.01 * static_cast<double>(i);
    // An instant may have other xforms than the rest.
    instants[1].xforms.push_back(instants[1].xforms[1]);
    instants[3].xforms[0].xaos = {2, 1, 0};
    expect_unbiased(instants);
}

// This guide starts far more secondaries than either back end has room for.
TEST_P(GuidedSums, ArePlainSumsWithAnyGuide) {
    Guide guide = Guide::unboosted();
    guide.slicings = {{}, {0, 40}, {1, 7}};
    guide.boosted.clear();
    for (u32 xform = 0; xform < 3; ++xform) {
        for (u32 slice = 0; slice < guide.slicings[xform].slices; ++slice)
            guide.boosted.push_back(BoostedBranch::of(Branch::of(xform, slice), xform == 1 ? 700 : 300, 1));
    }
    guide.boosted.back() = BoostedBranch::of(guide.boosted.back().branch, 200, 0);
    options.guide = std::make_shared<Guide>(guide);
    // Each dropping multiplies the weights. With long lives or small boosts, a few samples in a million would
    // hold enough of the light for the batches to misjudge their variance.
    life = 2;
    Genome genome = genome_of(zoom_xml(1));
    genome.game.fuse = 1;
    expect_unbiased({&genome, 1}, 1e6, 4e6);
}

// A triangle of the gasket that is 2^-n as wide gets 3^-n of its samples, in three equal corners.
TEST_P(GuidedSums, AreExactForTheGasketFarBeyondPlainSampling) {
    constexpr int depth = 24;
    const double width = std::ldexp(1.0, -depth);
    // Where x has a binary digit of 1, y has a 0.
    const Vec2<double> corner{0x924924 * width, 0x492492 * width};
    Genome genome = genome_of(flame_xml(fmt::format(R"(center="{} {}" scale="{}" estimator_radius="0")",
                                                    corner.x + width / 2, corner.y + width / 2, 64 / width)));
    // A younger walker is further from the gasket than the view is wide.
    genome.game.fuse = 40;
    const Estimate guided = estimate({&genome, 1}, Sampling::guided, 2e8);
    for (const int tile : {0, 1, 2})
        EXPECT_NEAR(guided.mean.at(4 * tile + 3) / 255 * std::pow(3, depth + 1), 1, 0.01) << tile;
    EXPECT_LT(guided.mean.at(4 * 3 + 3), 0.01 * guided.mean.at(3));
}

}  // namespace
}  // namespace flambeau::test
