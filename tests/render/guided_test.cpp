#include "render/develop/weighted_histogram.h"
#include "render/pilots.h"
#include "render/program/guide.h"
#include "tests/render/guided_cases.h"

namespace flambeau::test {
namespace {

class Guiding : public OnEachBackend {
protected:
    struct Pair {
        Image first, second;
        Plan plan;

        double noise() const { return distance(first, second) / std::sqrt(2); }
    };

    Pair draw_twice(const Genome& genome) const {
        Renderer renderer(piloted(genome, {&genome, 1}, options));
        Image first = renderer.render(genome, {16});
        renderer.set_seed(options.seed + 1);
        Image second = renderer.render(genome, {16});
        return {std::move(first), std::move(second), renderer.choices()};
    }
};
ON_EACH_BACKEND(Guiding);

TEST_P(Guiding, RepeatsByteForByteOnAnyThreadCountAndPace) {
    const Genome genome = genome_of(zoom_xml(300));
    options.sampling = Sampling::guided;
    options.threads = 1;
    const Image first = draw(genome, {16, true});
    options.threads = 5;
    options.progress_seconds = 1e-4;
    EXPECT_EQ(Renderer(options).render(genome, {16, true}, [](double /*done*/) { return true; }), first);
}

TEST_P(Guiding, IsExposedAsPlainSamplingAndIsCleaner) {
    for (const std::string attributes :
         {R"(estimator_radius="0" quality="1500")",
          R"(estimator_radius="0" quality="1500" supersample="2" passes="2")"}) {
        Genome genome = genome_of(zoom_xml(30, attributes));
        options.sampling = Sampling::guided;
        const Pair guided = draw_twice(genome);
        options.sampling = Sampling::plain;
        EXPECT_LT(3 * guided.noise(), draw_twice(genome).noise());
        genome.quality *= 60;
        const Pair plain = draw_twice(genome);
        EXPECT_LT(distance(guided.first, plain.first, 8), 1);
    }
}

TEST_P(Guiding, EstimatesDensityByTheSamplesThatABinHas) {
    // By their weight, these bins would have under one sample each, and would get the widest blur.
    options.sampling = Sampling::guided;
    Genome genome = genome_of(zoom_xml(3000, R"(quality="2000" estimator_radius="9" estimator_curve="0.6")"));
    const Image estimated = draw(genome);
    genome.estimator.radius = 0;
    const Image sharp = draw(genome);
    genome.estimator = {9, 8.9, 0.6};
    EXPECT_LT(3 * distance(estimated, sharp), distance(draw(genome), sharp));
}

TEST_P(Guiding, NeedsFewOfTheIterationsThatAZoomAttributeAdds) {
    const Genome genome = genome_of(hazy_zoom_xml(1, R"(zoom="11" quality="1" estimator_radius="0")"));
    Renderer renderer(options);
    const Image found = renderer.render(genome);
    EXPECT_NEAR(static_cast<double>(renderer.tally().iterations) / genome.iterations(), 1, 0.01);
    const Genome scaled = genome_of(hazy_zoom_xml(2048, R"(quality="4000" estimator_radius="0")"));
    EXPECT_LT(distance(found, draw(scaled), 8), 1);
}

TEST_P(Guiding, GoesFurtherInSinglePrecisionWithoutAGrid) {
    // A bin is twelve of a float's steps wide.
    const Genome genome = genome_of(zoom_xml(0x1p23 / 12 / 20, R"(quality="3000" estimator_radius="0")"));
    const Pair single = draw_twice(genome);
    EXPECT_TRUE(single.plan.is_guided);
    EXPECT_EQ(single.plan.precision, Precision::float32);
    options.precision = Precision::float64;
    const Pair exact = draw_twice(genome);
    EXPECT_LT(distance(single.first, exact.first), 1.5 * std::hypot(single.noise(), exact.noise()) + 0.5);
}

TEST_P(Guiding, ReachesTheNoiseThatIsAskedFor) {
    for (const auto& [xml, noise] : {std::pair{swirl_xml(), 1.5},
                                     {swirl_xml(R"(estimator_radius="0")"), 4.0},
                                     {hazy_zoom_xml(1000, R"(estimator_radius="0")"), 4.0}}) {
        options.noise = noise;
        const Pair pair = draw_twice(genome_of(xml));
        EXPECT_NEAR(pair.noise() / noise, 1, 0.25) << xml;
        EXPECT_EQ(pair.plan.noise, noise);
    }
}

RenderOptions choices_for(const std::string& xml, Sampling sampling = Sampling::automatic) {
    const Genome genome = genome_of(xml);
    return piloted(genome, {&genome, 1}, {.sampling = sampling});
}

TEST(Pilots, GuideOnlyWhereThatPays) {
    EXPECT_FALSE(choices_for(zoom_xml(1000)).guide->is_plain());
    EXPECT_TRUE(choices_for(zoom_xml(1)).guide->is_plain());
    EXPECT_TRUE(choices_for(zoom_xml(300, R"(quality="1")")).guide->is_plain());
    // A plain picture of this one would be black.
    EXPECT_FALSE(choices_for(zoom_xml(1e6, R"(quality="1")")).guide->is_plain());
    EXPECT_TRUE(choices_for(zoom_xml(1000), Sampling::plain).guide->is_plain());
    EXPECT_FALSE(choices_for(zoom_xml(1), Sampling::guided).guide->is_plain());
    // Nothing before a final blur can steer it.
    EXPECT_TRUE(choices_for(zoom_xml(100, R"(quality="1e6")", spiral_xforms() + R"(<finalxform blur="1"/>)"))
                    .guide->is_plain());
}

TEST(Pilots, LeaveAnEmptyViewAndAVariationWithMemoryPlain) {
    for (const std::string& xml :
         {flame_xml(R"(center="50 0")"), flame_xml(R"(center="0.7 0.7" scale="1e4")"),
          flame_xml("", R"(<xform weight="1" blur="1" opacity="0"/>)"),
          zoom_xml(100, "", spiral_xforms(R"(hexaplay3D="0.1")"))})
        EXPECT_TRUE(choices_for(xml, Sampling::guided).guide->is_plain()) << xml;
}

TEST(Pilots, ChooseThePrecisionByTheZoomAndTheSampling) {
    EXPECT_EQ(choices_for(zoom_xml(3e4)).precision, Precision::float32);
    EXPECT_EQ(choices_for(zoom_xml(3e4), Sampling::plain).precision, Precision::float64);
    EXPECT_EQ(choices_for(zoom_xml(3e5)).precision, Precision::float64);
    EXPECT_EQ(explain_grid(genome_of(zoom_xml(1e13))), "");
    EXPECT_THAT(explain_grid(genome_of(zoom_xml(1e14))), HasSubstr("beyond double precision"));
}

TEST(Pilots, GoOnFromAnEarlierGuideInFewerSteps) {
    const RenderOptions wider = choices_for(zoom_xml(1e4));
    const Genome genome = genome_of(zoom_xml(2e4));
    const auto polls_after = [&](const Guide* earlier) {
        int polls = 0;
        EXPECT_FALSE(
            piloted(genome, {&genome, 1}, {.threads = 1, .precision = Precision::float32}, earlier, [&] {
                ++polls;
            }).guide->is_plain());
        return polls;
    };
    EXPECT_LT(polls_after(wider.guide.get()), 0.7 * polls_after(nullptr));
}

// A grey histogram of 5 x 5 bins.
class WeightedBins : public testing::Test {
protected:
    static constexpr u64 middle = 12;

