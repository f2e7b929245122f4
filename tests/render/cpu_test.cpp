#include <regex>
#include <set>

#include "base/parse.h"
#include "genome/variations/definitions.h"
#include "render/cpu/dealer.h"
#include "render/cpu/isa.h"
#include "render/cpu/layers.h"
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
        if (isa <= cpu::best_isa()) {
            EXPECT_TRUE(agrees(draw(wanted, 3), first, second)) << name_of(isa);
        } else {
            EXPECT_THAT(error_of([&, set = wanted] { draw(set, 3); }),
                        HasSubstr("this processor has no AVX"));
        }
    }
}

// A loop that fails to vectorise does so silently. These have no scalar tail, so a vectorised one stores no
// single float, except to the stack.
TEST_F(Cli, EveryVariationIsVectorised) {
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
    EXPECT_EQ(loops.size(), 3 * std::ranges::count(variation_definitions(), false, &VariationInfo::is_scalar))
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
            const cpu::Lineup lineup = dealer.deal(walkers, *source);
            ASSERT_EQ(lineup.ends[3], walkers);
            place = static_cast<u32>(std::find(lineup.order, lineup.order + walkers, place) - lineup.order);
            ASSERT_LT(place, walkers);
            const std::size_t xform = std::upper_bound(lineup.ends, lineup.ends + 4, place) - lineup.ends;
            ++pairs.at(std::exchange(last, xform)).at(xform);
        }
        for (std::size_t i = 0; i < 16; ++i) {
            const double expected = 1.0 * steps * shares[i / 4] * shares[i % 4] / pick_grain / pick_grain;
            EXPECT_NEAR(pairs.at(i / 4).at(i % 4), expected, 5 * std::sqrt(expected)) << walkers << ' ' << i;
        }
    }
}

TEST(Layers, MergeWithTheirCarries) {
    cpu::Layers layers({4, 1}, false);
    layers.prepare(3, 1000);
    {
        const std::array<cpu::Layers::Lease, 3> leases{cpu::Layers::Lease(layers), cpu::Layers::Lease(layers),
                                                       cpu::Layers::Lease(layers)};
        for (const cpu::Layers::Lease& lease : leases) {
            EXPECT_FALSE(lease.is_shared());
            lease.sums().packed[2] += 0xffff'0001'8000'fffeULL;
        }
    }
    for (int times = 0; times < 2; ++times) {
        const HistogramView sums = layers.merged(2);
        EXPECT_THAT(
            (std::array{sums.channel(2, 0), sums.channel(2, 1), sums.channel(2, 2), sums.channel(2, 3)}),
            ElementsAre(3 * 0xfffe, 3 * 0x8000, 3, 3 * 0xffff));
        layers.prepare(3, 1000);
    }
}

}  // namespace
}  // namespace flambeau::test
