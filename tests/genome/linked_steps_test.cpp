// Each variation as the card's linked kernels call it.
#include "render/cuda/device_program.h"
#include "render/cuda/kernels.h"
#include "render/cuda/walker_state.h"
#include "rng/streams.h"
#include "tests/genome/variation_cases.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

template <class To, class From>
std::vector<SolidWalker<To>> converted(const std::vector<SolidWalker<From>>& walkers) {
    std::vector<SolidWalker<To>> results;
    results.reserve(walkers.size());
    for (const SolidWalker<From>& walker : walkers) {
        results.push_back({{{To(walker.position.x), To(walker.position.y)}, To(walker.color), {}},
                           To(walker.z),
                           walker.is_hidden});
    }
    return results;
}

template <class Real>
class GpuLinkedSteps : public testing::Test {
protected:
    void SetUp() override { SKIP_WITHOUT_GPU(); }

    std::vector<SolidWalker<float>> moved_on_card(const Genome& genome, const Probes& probes, int item = 0) {
        const Program<Real> program = program_of<Real>(genome);
        program_.upload(program, true);
        walkers_.upload(converted<Real>(probes.walkers));
        std::vector<cuda::SeedWords> seeds(probes.words.size());
        std::ranges::transform(probes.words, seeds.begin(), seed_of);
        seeds_.upload(seeds);
        cuda::CodeView<Real> view = program_.view();
        view.memories_each = program.memories * variations::memory_size;
        memories_.upload(std::vector<Real>(
            view.memories_each * cuda::walkers_per_thread<Real> * walkers_.size(), math::not_a_number()));
        view.memories = memories_.data();
        cuda::launch(cuda::linked_probe<Real>(), {static_cast<unsigned>(walkers_.size()), 1, 0}, view,
                     walkers_.data(), seeds_.data(), item);
        std::vector<SolidWalker<float>> results = converted<float>(walkers_.download());
        // The CPU leaves a flat flame's z alone.
        for (std::size_t i = 0; !program.is_solid && i < results.size(); ++i)
            results[i].z = probes.walkers[i].z;
        return results;
    }

    std::vector<Real> memories() const { return memories_.download(); }

private:
    cuda::DeviceProgram<Real> program_;
    cuda::Buffer<SolidWalker<Real>> walkers_;
    cuda::Buffer<cuda::SeedWords> seeds_;
    cuda::Buffer<Real> memories_;
};

using Precisions = testing::Types<float, double>;
TYPED_TEST_SUITE(GpuLinkedSteps, Precisions, );

TYPED_TEST(GpuLinkedSteps, EachWalkerOfAThreadKeepsItsOwnOrbit) {
    const Probes probes = random_probes();
    this->moved_on_card(genome_of(flame_xml("", R"(<xform weight="1" threeply="1"/>)")), probes);
    // An orbit keeps two values.
    EXPECT_EQ(std::ranges::count_if(this->memories(), [](TypeParam value) { return !std::isnan(value); }),
              2 * cuda::walkers_per_thread<TypeParam> * std::ssize(probes.walkers));
}

TYPED_TEST(GpuLinkedSteps, EveryVariationIsNearTheReferenceAndEndsOnAnyInput) {
    const Probes probes = random_probes();
    const Probes wild{extreme_walkers<float>(), probes.words};
    for (const VariationInfo& info : variation_catalog()) {
        // The back ends play a subflame's game with unlike walkers, so subflame_test.cpp compares their
        // pictures.
        if ((info.uses & variations::uses_subflame) != 0) continue;
        // Only the first item draws what the reference does.
        const bool are_items_alike = info.draws == 0;
        for (int number = 0; number < cases_per_variation; ++number) {
            const Genome genome = variation_genome(info, number);
            const int item = are_items_alike ? number % cuda::walkers_per_thread<TypeParam> : 0;
            EXPECT_TRUE(Expectation(genome, probes, Draws::from_seed)
                            .is_met_by(this->moved_on_card(genome, probes, item)))
                << info.name << ", case " << number;
        }
        Genome genome = variation_genome(info, 1);
        for (const double parameter : extremes) {
            std::ranges::fill(genome.xforms[0].use(info).parameters, parameter);
            if (is_refused(genome.xforms[0].use(info), genome)) continue;
            for (const SolidWalker<float>& walker : this->moved_on_card(genome, wild))
                ASSERT_FALSE(std::isnan(walker.color)) << info.name;
        }
    }
}

// The first 2^14 seeds of a generator, in 8 x 8 x 8 cells for each three draws in a row.
TEST(SeededWords, FillSpaceEvenly) {
    constexpr int draws = 8;
    constexpr int cells = 512;
    constexpr int seeds = 1 << 14;
    std::vector<std::array<double, cells>> counts(draws - 2);
    rng::Mwc engine = rng::Streams<rng::Mwc>(1)[0];
    for (int i = 0; i < seeds; ++i) {
        const cuda::SeedWords seed{engine(), engine()};
        cuda::SeededWords<float> single(seed);
        cuda::SeededWords<double> twice(seed);
        u32 cell = 0;
        for (int draw = 0; draw < draws; ++draw) {
            const u32 word = single();
            ASSERT_EQ(rng::wide_word(twice) >> 32, word);
            cell = (cell * 8 + (word >> 29)) % cells;
            if (draw >= 2) ++counts[draw - 2][cell];
        }
    }
    for (const auto& three : counts) {
        constexpr double expected = 1.0 * seeds / cells;
        double chi_square = 0;
        for (const double count : three) chi_square += math::square(count - expected) / expected;
        EXPECT_NEAR(chi_square, cells - 1, 4 * std::sqrt(2.0 * cells));
    }
}

}  // namespace
}  // namespace flambeau::test
