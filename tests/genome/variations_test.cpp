#include <fmt/format.h>

#include <set>

#include "base/parse.h"
#include "genome/animation/blend.h"
#include "tests/app/shell.h"
#include "tests/genome/variation_cases.h"
#include "tests/support/flam3_oracle.h"
#include "tests/support/statistics.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

class EachVariation : public testing::TestWithParam<const VariationInfo*> {
protected:
    static const VariationInfo& info() { return *GetParam(); }
};

class EachOfFlam3s : public EachVariation {
protected:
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

    const std::unique_ptr<cpu::WordSource> source = cpu::make_word_source(rng::EngineKind::mwc, 0, 0);
    cpu::WordSource& engine = *source;
};

TEST_P(EachOfFlam3s, ReferenceIsFlam3s) {
    for (int number = 0; number < cases_per_variation; ++number) {
        const std::string xml = variation_flame(info(), number);
        SCOPED_TRACE(xml.substr(0, xml.find("<palette")));
        Flam3 oracle(xml);
        const Program<double> program = program_of<double>(genome_of(xml));
        if (info().draws == 0) expect_same_points(oracle, program);
        for (int i = 0; info().draws != 0 && i < 6; ++i) expect_same_distribution(oracle, program);
    }
}

// Of each step's words, those after the first `used` are all `spare`.
class SpareWords final : public cpu::WordSource {
public:
    SpareWords(std::size_t used, u32 spare) : used_(used), spare_(spare) {}

    void fill(std::span<u32> words) override {
        for (u32 i = 0; i < words.size(); ++i) words[i] = i < used_ ? i * i * 0x9e3779b9U : spare_;
    }

    u32 operator()() override { return 0; }

private:
    std::size_t used_;
    u32 spare_;
};

TEST_P(EachVariation, FloatIsNearTheReference) {
    const Probes probes = random_probes();
    for (int number = 0; number < cases_per_variation; ++number) {
        const Genome genome = variation_genome(info(), number);
        const Program<float> program = program_of<float>(genome);
        const Expectation expectation(genome, probes);
        for (const cpu::Isa isa : {cpu::Isa::baseline, cpu::Isa::avx2, cpu::Isa::avx512}) {
            if (!cpu::can_run(isa)) continue;
            EXPECT_TRUE(expectation.is_met_by(moved(program, probes.walkers, probes.words, isa)))
                << "case " << number << ", " << static_cast<int>(isa);
        }
    }
}

// A hang ends in the test's time limit, and the sanitizers see the rest. A colour of NaN would stay for good.
void expect_colors_on_extremes(const Genome& genome) {
    const std::vector<u32> words(64, 0x12345678);
    for (const auto& walker :
         moved(program_of<float>(genome), extreme_walkers<float>(), words, cpu::best_isa()))
        ASSERT_FALSE(std::isnan(walker.color));
    for (const auto& walker : moved(program_of<double>(genome), extreme_walkers<double>(), words))
        ASSERT_FALSE(std::isnan(walker.color));
}

TEST_P(EachVariation, EndsOnAnyInputAndParameters) {
    Genome genome = variation_genome(info(), 1);
    for (const double parameter : extremes) {
        VariationUse& use = genome.xforms[0].use(info());
        const VariationUse usual = use;
        // All of them and the weight, and then a few in turn.
        for (std::size_t first = 0; first <= std::min<std::size_t>(usual.parameters.size(), 3); ++first) {
            use = usual;
            if (first == 0) use.weight = parameter;
            for (std::size_t i = first == 0 ? 0 : first - 1; i < use.parameters.size();
                 i += first == 0 ? 1 : 3)
                use.parameters[i] = parameter;
            if (!is_refused(use, genome)) expect_colors_on_extremes(genome);
        }
        use = usual;
    }
}

TEST_P(EachVariation, IsSavedInEveryDialect) {
    for (const Dialect dialect :
         {Dialect::flam3, Dialect::apophysis, Dialect::fractorium, Dialect::jwildfire}) {
        for (const int number : {1, 5}) {
            Genome genome = variation_genome(info(), number);
            genome.dialect = dialect;
            ASSERT_EQ(genome_of(to_xml(genome)), genome) << to_xml(genome);
        }
    }
}

TEST_P(EachVariation, IsInterpolated) {
    const Genome from = variation_genome(info(), 1);
    const VariationUse first = Xform(from.xforms[0]).use(info());
    const auto expect_halfway_to = [&](const Genome& to, double weight) {
        const std::array keys{from, to};
        Genome half = animation::blend(animation::align(keys), std::array{0.5, 0.5}, 0);
        EXPECT_DOUBLE_EQ(half.xforms[0].use(info()).weight, weight);
        EXPECT_EQ(half.xforms[0].use(info()).parameters, first.parameters);
    };
    Genome heavier = from;
    heavier.xforms[0].use(info()).weight *= 3;
    expect_halfway_to(heavier, 2 * first.weight);
    // flam3 has its own rules for a variation that one keyframe lacks.
    if (info().id >= flam3_variation_count) expect_halfway_to(genome_of(flame_xml("")), first.weight / 2);
}

