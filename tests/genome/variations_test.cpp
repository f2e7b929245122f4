#include <fmt/format.h>

#include "render/cpu/batch.h"
#include "rng/distributions.h"
#include "rng/streams.h"
#include "tests/genome/variation_cases.h"
#include "tests/support/flam3_oracle.h"
#include "tests/support/statistics.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

class EachVariation : public testing::TestWithParam<std::string> {
protected:
    static const VariationInfo& info() { return *VariationUse(GetParam()).info; }

    Vec2<double> random_point(double reach) {
        return reach * Vec2<double>{rng::uniform_signed<double>(engine), rng::uniform_signed<double>(engine)};
    }

    void expect_same_points(Flam3& oracle, const Program<double>& program) {
        for (int i = 0; i < 1500; ++i) {
            const Vec2<double> point = random_point(i % 3 == 0 ? 12 : 2);
            const Vec2<double> theirs = oracle.apply(point);
            const Vec2<double> ours = reference(program, point, engine);
            ASSERT_EQ(std::isnan(ours.x), std::isnan(theirs.x)) << point.x << ' ' << point.y;
            if (std::isnan(ours.x)) continue;
            ASSERT_LE(std::hypot(ours.x - theirs.x, ours.y - theirs.y),
                      1e-7 * (1 + std::hypot(theirs.x, theirs.y)))
                << point.x << ' ' << point.y;
        }
    }

    // From one point, along the axes, a slant and the radius.
    void expect_same_distribution(Flam3& oracle, const Program<double>& program) {
        const Vec2<double> point = random_point(2);
        std::array<std::array<std::vector<double>, 2>, 4> views;
        for (int i = 0; i < 8000; ++i) {
            const Vec2<double> p = i % 2 == 0 ? oracle.apply(point) : reference(program, point, engine);
            const std::array seen{p.x, p.y, p.x + 0.7 * p.y, std::hypot(p.x - 0.3, p.y)};
            for (std::size_t v = 0; v < seen.size(); ++v)
                views[v][i % 2].push_back(std::isnan(p.x) ? 9 : std::atan(seen[v]));
        }
        for (const auto& [theirs, ours] : views)
            EXPECT_GT(kolmogorov_smirnov(theirs, ours, 1e-9), implausible);
    }

    rng::Mwc engine = rng::Streams<rng::Mwc>(0)[0];
};

TEST_P(EachVariation, ReferenceIsFlam3s) {
    for (int number = 0; number < cases_per_variation; ++number) {
        const std::string xml = variation_flame(info(), number);
        SCOPED_TRACE(xml.substr(0, xml.find("<palette")));
        Flam3 oracle(xml);
        const Program<double> program = program_of<double>(genome_of(xml));
        if (info().draws == 0) expect_same_points(oracle, program);
        for (int i = 0; info().draws != 0 && i < 6; ++i) expect_same_distribution(oracle, program);
    }
}

// Each of a point's draws is that point's word.
class FixedWords final : public cpu::WordSource {
public:
    explicit FixedWords(const std::vector<u32>& words) : words_(words) {}

    void fill(std::span<u32> words) override {
        for (std::size_t i = 0; i < words.size(); ++i) words[i] = words_[i % words_.size()];
    }

    u32 operator()() override { return 0; }

private:
    const std::vector<u32>& words_;
};

