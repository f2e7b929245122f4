#include <algorithm>

#include "genome/variations/shared/font.h"
#include "genome/variations/table_builder.h"
#include "tests/genome/media.h"

namespace flambeau::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Flame text_flame(std::string_view text, std::string_view font, const std::string& more = "") {
    return read_media_flame(R"(text_wf="1" text_wf_antialias="0" )" + more +
                            resource_attribute("text_wf_text", text) +
                            resource_attribute("text_wf_font_name", font));
}

// The bounds are those of JWildfire's points, and the tolerance is two pixels of its canvas.
TEST(Text, LiesWhereJWildfiresDoes) {
    const Flame flame = text_flame("word", "DejaVu Sans");
    EXPECT_THAT(flame.warnings, IsEmpty());
    const auto points = results_of(flame.genome, {}, 20000);
    const auto [left, right] = std::ranges::minmax(points, {}, [](const auto& p) { return p.position.x; });
    const auto [top, bottom] = std::ranges::minmax(points, {}, [](const auto& p) { return p.position.y; });
    EXPECT_NEAR(left.position.x / 3, -0.26692, 0.002);
    EXPECT_NEAR(right.position.x / 3, 0.25645, 0.002);
    EXPECT_NEAR(top.position.y / 3, -0.13080, 0.002);
    EXPECT_NEAR(bottom.position.y / 3, 0.11303, 0.002);
}

TEST(Text, CoversAsManyPixelsAsJWildfires) {
    const auto count = [](const char* text, const char* font, int size) {
        return static_cast<double>(variations::draw_text(text, font, size).pixels.size());
    };
    EXPECT_NEAR(count("Hello", "dejavu sans", 40), 947, 10);
    EXPECT_NEAR(count("Creative coding?", "DejaVu Serif Bold", 150), 57312, 900);
}

TEST(Text, WarnsOfASubstituteAndDrawsIt) {
    const Flame flame = text_flame("word", "No Such Font");
    const std::string start = R"(text_wf: there is no font "No Such Font"; using ")";
    ASSERT_THAT(flame.warnings, ElementsAre(testing::StartsWith(start)));
    std::string substitute = flame.warnings[0].substr(start.size());
    substitute.pop_back();
    const Flame named = text_flame("word", substitute);
    EXPECT_THAT(named.warnings, IsEmpty());
    EXPECT_EQ(results_of(flame.genome, {})[0].position.x, results_of(named.genome, {})[0].position.x);
}

TEST(Text, WarnsOfWhatItCannotSet) {
    EXPECT_THAT(text_flame("a\xe7\x81\xab", "DejaVu Sans").warnings, ElementsAre(HasSubstr("U+706B")));
    EXPECT_THAT(text_flame("\xd7\x90\xd7\xa9", "DejaVu Sans").warnings,
                ElementsAre(HasSubstr("left to right")));
    EXPECT_THAT(text_flame(" ", "DejaVu Sans").warnings, ElementsAre(HasSubstr("blank")));
}

TEST(Text, RefusesWhatIsPastItsLimits) {
    EXPECT_THAT(text_flame(std::string(1001, 'a'), "Serif").problem, HasSubstr("1000 characters"));
    EXPECT_THAT(text_flame("a", "Serif", R"(text_wf_font_size="1e9")").problem, HasSubstr("limit of 4000"));
    EXPECT_THAT(text_flame(std::string(99, 'M'), "Serif", R"(text_wf_font_size="4000")").problem,
                HasSubstr("8 million pixels"));
}

TEST(Text, NeedsOneTableForAnyScale) {
    const Flame small = text_flame("word", "Serif");
    const Flame large = text_flame("word", "Serif", R"(text_wf_scale_x="2")");
    const auto table = [](const Flame& flame) {
        return variations::built_table(flame.genome.xforms[0].variations[0]);
    };
    EXPECT_EQ(table(small), table(large));
    EXPECT_DOUBLE_EQ(results_of(large.genome, {})[0].position.x,
                     2 * results_of(small.genome, {})[0].position.x);
}

}  // namespace
}  // namespace flambeau::test
