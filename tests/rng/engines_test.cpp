#include <gsl/gsl_rng.h>

#include <random>
#include <set>

#include "rng/streams.h"
#include "rng/tools/primes.h"
#include "rng/tools/spectral.h"
#include "tests/rng/known_answers.h"
#include "tests/support/properties.h"

namespace flambeau::test {
namespace {

using namespace rng;

TEST(Engines, GiveTheKnownAnswers) {
    const KnownAnswers known;
    std::vector<u32> outputs(known.outputs.size());
    for (std::size_t i = 0; i < known.questions.size(); ++i)
        known.questions[i].answer(&outputs[i * outputs_per_question]);
    EXPECT_EQ(outputs, known.outputs);
}

TEST(Engines, Lfsr113IsGslsTaus113) {
    const std::unique_ptr<gsl_rng, void (*)(gsl_rng*)> theirs(gsl_rng_alloc(gsl_rng_taus113), gsl_rng_free);
    for (const unsigned long seed : {1UL, 2UL, 987654321UL}) {
        gsl_rng_set(theirs.get(), seed);
        const auto* const z = static_cast<const unsigned long*>(gsl_rng_state(theirs.get()));
        Lfsr113 ours(z[0], z[1], z[2], z[3]);
        Lfsr113 skipped = ours;
        for (int i = 0; i < 100000; ++i) ASSERT_EQ(ours(), gsl_rng_get(theirs.get()));
        skipped.discard(100000);
        EXPECT_EQ(skipped(), gsl_rng_get(theirs.get()));
    }
}

TEST(Engines, LcgSeedStartsOneAbove) {
    EXPECT_EQ(Lcg(41).s, 42U);
    EXPECT_EQ(Streams<Lcg>(0)[0].s, 1U);
}

TEST(Engines, NameTheirUnusableStates) {
    constexpr u32 a = 4294967118U;
    EXPECT_THAT(Mwc(a, 0, 0).fault(), HasSubstr("stuck"));
    EXPECT_THAT(Mwc(a, 0xffffffffU, a - 1).fault(), HasSubstr("stuck"));
    EXPECT_THAT(Mwc(4, 0x55555555U, 1).fault(), HasSubstr("stuck"));
    EXPECT_THAT(Mwc(a, 1, a).fault(), HasSubstr("carry"));
    EXPECT_THAT(Mwc(1, 1, 0).fault(), HasSubstr("multiplier"));
    EXPECT_EQ(Mwc(a, 0xffffffffU, a - 2).fault(), nullptr);
    EXPECT_EQ(Lfsr113(2, 8, 16, 128).fault(), nullptr);
    EXPECT_THAT(Lfsr113(1, 8, 16, 128).fault(), HasSubstr("z1"));
    EXPECT_THAT(Lfsr113(2, 7, 16, 128).fault(), HasSubstr("z2"));
    EXPECT_THAT(Lfsr113(2, 8, 15, 128).fault(), HasSubstr("z3"));
    EXPECT_THAT(Lfsr113(2, 8, 16, 127).fault(), HasSubstr("z4"));
}

template <class Engine>
class EachEngine : public testing::Test {
protected:
    static_assert(std::uniform_random_bit_generator<Engine>);
    static_assert(std::is_trivially_copyable_v<Engine> && sizeof(Engine) <= 16);
};

using AllEngines = testing::Types<Mwc, Lfsr113, Lcg>;
TYPED_TEST_SUITE(EachEngine, AllEngines, );

TYPED_TEST(EachEngine, SkipsAsItSteps) {
    EXPECT_TRUE(test::holds([](u64 seed, u16 steps) {
        TypeParam stepped = Streams<TypeParam>(seed)[0];
        TypeParam skipped = stepped;
        for (u32 i = 0; i < steps; ++i) stepped();
        skipped.discard(steps);
        return stepped == skipped;
    }));
}

TYPED_TEST(EachEngine, SkipsCompose) {
    EXPECT_TRUE(test::holds([](u64 seed, u64 first, u64 second) {
        TypeParam once = Streams<TypeParam>(seed)[0];
        TypeParam twice = once;
        once.discard(first / 2 + second / 2);
        once.discard_subsequences(first / 2 + second / 2);
        for (const u64 part : {first / 2, second / 2}) {
            twice.discard_subsequences(part);
            twice.discard(part);
        }
        return once == twice;
    }));
}

TYPED_TEST(EachEngine, SeedsOnlyUsableStates) {
    EXPECT_TRUE(
        test::holds([](u64 seed, u64 index) { return Streams<TypeParam>(seed)[index].fault() == nullptr; }));
}

TEST(MwcStreams, DealEveryMultiplierOnceAndThenAgainInANewOrder) {
    const Streams<Mwc> streams(7);
    std::array<std::vector<u32>, 2> rounds;
    for (u64 i = 0; i < 2ULL * multiplier_count; ++i) {
        ASSERT_EQ(streams[i].fault(), nullptr);
        rounds.at(i / multiplier_count).push_back(streams[i].a);
    }
    EXPECT_NE(rounds[0], rounds[1]);
    for (std::vector<u32>& round : rounds) {
        std::ranges::sort(round, std::greater());
        EXPECT_TRUE(std::equal(round.begin(), round.end(), multiplier_table()));
    }
}

TEST(MwcStreams, NeighbouringSeedsShareNoStreamAndHardlyAMultiplier) {
    std::set<std::pair<u32, u32>> starts;
    int same_multiplier = 0;
    for (u64 seed = 0; seed < 32; ++seed) {
        for (u64 i = 0; i < 1024; ++i) {
            const Mwc engine = Streams<Mwc>(seed)[i];
            starts.emplace(engine.x, engine.c);
            same_multiplier += engine.a == Streams<Mwc>(seed + 1)[i].a ? 1 : 0;
        }
    }
    EXPECT_EQ(starts.size(), 32U * 1024);
    EXPECT_LE(same_multiplier, 2);
}

TEST(Primes, AgreeWithTrialDivisionAndRejectStrongPseudoprimes) {
    for (u64 n = 0; n < 20000; ++n) {
        bool prime = n > 1;
        for (u64 d = 2; d * d <= n; ++d) prime = prime && n % d != 0;
        ASSERT_EQ(is_prime(n), prime) << n;
    }
    EXPECT_FALSE(is_prime(3215031751ULL));
    EXPECT_FALSE(is_prime(3825123056546413051ULL));
    EXPECT_TRUE(is_prime(18446744073709551557ULL));
}

TEST(Spectral, RejectsTheFirstSafeMultiplier) {
    u32 a = 0xffffffffU;
    while (!has_safe_modulus(a)) --a;
    EXPECT_EQ(a, 4294967118U);
    EXPECT_DOUBLE_EQ(spectral_resolution(a, 3), std::sqrt(178.0 * 178 + 2));
    EXPECT_LT(spectral_merit(a, 3), 0.01);
    EXPECT_FALSE(passes_spectral_test(a));
}

// In three dimensions every short vector is (-u, 2^32 u + a v, -v).
TEST(Spectral, AgreesWithExhaustiveSearchInThreeDimensions) {
    for (u32 i = 0; i < multiplier_count; i += multiplier_count / 16) {
        const u32 a = multiplier_table()[i];
        double shortest = 1e30;
        for (long v = 1; v < 100000; ++v) {
            const long u = (v * a + (1L << 31)) >> 32;
            shortest = std::min(shortest, std::hypot(u, v * a - (u << 32), v));
        }
        EXPECT_NEAR(spectral_resolution(a, 3), shortest, 1e-6);
    }
}

TEST(MultiplierTable, HoldsScreenedSafeMultipliersInDescendingOrder) {
    const std::span table(multiplier_table(), multiplier_count);
    EXPECT_EQ(std::filesystem::file_size(source_path("assets/mwc_multipliers.bin")), table.size_bytes());
    EXPECT_EQ(std::ranges::adjacent_find(table, std::less_equal()), table.end());
    EXPECT_TRUE(std::ranges::all_of(table, has_safe_modulus));
    for (std::size_t i = 0; i < table.size(); i += 61)
        ASSERT_TRUE(passes_spectral_test(table[i])) << table[i];
}

TEST(MultiplierTable, LeavesNoneOutAtItsStart) {
    const u32* next = multiplier_table();
    for (u32 a = 0xffffffffU; next != multiplier_table() + 500; --a) {
        if (has_safe_modulus(a) && passes_spectral_test(a)) {
            ASSERT_EQ(*next++, a);
        }
    }
}

}  // namespace
}  // namespace flambeau::test
