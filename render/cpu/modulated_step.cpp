#include "render/cpu/modulated_step.h"

#include <array>

#include "genome/variations/definitions.h"
#include "render/cpu/variation_loops.h"
#include "render/program/modulation.h"

namespace flambeau::cpu {

// Each point has constants of its own, and so gets a run of the variation's loop to itself, in the first
// lane.
template <class Real>
void add_modulated(u32 variation, const Lanes<Real>& lanes, const Real* modulation, Real z_factor, Isa isa) {
    using namespace variations;
    const VariationInfo& info = variation_definitions()[variation];
    // The narrowest vectors are the quickest for one point.
    const Isa narrow = isa == Isa::avx512 && is_built(Isa::avx2) ? Isa::avx2 : isa;
    const bool is_padded = std::is_same_v<Real, float> && !info.is_scalar;
    const std::size_t given_stride = is_padded ? round_up(lanes.count, lanes_of(isa)) : lanes.count;
    const std::size_t stride = is_padded ? lanes_of(narrow) : 1;
    const std::size_t word_rows = info.draws * sizeof(Real) / sizeof(u32);
    std::vector<u32> words((word_rows + 1) * stride);

    constexpr std::size_t pitch = most_lanes;
    std::array<Real, most_modulated> constants{};
    std::array<Real, (4 + memory_rows(uses_subflame)) * pitch> reals{};
    std::array<u32, (1 + paint_rows) * pitch> bits{};
    const int count = Modulation<Real>(modulation, 0).constants();
    Lanes<Real> one{1,
                    0,
                    count != 0 ? constants.data() : lanes.constants,
                    words.data(),
                    {},
                    {reals.data(), &reals[pitch], &reals[2 * pitch]},
                    {},
                    &reals[3 * pitch],
                    bits.data(),
                    &reals[4 * pitch],
                    pitch,
                    lanes.stage,
                    &bits[pitch],
                    nullptr};
    for (std::size_t i = 0; i < lanes.count; ++i) {
        const auto for_each_result = [&](const auto& copy) {
            copy(lanes.sums.x[i], *one.sums.x);
            copy(lanes.sums.y[i], *one.sums.y);
            copy(lanes.sums.z[i], *one.sums.z);
            copy(lanes.colors[i], *one.colors);
            copy(lanes.hidden[i], *one.hidden);
            for (int row = 0; (info.uses & uses_memory) != 0 && row < memory_rows(info.uses); ++row)
                copy(lanes.memories[row * lanes.pitch + i], one.memories[row * pitch]);
            for (int row = 0; (info.uses & uses_paint) != 0 && row < paint_rows; ++row)
                copy(lanes.paints[row * lanes.pitch + i], one.paints[row * pitch]);
        };
        const Modulation<Real> changes(modulation, lanes.scratch[i]);
        one.weight = changes.weight(lanes.weight);
        for (int n = 0; n < count; ++n) constants[n] = changes.constant(n, lanes.constants[n]);
        for (std::size_t row = 0; row < word_rows; ++row)
            words[row * stride] = lanes.words[row * given_stride + i];
        one.points = {lanes.points.x + i, lanes.points.y + i, lanes.points.z + i};
        one.entries = {lanes.entries.x + i, lanes.entries.y + i, lanes.entries.z + i};
        for_each_result([](const auto& given, auto& own) { own = given; });
        add_variation(variation, one, narrow);
        for_each_result([](auto& given, const auto& own) { given = own; });
        if (z_factor != 0) lanes.sums.z[i] += changes.z_factor(z_factor) * lanes.points.z[i];
    }
}

template void add_modulated(u32, const Lanes<float>&, const float*, float, Isa);
template void add_modulated(u32, const Lanes<double>&, const double*, double, Isa);

}  // namespace flambeau::cpu
