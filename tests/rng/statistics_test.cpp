#include "tests/support/statistics.h"

#include <gtest/gtest.h>

#include <map>
#include <numeric>

#include "rng/distributions.h"
#include "rng/engine_kind.h"
#include "rng/streams.h"

namespace flambeau::test {
namespace {

using namespace rng;

template <class Engine>
std::vector<double> uniforms(Engine engine, std::size_t count) {
    std::vector<double> values(count);
    for (double& value : values) value = engine() * 0x1p-32;
    return values;
}

// Successive triples in a 16 x 16 x 16 grid.
template <class Engine>
double triples_fill_the_cube(Engine engine) {
    std::vector<double> counts(4096);
    for (int i = 0; i < 1000000; ++i) {
        u32 cell = 0;
        for (int axis = 0; axis < 3; ++axis) cell = cell * 16 + (engine() >> 28);
        ++counts[cell];
    }
    return chi_square(counts);
}

// The least likely of all pairs of 48 streams, allowing for their number.
template <class MakeStream>
double streams_are_uncorrelated(MakeStream make_stream) {
    std::vector<std::vector<double>> runs;
    double least = 1;
    for (u64 i = 0; i < 48; ++i) {
        const std::vector<double> run = uniforms(make_stream(i), 20000);
        for (const std::vector<double>& other : runs) least = std::min(least, uncorrelated(run, other));
        runs.push_back(run);
    }
    return least * 48 * 47 / 2;
}

template <class Engine>
class Statistics : public testing::Test {};
using AllEngines = testing::Types<Mwc, Lfsr113, Lcg>;
TYPED_TEST_SUITE(Statistics, AllEngines, );

TYPED_TEST(Statistics, ChiSquare) {
    for (u64 seed = 0; seed < 4; ++seed)
        EXPECT_GT(triples_fill_the_cube(Streams<TypeParam>(seed)[seed]), implausible);
}

TYPED_TEST(Statistics, KolmogorovSmirnov) {
    for (u64 seed = 0; seed < 4; ++seed)
        EXPECT_GT(kolmogorov_smirnov(uniforms(Streams<TypeParam>(seed)[seed], 200000)), implausible);
}

TYPED_TEST(Statistics, CrossStreamCorrelation) {
    EXPECT_GT(streams_are_uncorrelated([](u64 i) { return Streams<TypeParam>(3)[i]; }), implausible);
    EXPECT_GT(streams_are_uncorrelated([](u64 seed) { return Streams<TypeParam>(seed)[0]; }), implausible);
}

TEST(BadGenerators, ChiSquareRejectsRandu) {
    EXPECT_LT(triples_fill_the_cube([s = 1U]() mutable { return (s *= 65539U) << 1; }), implausible);
}

TEST(BadGenerators, KolmogorovSmirnovRejectsASlightBias) {
    const auto short_of_one = [good = Streams<Mwc>(0)[0]]() mutable { return good() / 100 * 99; };
    EXPECT_LT(kolmogorov_smirnov(uniforms(short_of_one, 200000)), implausible);
}

// With one multiplier and states 1, 2, 3..., each stream is a multiple of the first.
TEST(BadGenerators, CorrelationRejectsStreamsSeededByTheirNumber) {
    EXPECT_LT(streams_are_uncorrelated([](u64 i) { return Mwc(multiplier_table()[0], i + 1, 0); }),
              implausible);
}

// Gives the words in turn, and then again.
struct Scripted {
    std::vector<u32> words;
    std::size_t used = 0;

