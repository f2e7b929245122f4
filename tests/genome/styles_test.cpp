#include "genome/breeding/styles.h"

#include <numeric>

#include "genome/breeding/styles/draft.h"
#include "genome/palettes/palette_file.h"
#include "render/analysis/selection.h"
#include "render/jobs/still.h"
#include "render/renderer.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

using breeding::FlameDraft;

// The brightest channel of each pixel of a picture that is 64 by 36.
std::vector<int> levels_of(const Genome& genome, double quality = 50) {
    const Image image = Renderer({.backend = BackendKind::cpu, .threads = 1, .sampling = Sampling::plain})
                            .render(jobs::as_thumbnail(genome, 64, 36, quality));
    std::vector<int> levels;
    for (std::size_t at = 0; at < image.bytes.size(); at += 3)
        levels.push_back(std::max({image.bytes[at], image.bytes[at + 1], image.bytes[at + 2]}));
    return levels;
}

double mean_of(const std::vector<int>& levels) {
    return std::accumulate(levels.begin(), levels.end(), 0.0) / static_cast<double>(levels.size());
}

void expect_read_back(const Genome& genome) {
    const Flame flame = FlameFile(to_xml(genome), "styled").read(0);
    EXPECT_TRUE(flame.genome == genome) << to_xml(genome);
    EXPECT_TRUE(flame.unsupported.empty() && flame.warnings.empty()) << to_xml(genome);
}

// Draws Sierpinski's triangle, with colour coordinates from 0.4 to 0.6.
void add_triangle(FlameDraft& draft, double size) {
    draft.demands.cover = 0.05;
    draft.add(1).color(0.4, 0.5).with("linear").scale(0.5);
    draft.add(1).color(0.5, 0.5).with("linear").scale(0.5).move(size, 0);
    draft.add(1).color(0.6, 0.5).with("linear").scale(0.5).move(0, size);
}

Genome flame_of(void (*compose)(FlameDraft&), u64 seed = 0, const StyleOptions& options = {}) {
    return random_flame({"test", "", compose}, {}, seed, options);
}

TEST(Styles, AreFoundByTheirNames) {
    EXPECT_GE(styles().size(), 14U);
    for (const Style& style : styles()) {
        EXPECT_EQ(&find_style(style.name), &style);
        EXPECT_THAT(std::string(style.name), testing::MatchesRegex("[a-z0-9]+(-[a-z0-9]+)*"));
        EXPECT_THAT(content_of(source_path("docs/breeding.md")),
                    HasSubstr("`" + std::string(style.name) + "` | " + std::string(style.description)));
    }
    EXPECT_THAT([] { find_style("nosuch"); },
                testing::ThrowsMessage<Error>(AllOf(HasSubstr("nosuch"), HasSubstr("gnarl, plastic"))));
}

TEST(Styles, RepeatDifferAndAreReadBackAsTheyWere) {
    for (const Style& style : styles()) {
        SCOPED_TRACE(style.name);
        std::vector<Xform> last;
        for (u64 seed = 0; seed < 30; ++seed) {
            Breeding breeding;
            breeding.symmetry = seed % 5 == 0 ? -3 : 0;
            const Genome genome = styled_genome(style, breeding, seed).genome;
            ASSERT_TRUE(genome == styled_genome(style, breeding, seed).genome);
            ASSERT_TRUE(genome.xforms != last);
            last = genome.xforms;
            expect_read_back(genome);
        }
    }
}

TEST(Styles, GiveFlamesThatAreNeitherDarkNorBlownOut) {
    for (const Style& style : styles()) {
        SCOPED_TRACE(style.name);
        const Genome genome = random_flame(style, {}, 1);
        EXPECT_EQ(genome.name, style.name);
        expect_read_back(genome);
        std::vector<int> levels = levels_of(genome);
        std::ranges::sort(levels);
        EXPECT_GT(levels[levels.size() * 90 / 100], 40);
        EXPECT_GT(levels[levels.size() * 99 / 100], 120);
        EXPECT_LT(levels[levels.size() * 90 / 100], 255);
    }
}

TEST(Styles, TheSeedDecidesTheFinishedFlame) {
    const Style& style = find_style("gnarl");
    EXPECT_TRUE(random_flame(style, {}, 2) == random_flame(style, {}, 2));
    EXPECT_FALSE(random_flame(style, {}, 2) == random_flame(style, {}, 3));
}

TEST(Styles, AFlameOfAnySizeIsFramedAndExposedAlike) {
    const double small = mean_of(levels_of(flame_of([](FlameDraft& draft) { add_triangle(draft, 0.1); })));
    const double large = mean_of(levels_of(flame_of([](FlameDraft& draft) { add_triangle(draft, 5); })));
    EXPECT_GT(small, 10);
    EXPECT_NEAR(large / small, 1, 0.25);
}

TEST(Styles, AGivenViewFillsTheShorterSide) {
    const auto compose = [](FlameDraft& draft) {
        add_triangle(draft, 1);
        draft.show(2);
    };
    EXPECT_EQ(flame_of(compose, 0, {2, [](Genome& genome) { genome.resize(400, 900); }}).camera.scale, 100);
}

TEST(Styles, ABuiltInPaletteIsSpreadOverThePictureAndAGivenOneStays) {
    const Style style{"test", "", [](FlameDraft& draft) { add_triangle(draft, 1); }};
    const Palette ramp = built_in_palettes().front().colors;
    const Palette spread =
        random_flame(style, {}, 0, {500, [&](Genome& genome) { genome.palette = ramp; }}).palette;
    // The fifth of the entries that the flame uses holds more than half of the colours.
    EXPECT_LT(std::ranges::find(ramp, spread[102]) - ramp.begin(), 64);
    EXPECT_GT(std::ranges::find(ramp, spread[153]) - ramp.begin(), 192);
    Breeding breeding;
    breeding.palettes = {ramp};
    EXPECT_TRUE(random_flame(style, breeding, 0).palette == ramp);
}

TEST(Styles, ASymmetryCopiesTheWholePicture) {
    for (const int symmetry : {-1, 2}) {
        Breeding breeding;
        breeding.symmetry = symmetry;
        const std::vector<int> levels = levels_of(random_flame(find_style("gnarl"), breeding, 4), 1000);
        std::vector<int> differences;
        for (std::size_t i = 0; i < levels.size(); ++i) {
            const std::size_t twin = symmetry < 0 ? i / 64 * 64 + 63 - i % 64 : levels.size() - 1 - i;
            differences.push_back(std::abs(levels[i] - levels[twin]));
        }
        EXPECT_LT(mean_of(differences), 0.08 * mean_of(levels)) << symmetry;
    }
}

TEST(Styles, HazeLinesAndPointsAreRejected) {
    const auto compose = [](FlameDraft& draft) {
        switch (draft.below(3)) {
            case 0: draft.add(1).with("gaussian_blur"); break;
            case 1: draft.add(1).with("square").post().scale(1, 0.04); break;
            default: add_triangle(draft, 1);
        }
    };
    for (u64 seed = 0; seed < 8; ++seed) EXPECT_EQ(flame_of(compose, seed).xforms.size(), 3U) << seed;
    const auto point = [](FlameDraft& draft) { draft.add(1).with("linear").scale(0.5); };
    EXPECT_THAT([&] { flame_of(point, 0, {3, {}}); },
                testing::ThrowsMessage<Error>(HasSubstr("3 point-like")));
}

}  // namespace
}  // namespace flambeau::test