    void add(u64 bin, u64 count, double weight, u64 red = 100) {
        const auto whole = static_cast<u64>(weight * typical_weight);
        for (int c = 0; c < 4; ++c)
            wide_.at(bin).channels[c] += count * whole * std::array<u64, 4>{red, 100, 100, 255}.at(c);
        squares_.at(bin) += count * whole * whole;
    }

    void fill(u64 count, double weight) {
        for (u64 bin = 0; bin < wide_.size(); ++bin) add(bin, count, weight);
    }

    WeightedHistogram bins() { return {{packed_.data(), wide_.data(), squares_.data(), 5, 5}}; }

private:
    std::array<u64, 25> packed_{}, squares_{};
    std::array<Bin, 25> wide_{};
};

TEST_F(WeightedBins, CountSamplesWhateverTheirWeight) {
    fill(40, 1.0 / 8);
    EXPECT_EQ(bins().hits(middle), 40U * 255);
    EXPECT_FLOAT_EQ(bins().sums(middle).alpha, 5 * 255);
}

TEST_F(WeightedBins, LeaveOutAFireflyAndItsColour) {
    fill(100, 1);
    add(middle, 1, 2000, 255);
    const Light kept = bins().sums(middle);
    EXPECT_NEAR(kept.alpha / 255, 100, 2);
    EXPECT_NEAR(kept.red / kept.green, 1, 0.1);
    EXPECT_GT(bins().hits(middle), 20U * 255);
    EXPECT_FLOAT_EQ(bins().sums(middle + 1).alpha, 100 * 255);
}

TEST_F(WeightedBins, KeepALoneSampleABrightPointAndHeavySamplesThatAreCommon) {
    add(0, 1, 4);
    EXPECT_FLOAT_EQ(bins().sums(0).alpha, 4 * 255);
    add(middle, 1'000'000, 1);
    EXPECT_NEAR(bins().sums(middle).alpha / 255e6, 1, 0.001);
    fill(1, 2000);
    EXPECT_FLOAT_EQ(bins().sums(24).alpha, 2000 * 255);
}

}  // namespace
}  // namespace flambeau::test
