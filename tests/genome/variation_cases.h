// An xform with one variation, and the double-precision reference for it.
#pragma once

#include <string>
#include <vector>

#include "render/compile.h"
#include "rng/mwc.h"

namespace flambeau::test {

using Points = std::vector<Vec2<double>>;

/// Number 0 has the default parameters; the others have random ones, of both signs.
std::string variation_flame(const VariationInfo& variation, int number);
inline constexpr int cases_per_variation = 6;

template <class Real>
Program<Real> program_of(const Genome& genome) {
    return compile<Real>(std::span(&genome, 1), Layout{});
}

/// Gives the same word again and again, so a float and a double draw nearly the same number.
struct Repeater {
    u32 word;

    FLAMBEAU_INLINE u32 operator()() const { return word; }
};

/// The first xform in double. A bad result is NaN.
Vec2<double> reference(const Program<double>& program, Vec2<double> point, rng::Mwc& engine);
Vec2<double> reference(const Program<double>& program, Vec2<double> point, u32 word);

/// Checks float results, for which each point drew its word, against the reference.
void expect_near_reference(const Genome& genome, const std::vector<Vec2<float>>& points,
                           const std::vector<u32>& words, const std::vector<Vec2<float>>& results);

}  // namespace flambeau::test
