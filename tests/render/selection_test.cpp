#include "render/analysis/selection.h"

#include "genome/breeding/breed.h"
#include "render/framing.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

TEST(Framing, FitsTheFlameHoweverTheCameraIsTurnedOrZoomed) {
    Genome genome = genome_of(flame_xml(R"(size="100 400" center="9 9" zoom="2" rotate="90")",
                                        gasket_xforms + R"(<finalxform linear="1" coefs="4 0 0 1 0 0"/>)"));
    ASSERT_EQ(fit_view(genome), Extent::fitted);
    EXPECT_NEAR(genome.camera.center[0], 2, 0.1);
    EXPECT_NEAR(genome.camera.center[1], 0.5, 0.03);
    EXPECT_NEAR(genome.camera.pixels_per_unit(), 95, 4);
}

TEST(Selection, RejectsEachFlawAndGivesUpAfterItsTries) {
    for (const auto& [xforms, flaw] :
         {std::pair{R"(<xform weight="1" linear="1" coefs="2 0 0 2 1 0"/>)", "7 diverging"},
          {R"(<xform weight="1" linear="1" coefs="0.5 0 0 0.5 1 0"/>)", "7 point-like"},
          {R"(<xform weight="1" linear="0"/><xform weight="1" post="1 0 0 1 1 1"/>)", "7 point-like"},
          {R"(<xform weight="1" blur="1" opacity="0"/>)", "7 blank"}}) {
        const Genome genome = genome_of(flame_xml("", xforms));
        EXPECT_THAT(
            error_of([&] { select_flame([&](u64 /*seed*/) { return Genome(genome); }, 0, {.tries = 7}); }),
            HasSubstr(flaw));
    }
}

TEST(Selection, ItsFlamesAreInViewAndNeitherDarkNorWashedOut) {
    for (u64 seed = 0; seed < 12; ++seed) {
        Genome genome =
            select_flame([](u64 own) { return random_genome({}, own); }, seed, {.is_choosy = true});
        genome.camera.resize(96, 54);
        genome.quality = 50;
        Renderer renderer({.backend = BackendKind::cpu});
        const Image image = renderer.render(genome);
        EXPECT_GT(renderer.tally().landed, renderer.tally().iterations * 0.7) << seed;
        EXPECT_GT(std::ranges::count_if(image.bytes, [](u8 level) { return level > 60; }),
                  std::ssize(image.bytes) / 50)
            << seed;
        EXPECT_LT(std::ranges::count(image.bytes, 255), std::ssize(image.bytes) / 10) << seed;
    }
}

}  // namespace
}  // namespace flambeau::test
