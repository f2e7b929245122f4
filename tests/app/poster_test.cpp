#include "render/jobs/checkpoint.h"
#include "render/jobs/still.h"
#include "tests/app/shell.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

// The rows that touch a join.
Image joins_of(const Image& image, int parts) {
    Image joins{image.width, 2 * (parts - 1), image.format, {}};
    for (int part = 1; part < parts; ++part) {
        const u8* const above =
            &image.bytes[(Part::of(part, parts, image.height).first - 1) * image.row_bytes()];
        joins.bytes.insert(joins.bytes.end(), above, above + 2 * image.row_bytes());
    }
    return joins;
}

class InParts : public OnEachBackend {
protected:
    // The still has room for about a fifth of the picture.
    jobs::Still poster_of(const Genome& genome, PixelFormat format = {}) const {
        const Pipeline pipeline(options);
        Partition free(ShotView::of(genome), options, format);
        free.fit(pipeline.backend(), {});
        const Memory fifth = free.memory_for(5);
        return {genome, {folder / "a.png", format}, std::max(fifth.host, fifth.card)};
    }

    // Returns the number of parts in which the picture was developed.
    int render(const jobs::Still& still) const {
        int parts = 0;
        jobs::StillRenderer(options).render(still,
                                            {.on_drawing = [&](const auto& sizes) { parts = sizes.count; }});
        return parts;
    }

    void expect_like_one_piece(const Genome& genome, PixelFormat format, int parts) {
        EXPECT_GE(parts, 4);
        const Image found = read_image(folder / "a.png", format);
        options.seed = 1;
        const Image first = draw(genome, format);
        options.seed = 2;
        const Image second = draw(genome, format);
        EXPECT_TRUE(agrees(found, first, second));
        EXPECT_TRUE(agrees(joins_of(found, parts), joins_of(first, parts), joins_of(second, parts)))
            << "joins";
        EXPECT_EQ(genome_of(read_provenance(folder / "a.png").value_or(Provenance{}).genome), genome);
    }

    TemporaryFolder folder;
};

TEST_P(InParts, APictureHasNoSeams) {
    for (const auto& [attributes, format] :
         {std::pair{R"(rotate="33" supersample="2" filter="1.5")", PixelFormat{16, true}},
          {R"(estimator_radius="0" supersample="3" filter_shape="lanczos3" filter="2")", {}},
          {R"(bilateral_radius="2" passes="2")", {}},
          {R"(cam_pitch="0.7" cam_perspective="0.2" cam_dof="0.5" blur_curve="1")", {}}}) {
        SCOPED_TRACE(attributes);
        Genome genome = genome_of(swirl_xml(std::string(attributes) + R"( quality="20")"));
        genome.camera.resize(160, 200);
        genome.camera.scale *= 2;
        options.seed = 0;
        expect_like_one_piece(genome, format, render(poster_of(genome, format)));
    }
}

TEST_P(InParts, ACheckpointHasNoSeamsHoweverItIsDeveloped) {
    Genome genome = genome_of(swirl_xml(R"(rotate="33" supersample="2" quality="20")"));
    genome.camera.resize(160, 200);
    jobs::Still poster = poster_of(genome);
    poster.checkpoint = folder / "saved";
    expect_like_one_piece(genome, {}, render(poster));

    const Image in_parts = read_image(folder / "a.png");
    poster.memory = no_limit;
    options.seed = 0;
    EXPECT_EQ(render(poster), 1);
    EXPECT_LT(distance(read_image(folder / "a.png"), in_parts), 0.05);
}

TEST_P(InParts, ATimeLimitGivesNoneMoreSamplesThanTheFirst) {
    Genome genome = genome_of(swirl_xml(R"(rotate="33" quality="1e7")"));
    genome.camera.resize(160, 200);
    for (const double seconds : {0.0, 0.1, 1.0}) {
        jobs::Still poster = poster_of(genome);
        poster.time_limit = seconds;
        poster.checkpoint = folder / fmt::format("saved-{}", seconds);
        EXPECT_GE(render(poster), 4);
        const std::vector<jobs::SavedHistogram> parts =
            jobs::Checkpoint(poster.checkpoint).index().histograms;
        EXPECT_GT(parts[0].iterations, 0U);
        // A busy machine may stop the last parts short.
        for (const jobs::SavedHistogram& part : parts)
            EXPECT_LE(part.iterations, parts[0].iterations) << seconds;
        if (seconds == 0) {
            EXPECT_THAT(parts, testing::Each(testing::Field(&SampleCounts::iterations, parts[0].iterations)));
        }
    }
}

ON_EACH_BACKEND(InParts);

TEST_F(Cli, APostersPlanIsPrintedFirst) {
    const Outcome outcome =
        run("flambeau render a.flame --backend cpu --size 900x900 --quality 1 --memory 60M");
    EXPECT_THAT(outcome.err,
                testing::ContainsRegex("^a.png: [0-9]+ parts of up to [0-9]+ rows, needing [0-9]+ MiB"));
    EXPECT_TRUE(is_whole_png(folder / "a.png"));
    expect_failure("flambeau render a.flame --memory 2X", 2, "a size such as");
}

}  // namespace
}  // namespace flambeau::test
