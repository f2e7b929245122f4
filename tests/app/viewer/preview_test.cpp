#include "app/viewer/model/preview_renderer.h"
#include "app/viewer/model/variation_edits.h"
#include "base/error.h"
#include "base/stopwatch.h"
#include "tests/render/guided_cases.h"
#include "tests/render/precision_cases.h"

namespace flambeau::test {
namespace {

using namespace viewer;

class Previews : public OnEachBackend {
protected:
    void SetUp() override {
        OnEachBackend::SetUp();
        previews = std::make_unique<PreviewRenderer>(options, [] {});
    }

    Preview wait_for(u64 request, bool is_finished) const {
        for (const Stopwatch watch; watch.seconds() < 60;
             std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
            if (const std::string error = previews->channel.take_error(); !error.empty()) throw Error(error);
            std::optional<Preview> preview = previews->channel.take_preview();
            if (preview && preview->request == request && (preview->is_finished || !is_finished))
                return *preview;
        }
        throw Error("no picture came");
    }

    static Image image_of(const Preview& preview) {
        std::vector<u8> bytes = preview.pixels->on_host;
#if FLAMBEAU_CUDA
        if (preview.pixels->card >= 0) bytes = preview.pixels->on_card.download();
#endif
        std::size_t index = 0;
        std::erase_if(bytes, [&](u8 /*level*/) { return ++index % 4 == 0; });
        return {preview.camera.size[0], preview.camera.size[1], {}, bytes};
    }

    testing::AssertionResult ends_as(const Genome& genome) {
        const Image found = image_of(wait_for(previews->channel.show(genome), true));
        options.seed = 1;
        const Image first = draw(genome);
        options.seed = 2;
        return agrees(found, first, draw(genome));
    }

    std::unique_ptr<PreviewRenderer> previews;
};
ON_EACH_BACKEND(Previews);

TEST_P(Previews, EndsWithTheFinalRenderAndKeepsItsSamplesForANewTone) {
    Genome genome = genome_of(swirl_xml(R"(supersample="2")"));
    genome.camera.resize(400, 300);
    EXPECT_TRUE(ends_as(genome));
    genome.tone.brightness = 1;
    const Preview first = wait_for(previews->channel.show(genome), false);
    EXPECT_TRUE(first.is_finished);
    EXPECT_NEAR(first.quality, 60, 0.5);
    EXPECT_LT(distance(image_of(first), draw(genome), 8), 1);
}

TEST_P(Previews, SurvivesEveryVariationComingAndGoing) {
    const Genome plain = genome_of(swirl_xml(R"(quality="1e6")"));
    for (const VariationInfo& info : variation_catalog()) {
        Genome genome = plain;
        add_variation(genome.xforms[info.id % 3], VariationUse::showy(info, 0.3));
        EXPECT_GT(wait_for(previews->channel.show(genome), false).quality, 0) << info.name;
        previews->channel.show(plain);
    }
    EXPECT_TRUE(ends_as(genome_of(swirl_xml())));
}

TEST_P(Previews, EndsInDoubleWhereThePilotAsksForIt) {
    Genome genome = genome_of(precision_flame(6));
    for (const int supersample : {1, 2}) {
        genome.supersample = supersample;
        EXPECT_TRUE(ends_as(genome));
        EXPECT_TRUE(ends_as(genome_of(swirl_xml())));
    }
}

TEST_P(Previews, GuidesAZoomWithoutAWarningAndKeepsTheGuideForTheNextView) {
    const Genome genome = genome_of(hazy_zoom_xml(1000, R"(quality="8000")"));
    const u64 request = previews->channel.show(genome);
    Preview preview;
    do {
        preview = wait_for(request, false);
        EXPECT_EQ(preview.warning, "");
    } while (!preview.is_finished);
    EXPECT_TRUE(preview.is_guided);
    EXPECT_LT(distance(image_of(preview), draw(genome), 16), 1);

    const Preview closer =
        wait_for(previews->channel.show(genome_of(hazy_zoom_xml(1500, R"(quality="2000")"))), false);
    EXPECT_TRUE(closer.is_draft && closer.is_guided);
    EXPECT_FALSE(wait_for(previews->channel.show(genome_of(zoom_xml(1))), true).is_guided);
    EXPECT_THAT(wait_for(previews->channel.show(genome_of(flame_xml(R"(center="50 0")"))), true).warning,
                HasSubstr("outside the view"));
}

TEST_P(Previews, PlaysAtFullBrightnessThroughAGaussianShutter) {
    const Genome genome =
        genome_of(swirl_xml(R"(quality="5" temporal_samples="5" temporal_filter_type="gaussian")"));
    const Shot shot = shoot(keyframe_timeline({genome}), 0);
    const u64 request = previews->channel.play([shot](int /*instants*/) { return Shot(shot); }, 60);
    EXPECT_LT(distance(image_of(wait_for(request, false)), Renderer(options).render(shot), 8), 1);
}

TEST_P(Previews, ReportsAFailureAndGoesOn) {
    Genome genome = genome_of(swirl_xml());
    genome.tone.gamma = -1;
    EXPECT_THAT(error_of([&] { wait_for(previews->channel.show(genome), false); }), HasSubstr("gamma"));
    EXPECT_TRUE(ends_as(genome_of(swirl_xml())));
}

TEST_P(Previews, PlaysWithLessThanWasAskedForRatherThanStopping) {
    Genome genome = genome_of(swirl_xml(R"(quality="1e9")"));
    const u64 request =
        previews->channel.play([genome](int /*instants*/) { return Shot{genome, {genome}}; }, 60);
    for (int frame = 0; frame < 10; ++frame) EXPECT_LT(wait_for(request, false).quality, 1e7);
}

}  // namespace
}  // namespace flambeau::test
