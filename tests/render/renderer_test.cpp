#include <fmt/format.h>

#include "base/error.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

class Rendering : public OnEachBackend {};
ON_EACH_BACKEND(Rendering);

TEST_P(Rendering, RepeatsByteForByteOnAnyThreadCount) {
    // With few samples for each bin, the CPU's threads share layers of the histogram.
    for (const auto& [quality, xaos] : {std::pair{"400", ""}, {"400", R"(chaos="0.5 2")"}, {"40", ""}}) {
        const Genome genome =
            genome_of(swirl_xml(fmt::format(R"(supersample="2" quality="{}")", quality), swirl_xforms(xaos)));
        options.threads = 1;
        const Image first = draw(genome, {16, true});
        for (const int threads : {2, 7, 23}) {
            options.threads = threads;
            EXPECT_EQ(draw(genome, {16, true}), first);
        }
    }
}

TEST_P(Rendering, PlainPlottingDrawsThePictureAndNoPlottingNothing) {
    const Genome genome = genome_of(swirl_xml());
    const Image first = draw(genome);
    options.seed = 1;
    const Image second = draw(genome);
    options.seed = 2;
    options.plotting = Plotting::plain;
    EXPECT_TRUE(agrees(draw(genome), first, second));
    options.plotting = Plotting::off;
    EXPECT_THAT(draw(genome).bytes, testing::Each(0));
}

TEST_P(Rendering, SeedZeroIsLikeAnyOther) {
    std::vector<Image> images;
    for (const u64 seed : {0ULL, 1ULL, ~0ULL}) {
        options.seed = seed;
        images.push_back(draw(genome_of(swirl_xml())));
    }
    EXPECT_NE(images[0], images[1]);
    EXPECT_TRUE(agrees(images[0], images[1], images[2]));
}

TEST_P(Rendering, APictureDoesNotDependOnThoseBeforeIt) {
    const Genome genome = genome_of(flame_xml(""));
    Renderer renderer(options);
    renderer.render(genome_of(swirl_xml(R"(supersample="2")")));
    EXPECT_EQ(renderer.render(genome), draw(genome));
}

TEST_P(Rendering, CountsOnlyWhatFlam3Counts) {
    Renderer renderer(options);
    renderer.render(genome_of(flame_xml(R"(size="100 100" quality="7" zoom="-1")")));
    EXPECT_EQ(renderer.tally().iterations, 17500U);
    EXPECT_EQ(renderer.tally().landed, 17500U);
    // Every step is bad, and the fifth in a row is plotted.
    renderer.render(genome_of(flame_xml(R"(size="100 100" scale="20" quality="3")",
                                        R"(<xform weight="1" linear="1e20" coefs="0 0 0 0 1 1"/>)")));
    EXPECT_EQ(renderer.tally().iterations, 30000U);
    EXPECT_EQ(renderer.tally().landed, 30000U);
    EXPECT_NEAR(static_cast<double>(renderer.tally().reseeded), 5 * 30045, 15);
}

// One bin takes every sample, which is past where a float or a 32-bit sum would stop counting.
TEST_P(Rendering, AHotPixelIsSummedExactly) {
    const Genome genome = genome_of(flame_xml(
        R"(size="1 1" center="0 0" scale="1" quality="4e7" estimator_radius="0" filter="0" gamma="1" brightness="1")",
        R"(<xform weight="1" linear="0"/><color index="0" rgb="255 128 3"/>)"));
    options.thinning = false;
    const Image image = draw(genome, {16, false});
    const double white = 268 * std::log(2.0);
    EXPECT_NEAR(level_at(image, 0, 0, 0), white, 0.005);
    EXPECT_NEAR(level_at(image, 0, 0, 1), white * 128 / 255, 0.005);
    EXPECT_NEAR(level_at(image, 0, 0, 2), white * 3 / 255, 0.005);
}

