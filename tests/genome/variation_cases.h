// An xform with one variation, and the double-precision reference for it.
#pragma once

#include <gtest/gtest.h>

#include <limits>
#include <string>
#include <vector>

#include "render/cpu/batch.h"
#include "render/cuda/seed_words.h"
#include "render/program/compile.h"
#include "tests/genome/words_of.h"

namespace flambeau::test {

/// For flam3's variations. Number 0 has the default parameters; the others have random ones, of both signs.
std::string variation_flame(const VariationInfo& variation, int number);
inline constexpr int cases_per_variation = 6;

/// For flam3's, that flame. For the others, one with depth and usual parameters, whose last two numbers are a
/// pre and a post step.
Genome variation_genome(const VariationInfo& variation, int number);

/// Whether the use has a table that is past its limits.
bool is_refused(const VariationUse& use, const Genome& genome);

template <class Real>
Program<Real> program_of(const Genome& genome) {
    return compile<Real>(std::span(&genome, 1), Layout{});
}

struct Probes {
    std::vector<SolidWalker<float>> walkers;
    std::vector<u32> words;
};

/// As many as fill the vectors of any instruction set.
Probes random_probes();

inline constexpr std::array extremes{0.0,
                                     1e30,
                                     -1e30,
                                     1e9,
                                     1e-30,
                                     std::numeric_limits<double>::infinity(),
                                     std::numeric_limits<double>::quiet_NaN(),
                                     -0.3};

/// Each pair of those.
template <class Real>
std::vector<SolidWalker<Real>> extreme_walkers() {
    std::vector<SolidWalker<Real>> walkers;
    for (const double x : extremes) {
        for (const double y : extremes) walkers.push_back({{{Real(x), Real(y)}, Real(0.5), {}}, Real(y)});
    }
    return walkers;
}

/// The first xform on the CPU, where each walker draws from its word.
template <class Real>
std::vector<SolidWalker<Real>> moved(const Program<Real>& program, std::vector<SolidWalker<Real>> walkers,
                                     const std::vector<u32>& words, cpu::Isa isa = cpu::Isa::baseline);

/// The first xform in double. A bad result is NaN.
Vec2<double> reference(const Program<double>& program, Vec2<double> point, cpu::WordSource& source);

/// What the card's linked kernels would draw for a formula, if a walker's word is to give its first draws.
cuda::SeedWords seed_of(u32 word);

/// Where a formula's draws come from.
enum class Draws : u8 { from_word, from_seed };

/// What float results for the probes must be near.
class Expectation {
public:
    Expectation(const Genome& genome, const Probes& probes, Draws draws = Draws::from_word);

    testing::AssertionResult is_met_by(const std::vector<SolidWalker<float>>& results) const;

private:
    std::vector<SolidWalker<double>> exact_;
    std::vector<double> allowed_;
    std::size_t allowed_misses_;
};

}  // namespace flambeau::test
