#include <numeric>
#include <regex>
#include <set>

#include "base/parse.h"
#include "genome/variations/definitions.h"
#include "render/cpu/batch.h"
#include "render/cpu/dealer.h"
#include "render/cpu/isa.h"
#include "render/cpu/plotter.h"
#include "render/cpu/thread_histograms.h"
#include "tests/app/shell.h"
#include "tests/render/pictures.h"

namespace flambeau::test {
namespace {

TEST(InstructionSets, DrawOnePictureOrAreRefused) {
    const Genome genome =
        genome_of(swirl_xml(R"(estimator_radius="5")", swirl_xforms() + R"(<finalxform bent="1"/>)"));
    const auto draw = [&](InstructionSet instructions, u64 seed) {
        return Renderer({.backend = BackendKind::cpu, .seed = seed, .instructions = instructions})
            .render(genome);
    };
    const Image first = draw(InstructionSet::baseline, 1);
    const Image second = draw(InstructionSet::baseline, 2);
    for (const auto& [wanted, isa] : {std::pair{InstructionSet::avx2, cpu::Isa::avx2},
                                      std::pair{InstructionSet::avx512, cpu::Isa::avx512}}) {
        if (cpu::can_run(isa)) {
            EXPECT_TRUE(agrees(draw(wanted, 3), first, second)) << name_of(wanted);
        } else {
            EXPECT_THAT(
                error_of([&, set = wanted] { draw(set, 3); }),
                HasSubstr(cpu::processor_has(isa) ? "was built without AVX" : "this processor has no AVX"));
        }
    }
}

// A loop that fails to vectorise does so silently. These have no scalar tail, so a vectorised one stores no
// single float, except to the stack.
TEST_F(Cli, EveryVariationNotMarkedScalarIsVectorised) {
#if !defined(__x86_64__) || !defined(NDEBUG) || defined(__clang__)
    GTEST_SKIP() << "only GCC's release build for x86-64 is checked";
#endif
    const Outcome listing =
        run("objdump -dC --no-show-raw-insn \"$(command -v flambeau)\" | "
            "sed -n '/^[0-9a-f]* <.*::run_.*add_one<.*>:$/,/^$/p' | grep -E '>:$|movss +%xmm[0-9]+,.*\\('");
    const std::regex head(R"(::run_(\w+)<.*?variations::(\w+))");
    const std::regex to_stack(R"(\((%rsp|%rbp)\))");
    std::set<std::string> loops;
    std::set<std::string> scalar;
    std::string loop;
    for (const std::string_view view : split(listing.out, "\n")) {
        const std::string line(view);
        if (std::smatch found; std::regex_search(line, found, head)) {
            loops.insert(loop = found.str(2) + " for " + found.str(1));
        } else if (!std::regex_search(line, to_stack)) {
            scalar.insert(loop);
        }
    }
    EXPECT_EQ(loops.size(), std::popcount(unsigned{FLAMBEAU_ISA}) *
                                std::ranges::count(variation_definitions(), false, &VariationInfo::is_scalar))
        << listing.err;
    EXPECT_THAT(scalar, testing::IsEmpty());
}

TEST(Dealer, GivesEachWalkerItsChancesWhateverCameBefore) {
    const std::vector<u32> shares{pick_grain / 2, 0, pick_grain / 2 - 200, 200};
    constexpr u32 steps = 200'000;
    for (const u32 walkers : {1U, 5U, 37U}) {
        cpu::Dealer dealer(shares);
        const auto source = cpu::make_word_source(rng::EngineKind::mwc, 1, walkers);
        std::array<std::array<double, 4>, 4> pairs{};
        u32 place = 0;
        std::size_t last = 0;
        for (u32 step = 0; step < steps; ++step) {
            const cpu::WalkerOrder ordered = dealer.deal(walkers, *source);
            ASSERT_EQ(ordered.ends[3], walkers);
            place =
                static_cast<u32>(std::find(ordered.order, ordered.order + walkers, place) - ordered.order);
            ASSERT_LT(place, walkers);
            const std::size_t xform = std::upper_bound(ordered.ends, ordered.ends + 4, place) - ordered.ends;
            ++pairs.at(std::exchange(last, xform)).at(xform);
        }
        for (std::size_t i = 0; i < 16; ++i) {
            const double expected = 1.0 * steps * shares[i / 4] * shares[i % 4] / pick_grain / pick_grain;
            EXPECT_NEAR(pairs.at(i / 4).at(i % 4), expected, 5 * std::sqrt(expected)) << walkers << ' ' << i;
        }
    }
}

// The first and the third xform have one row, the second plots nothing, and nothing leads to the last.
class Xaos : public testing::Test {
protected:
    static constexpr u32 xforms = 5;
    static constexpr double chances[xforms][xforms] = {{0, 0.5, 0.25, 0.25, 0},
                                                       {0.875, 0.125, 0, 0, 0},
                                                       {0, 0.5, 0.25, 0.25, 0},
                                                       {0, 0, 1, 0, 0},
                                                       {0.25, 0.25, 0.25, 0.25, 0}};
    const Genome genome = genome_of(swirl_xml("", R"(
        <xform weight="1" linear="1" chaos="0 2 1 1 0"/>
        <xform weight="1" linear="1" chaos="7 1 0 0 0"/>
        <xform weight="1" linear="1" chaos="0 2 1 1 0"/>
        <xform weight="1" linear="1" chaos="0 0 1 0 0"/>
        <xform weight="1" linear="1" chaos="1 1 1 1 0"/>)"));
    const Program<float> program = compile<float>({&genome, 1}, {1, 1});
    const Picker picker = Picker::of(program.instants[0], program.aliases.data());
    const std::vector<u32> order = cpu::batch_order(picker, std::vector<u32>{1, 0, 1, 1, 1});
    const std::unique_ptr<cpu::WordSource> source = cpu::make_word_source(rng::EngineKind::mwc, 1, 0);

    // Follows the first two walkers. The pick before last must not matter, nor may they move as one.
    template <class LineUp>
    void expect_chances(u32 walkers, const LineUp& line_up) const {
        constexpr u32 steps = 30'000;
        std::vector<Life> lives(walkers, Life{}.after(0));
        std::vector<u32> names(walkers);
        std::iota(names.begin(), names.end(), 0);
        double triples[xforms * xforms][xforms] = {};
        double met = 0;
        double due_to_meet = 0;
        std::array<u32, 2> last{};
        u32 before_last = 0;
        for (u32 step = 0; step < steps; ++step) {
            const cpu::WalkerOrder ordered = line_up(lives);
            ASSERT_EQ(ordered.ends[xforms - 1], walkers);
            const std::vector<u32> old_names = names;
            std::array<u32, 2> picks{};
            for (u32 place = 0, batch = 0; place < walkers; ++place) {
                while (place == ordered.ends[batch]) ++batch;
                names[place] = old_names.at(ordered.order[place]);
                lives[place] = Life{}.after(order[batch]);
                if (names[place] < 2) picks.at(names[place]) = order[batch];
            }
            ++triples[before_last * xforms + last[0]][picks[0]];
            met += picks[0] == picks[1] ? 1 : 0;
            for (u32 i = 0; i < xforms; ++i) due_to_meet += chances[last[0]][i] * chances[last[1]][i];
            before_last = std::exchange(last, picks)[0];
        }
        EXPECT_EQ(std::set(names.begin(), names.end()).size(), walkers);
        EXPECT_LT(met, 1.05 * due_to_meet);
        for (u32 past = 0; past < xforms * xforms; ++past) {
            const double visits = std::reduce(triples[past], triples[past] + xforms);
            for (u32 i = 0; i < xforms; ++i) {
                const double expected = visits * chances[past % xforms][i];
                EXPECT_NEAR(triples[past][i], expected, 4 * std::sqrt(expected)) << past << ' ' << i;
            }
        }
    }
};

TEST_F(Xaos, BatchesOfOneRowAreTogetherAndThoseThatPlotNothingComeLast) {
    EXPECT_THAT(order, ElementsAre(0, 2, 3, 4, 1));
}

TEST_F(Xaos, DealingGivesEachWalkerItsRowsChances) {
    EXPECT_FALSE(cpu::XaosDealer(picker, order, 3).is_worthwhile());
    for (const u32 walkers : {48U, 131U}) {
        cpu::XaosDealer dealer(picker, order, walkers);
        ASSERT_TRUE(dealer.is_worthwhile());
        const std::vector<u32> first_ends(xforms, walkers);
        cpu::WalkerOrder last{nullptr, first_ends.data()};
        expect_chances(walkers, [&](const auto& /*lives*/) { return last = dealer.deal(last, *source); });
    }
}

TEST_F(Xaos, DealingLosesNoWalkerOfAnyCohort) {
    for (u32 walkers = cpu::XaosDealer::most_walkers; walkers >= 48; walkers -= 1 + walkers / 32) {
        cpu::XaosDealer dealer(picker, order, walkers);
        const std::vector<u32> ends(xforms, walkers);
        const cpu::WalkerOrder ordered = dealer.deal({nullptr, ends.data()}, *source);
        const std::set<u16> dealt(ordered.order, ordered.order + walkers);
        EXPECT_EQ(dealt.size(), walkers);
        EXPECT_EQ(*dealt.rbegin(), walkers - 1);
    }
}

TEST_F(Xaos, SortingGivesEachWalkerItsRowsChances) {
    for (const cpu::Isa isa : {cpu::Isa::baseline, cpu::best_isa()}) {
        cpu::Sorter sorter(picker, order, isa);
        expect_chances(21, [&](const auto& lives) { return sorter.sort(lives, *source); });
    }
}

TEST(Stretches, HoldEachWalkerByTheChance) {
    constexpr u32 walkers = 7;
    constexpr u32 steps = 50'000;
    const auto source = cpu::make_word_source(rng::EngineKind::mwc, 1, 0);
    for (const double chance : {0.0, 0.05, 0.6, 0.99, 1.0}) {
        std::array<double, walkers> held{};
        for (u32 step = 0; step < steps; ++step) {
            const auto [begin, end, is_inside] = cpu::deal_stretch(chance, walkers, *source);
            ASSERT_TRUE(begin <= end && end <= walkers);
            for (u32 i = 0; i < walkers; ++i) held.at(i) += (begin <= i && i < end) == is_inside ? 1 : 0;
        }
        for (const double count : held)
            EXPECT_NEAR(count, steps * chance, 4 * std::sqrt(steps * chance * (1 - chance))) << chance;
    }
}

TEST(AffineXforms, MapAPointAsTheirStepsDo) {
    const Genome genome = genome_of(swirl_xml("", R"(
        <xform weight="1" linear="0.7" coefs="1 2 -3 4 5 -6" post="0.3 -0.2 0.5 0.9 -1 2"/>
        <xform weight="1" linear="0.7" spherical="1"/>)"));
    const Program<double> program = compile<double>({&genome, 1}, {1, 1});
    EXPECT_FALSE(cpu::as_affine(program.xforms[1], program.steps.data()));
    const XformCode<double>& xform = program.xforms[0];
    const Vec2<double> point{0.4, -1.3};
    const Vec2<double> expected = xform.after.post(0.7 * xform.before.affine(point));
    const Vec2<double> found =
        cpu::as_affine(xform, program.steps.data()).value_or(AffineMap<double>{})(point);
    EXPECT_NEAR(found.x, expected.x, 1e-12);
    EXPECT_NEAR(found.y, expected.y, 1e-12);
}

TEST(Plotter, AddsEachSamplesColourHoweverManyMiss) {
    const auto source = cpu::make_word_source(rng::EngineKind::mwc, 1, 0);
    Genome genome = genome_of(swirl_xml("", swirl_xforms()));
    for (Color& color : genome.palette) {
        for (const auto channel : {&Color::red, &Color::green, &Color::blue})
            color.*channel = rng::below(*source, 256);
    }
    constexpr u32 count = 200;
    for (const PaletteMode mode : {PaletteMode::step, PaletteMode::linear}) {
        genome.palette_mode = mode;
        const std::vector<Shade> shades = compile<float>({&genome, 1}, {1, 1}).shades;
        std::vector<u64> packed(count);
        std::vector<u64> expected(count);
        std::vector<Bin> wide(count);
        cpu::Plotter plotter({{packed.data(), wide.data(), nullptr, count, 1}, false}, shades,
                             {&full_weight, 1}, count);
        for (const u32 one_in : {1U, 5U, 2U, 1000U, 1U}) {
            cpu::Samples& samples = plotter.next();
            samples.count = count;
            samples.landed = 0;
            for (u32 i = 0; i < count; ++i) {
                const u32 place = rng::below(*source, 256 * (static_cast<u32>(shades.size()) - 2) + 1);
                const bool lands = rng::below(*source, one_in) == 0;
                samples.bins[i] = i;
                samples.colors[i] = lands ? cpu::SampleColor::of(place, 0) : plotter.no_color();
                if (!lands) continue;
                ++samples.landed;
                const Sample color = weighted(blend(shades[place / 256], place), full_weight);
                expected[i] += u64{color.blue_alpha} << 32 | color.red_green;
            }
            plotter.plot(true);
        }
        plotter.flush();
        EXPECT_EQ(packed, expected);
    }
}

TEST(ThreadHistograms, MergeWithTheirCarries) {
    cpu::ThreadHistograms histograms({4, 1}, false);
    histograms.prepare(3, 1000);
    {
        const std::array<cpu::ThreadHistograms::CopyInUse, 3> in_use{
            cpu::ThreadHistograms::CopyInUse(histograms), cpu::ThreadHistograms::CopyInUse(histograms),
            cpu::ThreadHistograms::CopyInUse(histograms)};
        for (const cpu::ThreadHistograms::CopyInUse& copy : in_use) {
            EXPECT_FALSE(copy.is_shared());
            copy.sums().packed[2] += 0xffff'0001'8000'fffeULL;
        }
    }
    for (int times = 0; times < 2; ++times) {
        const HistogramView sums = histograms.merged(2);
        EXPECT_THAT(
            (std::array{sums.channel(2, 0), sums.channel(2, 1), sums.channel(2, 2), sums.channel(2, 3)}),
            ElementsAre(3 * 0xfffe, 3 * 0x8000, 3, 3 * 0xffff));
        histograms.prepare(3, 1000);
    }
}

}  // namespace
}  // namespace flambeau::test