TEST_P(Rendering, IsProgressiveAndKeepsItsSamplesWhenTheToneChanges) {
    Genome genome = genome_of(swirl_xml());
    Renderer renderer(options);
    renderer.start(genome);
    renderer.add_samples(genome.iterations() / 2);
    const Image early = renderer.develop(genome.tone);
    EXPECT_EQ(renderer.develop(genome.tone), early);
    renderer.add_samples(genome.iterations() / 2);
    genome.tone.gamma = 2;
    const Image first = draw(genome);
    options.seed = 1;
    EXPECT_TRUE(agrees(renderer.develop(genome.tone), first, draw(genome)));
}

TEST_P(Rendering, ForTheScreenGivesTheSamePictureAtAnyTone) {
    const Genome genome = genome_of(swirl_xml());
    Renderer renderer(options);
    renderer.start(genome);
    for (const double brightness : {4.0, 0.0, 9.0, 2.0}) {
        if (brightness != 9) renderer.add_samples(1e5);
        const Tone tone{.brightness = brightness};
        std::vector<u8> screen(std::size_t{4} * 128 * 96);
        renderer.develop_for_screen({.brightness = 1}, screen.data());
        renderer.retone_for_screen(tone, screen.data());
        const Image image = renderer.develop(tone);
        for (std::size_t i = 0; i < image.bytes.size(); ++i)
            ASSERT_NEAR(screen[i / 3 * 4 + i % 3], image.bytes[i], 1);
    }
}

TEST_P(Rendering, CanBeCancelledAndStillDeveloped) {
    const Genome genome = genome_of(flame_xml(""));
    Renderer renderer(options);
    renderer.start(genome);
    EXPECT_THROW(renderer.add_samples(1e14, [](double done) { return done == 0; }), Cancelled);
    EXPECT_GT(renderer.tally().iterations, 0U);
    Genome fine = genome;
    fine.quality = 2000;
    EXPECT_LT(distance(renderer.develop(genome.tone), draw(fine), 8), 1);
}

TEST_P(Rendering, ACancelledPassIsNotDevelopedAsIfItWereAll) {
    const Genome genome = genome_of(flame_xml(R"(passes="4")"));
    Renderer renderer(options);
    EXPECT_THROW(renderer.render(genome, {}, [](double done) { return done < 0.6; }), Cancelled);
    EXPECT_THAT(error_of([&] { renderer.develop(genome.tone); }), HasSubstr("has not been started"));
}

TEST_P(Rendering, SharesSamplesAmongInstants) {
    const std::string left = R"(<xform weight="1" blur="0.3" post="1 0 0 1 -0.5 0"/>)";
    const std::string right = R"(<xform weight="1" color="0" square="0.5" post="1 0 0 1 0.7 0"/>)";
    std::vector<Genome> instants;
    instants.reserve(150);
    for (int i = 0; i < 150; ++i) instants.push_back(genome_of(swirl_xml("", i % 2 == 0 ? left : right)));
    Renderer renderer(options);
    renderer.start(instants);
    renderer.add_samples(instants[0].iterations());
    const Genome mixed = genome_of(swirl_xml("", left + right));
    const Image first = draw(mixed);
    options.seed = 1;
    EXPECT_TRUE(agrees(renderer.develop(mixed.tone), first, draw(mixed)));
}

TEST_P(Rendering, ExplainsAnEmptyPicture) {
    const auto explain = [&](const std::string& xml) {
        Renderer renderer(options);
        renderer.render(genome_of(xml));
        return explain_emptiness(genome_of(xml), renderer.tally());
    };
    EXPECT_EQ(explain(flame_xml("")), "");
    EXPECT_THAT(explain(flame_xml(R"(center="50 0")")),
                AllOf(HasSubstr("outside the view"), HasSubstr("only 0 of")));
    EXPECT_THAT(explain(flame_xml("", R"(<xform weight="1" linear="3"/>)")),
                AllOf(HasSubstr("diverges"), HasSubstr("landed")));
    EXPECT_THAT(explain(flame_xml("", R"(<xform weight="1" blur="1" opacity="0"/>)")), HasSubstr("opacity"));
}