// The CPU draws that many in advance, in rows, so a formula that took more would read another step's.
TEST_P(EachVariation, DrawsNoMoreOftenThanItSays) {
    const Probes probes = random_probes();
    const Genome genome = variation_genome(info(), 1);
    Program<float> program = program_of<float>(genome);
    const auto results_with = [&](u32 spare) {
        std::vector<SolidWalker<float>> walkers = probes.walkers;
        SpareWords source(walkers.size() * info().draws, spare);
        cpu::Batch<float>(program, static_cast<u32>(walkers.size()), cpu::best_isa())
            .move(program.xforms[0], walkers, source);
        std::vector<u64> bits;
        bits.reserve(walkers.size());
        for (const SolidWalker<float>& walker : walkers) bits.push_back(bit_cast<u64>(walker.position));
        return bits;
    };
    constexpr int ample_draws = 32;
    for (StepDetail<float>& detail : program.details) detail.draws = ample_draws;
    EXPECT_EQ(results_with(0x10000000), results_with(0xe0000000));
}

auto variations_up_to(std::size_t count) {
    std::vector<const VariationInfo*> all;
    for (const VariationInfo& info : variation_catalog().first(count)) all.push_back(&info);
    return testing::ValuesIn(all);
}

std::string test_name(const testing::TestParamInfo<const VariationInfo*>& given) {
    std::string name = given.param->name;
    std::ranges::replace(name, '@', '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Variations, EachOfFlam3s, variations_up_to(flam3_variation_count), test_name);
INSTANTIATE_TEST_SUITE_P(Variations, EachVariation, variations_up_to(variation_catalog().size()), test_name);

TEST(Variations, BeginWithFlam3sInItsOrder) {
    std::vector<std::string> names;
    for (const VariationInfo& info : variation_catalog().first(flam3_variation_count))
        names.push_back(info.name);
    EXPECT_EQ(names, Flam3::variation_names());
}

TEST(Variations, AreFoundByTheirNamesInAnyCase) {
    for (const VariationInfo& info : variation_catalog()) {
        EXPECT_EQ(find_variation(info.name), &info) << info.name;
        EXPECT_EQ(find_variation(lower_case(info.name)), &info) << info.name;
    }
    EXPECT_EQ(find_variation("Spin_Z"), find_variation("rotate_z"));
    EXPECT_EQ(find_variation("project"), nullptr);
}

// A definition that derives from another and declares no `about` repeats the other's.
TEST(Variations, EachHasADescriptionOfItsOwnAndAnOrigin) {
    std::set<std::string_view> descriptions;
    for (const VariationInfo& info : variation_catalog()) {
        SCOPED_TRACE(info.name);
        EXPECT_TRUE(descriptions.insert(info.description).second) << "it has another's description";
        // Each must fit in one cell of the manual's table.
        EXPECT_THAT(std::string(info.description), testing::MatchesRegex("[A-Z][^|\n]+\\."));
        EXPECT_THAT(std::string(info.origin), testing::MatchesRegex("[^|\n]+"));
    }
}

TEST(Variations, FormsOfOneNameShareAFile) {
    for (const VariationInfo& info : variation_catalog())
        EXPECT_EQ(info.header, variations_called(info.spelling).front()->header) << info.name;
}

TEST(Variations, IdentitiesSetOnlyTheirOwnParameters) {
    for (const VariationInfo& info : variation_catalog().first(flam3_variation_count)) {
        for (const auto identity : {info.flam3_identity, info.cuburn_identity}) {
            for (const variations::Setting& setting : identity) {
                EXPECT_THAT(info.parameters, testing::Contains(testing::Field(
                                                 &ParameterInfo::name, info.name + '_' + setting.parameter)));
            }
        }
    }
}

auto no_words() {
    return std::make_unique<SpareWords>(0, 0);
}

// Far from the axis a float would overflow where flam3's doubles still give a point.
TEST(Variations, ComplexRatiosGoBadWhereFlam3sDo) {
    for (const char* const name : {"tan", "sec", "csc", "cot", "tanh", "sech", "csch", "coth", "foci"}) {
        const std::string xml = flame_xml("", fmt::format(R"(<xform weight="1" {}="1"/>)", name));
        Flam3 oracle(xml);
        const Program<double> program = program_of<double>(genome_of(xml));
        for (const double far : {50.0, -300.0, 400.0, -700.0, 800.0}) {
            EXPECT_THAT(reference(program, {far, far}, *no_words()).x,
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
    EXPECT_NEAR(reference(program_of<double>(genome), {1, 0}, *no_words()).x, -2.5, 1e-9);
}

TEST_F(Cli, TheManualListsEveryVariation) {
    const std::string table = run("flambeau variations").out;
    EXPECT_THAT(table, AllOf(HasSubstr("| 98 | `mobius`"), HasSubstr("`synth`")));
    const std::string page = content_of(source_path("docs/variations.md"));
    EXPECT_TRUE(page.ends_with(table))
        << "docs/variations.md should end with what `flambeau variations` prints";
    for (const VariationInfo& info : variation_catalog())
        ASSERT_THAT(page, HasSubstr(fmt::format("\n| `{}` |", info.family)))
            << "the table of families lacks it";
}

}  // namespace
}  // namespace flambeau::test