    u32 operator()() { return words[used++ % words.size()]; }
};

template <class Real>
class RealDistributions : public testing::Test {};
using Reals = testing::Types<float, double>;
TYPED_TEST_SUITE(RealDistributions, Reals, );

TYPED_TEST(RealDistributions, NeverReachTheUpperEnd) {
    using Real = TypeParam;
    Scripted zeros{{0}};
    Scripted ones{{0xffffffffU}};
    EXPECT_EQ(uniform<Real>(zeros), 0);
    EXPECT_EQ(uniform_signed<Real>(zeros), -1);
    EXPECT_EQ(uniform<Real>(ones), std::nextafter(Real(1), Real(0)));
    EXPECT_EQ(uniform_signed<Real>(ones), 1 - std::numeric_limits<Real>::epsilon());
}

TYPED_TEST(RealDistributions, NormalsAreFiniteForExtremeWords) {
    using Real = TypeParam;
    Scripted zeros{{0}};
    Scripted ones{{0xffffffffU}};
    EXPECT_EQ(normal_pair<Real>(zeros).first, 0);
    EXPECT_NEAR(normal_pair<Real>(ones).first,
                -std::sqrt(2 * std::numeric_limits<Real>::digits * std::log(2.0)), 1e-5);
}

TYPED_TEST(RealDistributions, NormalsAreNormalAndIndependent) {
    Mwc engine = Streams<Mwc>(1)[0];
    std::vector<double> firsts;
    std::vector<double> seconds;
    for (int i = 0; i < 200000; ++i) {
        const auto pair = normal_pair<TypeParam>(engine, 3, 0.5);
        firsts.push_back(gsl_cdf_ugaussian_P((pair.first - 3) * 2));
        seconds.push_back(gsl_cdf_ugaussian_P((pair.second - 3) * 2));
    }
    EXPECT_GT(kolmogorov_smirnov(firsts), implausible);
    EXPECT_GT(kolmogorov_smirnov(seconds), implausible);
    EXPECT_GT(uncorrelated(firsts, seconds), implausible);
}

TYPED_TEST(RealDistributions, NormalFillsWriteExactlyTheirCount) {
    for (const u64 count : {0, 1, 4, 5}) {
        Lcg filling(5);
        Lcg pairing(5);
        std::vector<TypeParam> expected;
        while (expected.size() < count) {
            const auto pair = normal_pair<TypeParam>(pairing, 1, 2);
            expected.insert(expected.end(), {pair.first, pair.second});
        }
        expected.resize(count);
        expected.resize(8, 99);
        std::vector<TypeParam> found(8, 99);
        fill_normal<TypeParam>(filling, found.data(), count, 1, 2);
        EXPECT_EQ(found, expected);
    }
}

// For this bound, both a remainder and a bare multiplication favour a third of the results twofold.
TEST(Integers, AreUnbiased) {
    Mwc engine = Streams<Mwc>(2)[0];
    std::vector<double> narrow(9);
    std::vector<double> wide(3);
    for (int i = 0; i < 200000; ++i) {
        const u32 value = below(engine, 3U << 30);
        ++narrow.at((value >> 30) * 3 + value % 3);
        ++wide.at(below_wide(engine, 3ULL << 62) >> 62);
    }
    EXPECT_GT(chi_square(narrow), implausible);
    EXPECT_GT(chi_square(wide), implausible);
}

TEST(Integers, StayBelowTheBound) {
    Scripted ones{{0xffffffffU}};
    EXPECT_EQ(below(ones, 1), 0U);
    EXPECT_EQ(below(ones, 10), 9U);
    EXPECT_EQ(below(ones, 0xffffffffU), 0xfffffffeU);
    EXPECT_EQ(below_wide(ones, 0), ~0ULL);
}

TEST(Shuffle, MakesEveryOrderEquallyOften) {
    Lfsr113 engine(3);
    std::map<std::array<int, 4>, double> seen;
    for (int i = 0; i < 120000; ++i) {
        std::array order{0, 1, 2, 3};
        shuffle(engine, order.data(), 4);
        ++seen[order];
    }
    std::vector<double> counts;
    counts.reserve(seen.size());
    for (const auto& [order, count] : seen) counts.push_back(count);
    EXPECT_EQ(counts.size(), 24U);
    EXPECT_GT(chi_square(counts), implausible);
}

}  // namespace
}  // namespace flambeau::test
