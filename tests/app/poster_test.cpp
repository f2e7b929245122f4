#include "render/jobs/long_render.h"
#include "render/jobs/saved_samples.h"
#include "tests/app/shell.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

// The rows that touch a join.
Image joins_of(const Image& image, int bands) {
    Image joins{image.width, 2 * (bands - 1), image.format, {}};
    for (int band = 1; band < bands; ++band) {
        const u8* const above =
            &image.bytes[(Band::of(band, bands, image.height).first - 1) * image.row_bytes()];
        joins.bytes.insert(joins.bytes.end(), above, above + 2 * image.row_bytes());
    }
    return joins;
}

class InParts : public OnEachBackend {
protected:
    // Room for about a fifth of the picture.
    jobs::Poster poster_for(const Genome& genome, PixelFormat format, Renderer& renderer) const {
        const BandRenderer free(renderer, genome, format, {});
        const Memory fifth = free.memory_for(5);
        return {folder / "a.png", {options, format}, std::max(fifth.host, fifth.card)};
    }

    void expect_like_one_piece(const Genome& genome, PixelFormat format, int bands) {
        EXPECT_GE(bands, 4);
        const Image found = read_image(folder / "a.png", format);
        options.seed = 1;
        const Image first = draw(genome, format);
        options.seed = 2;
        const Image second = draw(genome, format);
        EXPECT_TRUE(agrees(found, first, second));
        EXPECT_TRUE(agrees(joins_of(found, bands), joins_of(first, bands), joins_of(second, bands)))
            << "joins";
        EXPECT_EQ(genome_of(read_provenance(folder / "a.png").value_or(Provenance{}).genome), genome);
    }

    static bool go_on(double /*done*/) { return true; }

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
        Renderer renderer(options);
        const jobs::Poster poster = poster_for(genome, format, renderer);
        BandRenderer bands = poster.renderer_for(genome, renderer);
        draw_in_bands(poster, jobs::LongRender::endless, bands, go_on);
        expect_like_one_piece(genome, format, bands.bands());
    }
}

TEST_P(InParts, ACheckpointHasNoSeamsHoweverItIsDeveloped) {
    Genome genome = genome_of(swirl_xml(R"(rotate="33" supersample="2" quality="20")"));
    genome.camera.resize(160, 200);
    Renderer renderer(options);
    jobs::Poster poster = poster_for(genome, {}, renderer);
    BandRenderer bands = poster.renderer_for(genome, renderer);
    jobs::fill_checkpoint({folder / "saved"}, bands, [](const jobs::CheckpointIndex& /*index*/) {}, go_on);
    jobs::Parts parts;
    parts.emplace_back(folder / "saved");
    develop_parts(parts, poster, bands, go_on);
    expect_like_one_piece(genome, {}, bands.bands());

    const Image in_parts = read_image(folder / "a.png");
    poster.memory = no_limit;
    BandRenderer whole = poster.renderer_for(genome, renderer);
    develop_parts(parts, poster, whole, go_on);
    EXPECT_LT(distance(read_image(folder / "a.png"), in_parts), 0.05);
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