TEST_P(Rendering, RefusesWhatItCannotDoBeforeIterating) {
    Renderer renderer(options);
    EXPECT_THAT(error_of([&] { renderer.add_samples(1); }), HasSubstr("not been started"));
    EXPECT_THAT(error_of([&] { renderer.start(Genome{}); }), HasSubstr("no xform has weight"));
    EXPECT_THAT(error_of([&] { renderer.start(genome_of(flame_xml(R"(size="65536 65536")"))); }),
                HasSubstr("not enough memory"));
    EXPECT_THAT(error_of([&] { renderer.start(genome_of(flame_xml(R"(size="65536 65000")"))); }),
                HasSubstr("GB free"));
    EXPECT_EQ(renderer.render(genome_of(flame_xml(R"(size="65536 1" quality="1")"))).width, 65536);
}

TEST_P(Rendering, RetriesABadStepFromTheRowOfTheLastGoodStep) {
    // The second xform always fails, and only its own row leads to the third, which is the only one that
    // plots.
    const Genome genome = genome_of(swirl_xml("", R"(
        <xform weight="1" linear="1" coefs="0.5 0 0 0.5 0 0" opacity="0" chaos="500 1 0"/>
        <xform weight="1" linear="1" coefs="1 0 0 1 1e11 0" opacity="0" chaos="0 0 1"/>
        <xform weight="0.001" linear="1" coefs="0 0 0 0 0 0" chaos="1 0 0"/>)"));
    options.seed = 1;
    Renderer renderer(options);
    renderer.start(genome);
    renderer.add_samples(2e6);
    EXPECT_NEAR(renderer.tally().reseeded, 2e6 / 500, 500);
    EXPECT_EQ(renderer.tally().landed, 0);
}

// Every retry puts a walker out of step with those around it.
TEST_P(Rendering, KeepsToXaosThatAlternatesThroughManyBadSteps) {
    const Genome genome = genome_of(swirl_xml("", R"(
        <xform weight="1" linear="1" coefs="0 0 0 0 0.5 0" chaos="0 1 1"/>
        <xform weight="9" linear="1" coefs="0.5 0 0 0.5 0 0" opacity="0" chaos="1 0 0"/>
        <xform weight="1" linear="1" coefs="1 0 0 1 1e11 0" opacity="0" chaos="0 1 0"/>)"));
    options.thinning = false;
    Renderer renderer(options);
    renderer.start(genome);
    renderer.add_samples(2e7);
    EXPECT_NEAR(renderer.tally().landed, 1e7, 2e3);
    EXPECT_NEAR(renderer.tally().reseeded, 1e7 / 9, 1e4);
}

// Enough samples to fill the card, so that blocks are full, launches are many and most samples are thinned.
TEST(GpuThinning, DrawsTheSamePictureWithLittleMoreNoise) {
    SKIP_WITHOUT_GPU();
    for (const char* const xaos : {"", R"(chaos="0.5 2")"}) {
        Genome genome = genome_of(swirl_xml(R"(quality="5000")", swirl_xforms(xaos)));
        genome.camera.resize(1024, 768);
        const auto draw = [&](u64 seed, bool thinning) {
            return Renderer({.backend = BackendKind::cuda, .seed = seed, .thinning = thinning})
                .render(genome, {16, false});
        };
        const Image plain = draw(1, false);
        const Image other = draw(2, false);
        const Image thinned = draw(3, true);
        EXPECT_NE(thinned, draw(3, false));
        EXPECT_EQ(thinned, draw(3, true));
        EXPECT_LT(distance(thinned, draw(4, true)), 1.1 * distance(plain, other));
        EXPECT_LT(distance(thinned, plain, 32), 1.2 * distance(plain, other, 32));
    }
}

}  // namespace
}  // namespace flambeau::test