TEST_P(EachVariation, FloatIsNearTheReference) {
    constexpr u32 count = 512;
    std::vector<Vec2<float>> points;
    std::vector<u32> words;
    for (u32 i = 0; i < count; ++i) {
        points.push_back({3 * rng::uniform_signed<float>(engine), 3 * rng::uniform_signed<float>(engine)});
        words.push_back(engine());
    }
    FixedWords source(words);
    for (int number = 0; number < cases_per_variation; ++number) {
        const Genome genome = genome_of(variation_flame(info(), number));
        const Program<float> program = program_of<float>(genome);
        for (const cpu::Isa isa : {cpu::Isa::baseline, cpu::Isa::avx2, cpu::Isa::avx512}) {
            if (isa > cpu::best_isa()) continue;
            SCOPED_TRACE(fmt::format("case {}, {}", number, name_of(isa)));
            std::vector<float> x(count);
            std::vector<float> y(count);
            std::ranges::transform(points, x.begin(), &Vec2<float>::x);
            std::ranges::transform(points, y.begin(), &Vec2<float>::y);
            std::vector<Vec2<float>> results(count);
            cpu::Batch<float>(program.view(), count, isa)
                .transform(program.xforms[0], count, std::identity{}, x.data(), y.data(), source,
                           [&](std::size_t i, Vec2<float> point) { results[i] = point; });
            expect_near_reference(genome, points, words, results);
        }
    }
}

// The CPU draws that many in advance.
TEST_P(EachVariation, DrawsAsOftenAsItSays) {
    const Program<double> program = program_of<double>(genome_of(variation_flame(info(), 1)));
    for (int i = 0; i < 100; ++i) {
        const Vec2<double> point = random_point(3);
        rng::Mwc expected = engine;
        expected.discard(2ULL * info().draws);
        reference(program, point, engine);
        ASSERT_EQ(engine, expected);
    }
}

std::vector<std::string> catalog_names() {
    std::vector<std::string> names;
    for (const VariationInfo& info : variation_catalog()) names.emplace_back(info.name);
    return names;
}

INSTANTIATE_TEST_SUITE_P(Variations, EachVariation, testing::ValuesIn(catalog_names()),
                         [](const auto& name) { return name.param; });

TEST(Variations, BeginWithFlam3sInItsOrder) {
    std::vector<std::string> names = catalog_names();
    names.resize(flam3_variation_count);
    EXPECT_EQ(names, Flam3::variation_names());
}

// Far from the axis a float would overflow where flam3's doubles still give a point.
TEST(Variations, ComplexRatiosGoBadWhereFlam3sDo) {
    for (const char* const name : {"tan", "sec", "csc", "cot", "tanh", "sech", "csch", "coth", "foci"}) {
        const std::string xml = flame_xml("", fmt::format(R"(<xform weight="1" {}="1"/>)", name));
        Flam3 oracle(xml);
        const Program<double> program = program_of<double>(genome_of(xml));
        for (const double far : {50.0, -300.0, 400.0, -700.0, 800.0}) {
            EXPECT_THAT(reference(program, {far, far}, 0).x,
                        testing::NanSensitiveDoubleNear(oracle.apply({far, far}).x, 1e-12))
                << name << far;
        }
    }
}

TEST(Variations, ActAtAnyStage) {
    Genome genome = genome_of(flame_xml("", R"(<xform weight="1" linear="2" bent="1"/>)"));
    std::vector<VariationUse>& uses = genome.xforms[0].variations;
    uses.emplace_back("spherical", 10).stage = Stage::post;
    uses.emplace_back("linear", -1).stage = Stage::pre;
    // (1, 0) becomes (-1, 0), then (-2 - 2, 0), then 10 / -4.
    EXPECT_NEAR(reference(program_of<double>(genome), {1, 0}, 0).x, -2.5, 1e-9);
}

TEST(Variations, TheManualListsThemAll) {
    std::string table;
    for (const VariationInfo& info : variation_catalog()) {
        std::string parameters;
        for (const ParameterInfo& parameter : info.parameters)
            parameters += fmt::format(" `{}` {:.6g}", parameter.name, parameter.default_value);
        table += fmt::format("| {} | `{}` | {} |{} |\n", info.id, info.name, info.draws > 0 ? "yes" : "",
                             parameters);
    }
    EXPECT_TRUE(content_of(source_path("docs/variations.md")).ends_with(table)) << "The table should be:\n"
                                                                                << table;
}

}  // namespace
}  // namespace flambeau::test
