// Variations whose results depend on a walker's past, which the peers' answers for one point cannot show.
#include <cmath>
#include <numbers>
#include <set>

#include "genome/variations/fractals/curlicue.h"
#include "genome/variations/fractals/restarts.h"
#include "genome/variations/shared/java_random.h"
#include "tests/genome/variation_cases.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

// Gives the same words for every step.
class RepeatedWords final : public cpu::WordSource {
public:
    explicit RepeatedWords(u32 word) : word_(word) {}

    void fill(std::span<u32> words) override { std::ranges::fill(words, word_); }
    u32 operator()() override { return word_; }

private:
    u32 word_;
};

Program<double> program_with(const std::string& attributes) {
    return program_of<double>(genome_of(flame_xml("", R"(<xform weight="1" )" + attributes + "/>")));
}

TEST(PreStabilize, StartsNewWalkersAtItsPlacesAndThenLeavesThemAlone) {
    const Program<double> program = program_with(
        R"(linear="1" pre_stabilize="1" pre_stabilize_n="3" pre_stabilize_seed="42" pre_stabilize_p="0" pre_stabilize_dc="1")");
    variations::JavaRandom random(42);
    std::set<std::array<double, 3>> places;
    for (const double color : {0.5, 0.25, 0.75}) {
        const auto x = static_cast<float>(2 * random.next_double() - 1);
        places.insert({x, static_cast<float>(2 * random.next_double() - 1), color});
    }
    const auto source = cpu::make_word_source(rng::EngineKind::mwc, 0, 0);
    cpu::Batch<double> batch(program, 64, cpu::Isa::baseline);
    const auto results = [&] {
        std::vector<SolidWalker<double>> walkers(64, {{{5, 6}, 0, {}}});
        batch.move(program.xforms[0], walkers, *source);
        std::set<std::array<double, 3>> found;
        for (const auto& walker : walkers) found.insert({walker.position.x, walker.position.y, walker.color});
        return found;
    };
    for (int i = 0; i < variations::PreStabilize::first_restarts; ++i) EXPECT_EQ(results(), places);
    for (int i = 0; i < 3; ++i) EXPECT_THAT(results(), testing::ElementsAre(std::array{5.0, 6.0, 0.0}));
}

TEST(Curliecue2, GivesThePartialSumsOfItsSeries) {
    using variations::Curliecue2;
    const Program<double> program = program_with(R"(curliecue2="1" curliecue2_seed="7")");
    const double s = variations::JavaRandom(7).next_double();
    // Both draws are the word's share of 2^32.
    for (const u32 word : {0x00001000U, 0x10002000U, 0x58002000U}) {
        const double draw = word * 0x1p-32;
        const double steps = Curliecue2::steps_between_stations * std::floor(Curliecue2::stations * draw) +
                             std::floor(Curliecue2::steps_between_stations * draw) + 1;
        Vec2<double> sum{0, 0};
        double heading = 0;
        for (int n = 0; n < steps; ++n) {
            sum = sum + variations::from_polar(0.001, 2 * std::numbers::pi * heading);
            heading = variations::fraction(heading + variations::fraction(n * s));
        }
        RepeatedWords source(word);
        const Vec2<double> found = reference(program, {0, 0}, source);
        EXPECT_NEAR(found.x, sum.x, 1e-5) << steps;
        EXPECT_NEAR(found.y, sum.y, 1e-5) << steps;
    }
}

}  // namespace
}  // namespace flambeau::test
