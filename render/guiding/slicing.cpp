#include "render/guiding/slicing.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "render/cpu/batch.h"
#include "rng/lcg.h"

namespace flambeau::guiding {
namespace {

constexpr u32 probes = 240;

// Gives all points of a batch the same random numbers.
class CommonWords final : public cpu::WordSource {
public:
    void fill(std::span<u32> words) override { std::ranges::fill(words, engine_()); }
    u32 operator()() override { return engine_(); }

private:
    rng::Lcg engine_;
};

// What an xform does to a point while one random number runs through its range.
struct Sweep {
    u32 step = 0;
    u32 outcomes = 1;
    double spread = 0;
};

template <class Real>
Sweep sweep(cpu::Batch<Real>& batch, const XformCode<Real>& xform, u32 step) {
    std::array<u8, probes> slices{};
    std::iota(slices.begin(), slices.end(), 0);
    batch.slice(xform, {static_cast<u16>(step), probes}, slices.data());
    CommonWords words;
    Sweep found{step};
    for (int trial = 0; trial < 8; ++trial) {
        std::vector<SolidWalker<Real>> walkers(probes, {newborn<Real>({}, words)});
        batch.move(xform, walkers, words);
        u32 outcomes = 1;
        for (u32 i = 1; i < probes; ++i) {
            const Vec2<Real> point = walkers[i].position;
            if (is_bad(point) || is_bad(walkers[i - 1].position) || is_bad(walkers[0].position)) continue;
            const Vec2<Real> gap = point - walkers[0].position;
            found.spread += std::min(1.0, double{math::abs(gap.x) + math::abs(gap.y)});
            const Vec2<Real> before = walkers[i - 1].position;
            outcomes += point.x != before.x || point.y != before.y ? 1 : 0;
        }
        found.outcomes = std::max(found.outcomes, outcomes);
    }
    batch.end_slicing();
    return found;
}

// Where it can, a slice holds whole outcomes.
u16 slices_for(u32 outcomes, u32 most) {
    for (u32 slices = std::min(outcomes, most); 2 * slices > std::min(outcomes, most); --slices) {
        if (outcomes % slices == 0) return static_cast<u16>(slices);
    }
    return static_cast<u16>(most);
}

}  // namespace

template <class Real>
std::vector<Slicing> choose_slicings(const Program<Real>& program) {
    const Instant<Real>& instant = program.instants[program.instants.size() / 2];
    cpu::Batch<Real> batch(program, probes, cpu::Isa::baseline);
    std::vector<Sweep> sweeps(
        std::ranges::max(program.instants, {}, &Instant<Real>::xform_count).xform_count);
    for (u32 index = 0; index < instant.xform_count; ++index) {
        const XformCode<Real>& xform = program.xforms[instant.first_xform + index];
        const u32 first = xform.before.first_step;
        constexpr u32 most_tried = 4;
        for (u32 step = 0, tried = 0; tried < most_tried; ++step) {
            if (program.details[first + step].draws != 0) {
                sweeps[index] =
                    std::ranges::max(sweeps[index], sweep(batch, xform, step), {}, &Sweep::spread);
                ++tried;
            }
            if (program.steps[first + step].next == static_cast<u32>(Next::stop)) break;
        }
    }
    // The pilot tries every branch from every point, so it would have too few points for more.
    constexpr u32 most_branches = 64;
    std::vector<Slicing> slicings(sweeps.size());
    for (u32 most = 16;; most /= 2) {
        u32 branches = 0;
        for (std::size_t i = 0; i < sweeps.size(); ++i) {
            slicings[i] = {static_cast<u16>(sweeps[i].step), slices_for(sweeps[i].outcomes, most)};
            branches += slicings[i].slices;
        }
        if (branches <= most_branches || most == 1) return slicings;
    }
}

template std::vector<Slicing> choose_slicings(const Program<float>&);
template std::vector<Slicing> choose_slicings(const Program<double>&);

}  // namespace flambeau::guiding
