// Variations as each program's files name them, against what that program's own code gave.
//
// The files of peer_answers/ hold what Fractorium (flam3 compatibility off) and JWildfire compute for our own
// points and parameters. A line is: the file's version | the xform's variations | x, y, z and colour before
// it | the result. The result is the tanh of x, y, z and colour, each 1 for a point that is hidden or lost.
// For a random variation it is their means over 16,384 points, and then the means of their magnitudes. The
// variations that docs/compatibility.md lists as differing on purpose are left out.
#include <fmt/format.h>

#include "base/parse.h"
#include "tests/genome/variation_cases.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

std::vector<double> numbers_in(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view word : split(text)) numbers.push_back(std::stod(std::string(word)));
    return numbers;
}

// See the head of the file for what they are.
std::vector<double> means_of(std::string_view program, std::string_view attributes,
                             const std::vector<double>& start, u32 count) {
    const std::string xml = flame_xml(
        fmt::format(R"(version="{}" new_linear="{}" cam_pitch="1")", program, program == "EMBER" ? 1 : 0),
        fmt::format(
            R"(<xform weight="1" color_speed="0" coefs="0.9 0.3 -0.2 0.8 0.55 -0.6" {}/><xform ztranslate="1"/>)",
            attributes));
    const Flame flame = FlameFile(xml, "answer").read(0);
    EXPECT_TRUE(flame.unsupported.empty() && flame.genome.xforms[0].extras.attributes.empty())
        << to_xml(flame.genome);
    const Program<double> code = program_of<double>(flame.genome);
    const auto source = cpu::make_word_source(rng::EngineKind::mwc, 0, 0);
    std::vector<SolidWalker<double>> walkers(count, {{{start[0], start[1]}, start[3], {}}, start[2]});
    // A few at a time, since some variations remember the point before.
    const u32 together = std::min(count, 64U);
    cpu::Batch<double> batch(code, together, cpu::Isa::baseline);
    for (u32 first = 0; first < count; first += together)
        batch.move(code.xforms[0], std::span(walkers).subspan(first, together), *source);
    std::vector<double> means(count == 1 ? 4 : 8);
    for (const SolidWalker<double>& walker : walkers) {
        const std::array values{walker.position.x, walker.position.y, walker.z, walker.color};
        for (std::size_t i = 0; i < means.size(); ++i) {
            const double seen = walker.is_hidden || is_bad(walker.position) || std::isnan(values[i % 4])
                                    ? 1
                                    : std::tanh(values[i % 4]);
            means[i] += (i < 4 ? seen : std::abs(seen)) / count;
        }
    }
    return means;
}

TEST(PeerAnswers, AreOurs) {
    std::string text;
    for (const auto& file : std::filesystem::directory_iterator(source_path("tests/genome/peer_answers")))
        text += content_of(file.path());
    std::size_t answers = 0;
    for (const std::string_view line : split(text, "\n")) {
        const std::vector<std::string_view> parts = split(line, "|");
        ASSERT_EQ(parts.size(), 4U) << line;
        const std::vector<double> expected = numbers_in(parts[3]);
        const bool is_random = expected.size() == 8;
        EXPECT_THAT(means_of(parts[0], parts[1], numbers_in(parts[2]), is_random ? 16384 : 1),
                    testing::Pointwise(testing::DoubleNear(is_random ? 0.03 : 1e-5), expected))
            << line;
        ++answers;
    }
    EXPECT_GT(answers, 1000U);
}

}  // namespace
}  // namespace flambeau::test
