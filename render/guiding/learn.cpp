#include "render/guiding/learn.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "base/system.h"
#include "render/guiding/boosts.h"
#include "render/guiding/pilot_walk.h"
#include "render/guiding/slicing.h"

namespace flambeau::guiding {
namespace {

// What a guide's samples in the target say of it.
struct Forecast {
    double gain;           // The plain iterations that are worth one step of a primary, with its secondaries.
    double steps;          // The steps of all walkers for each step of a primary.
    float typical_weight;  // Half of the light comes from lighter samples.

    double gain_a_step() const { return gain / steps; }
};

template <class Real>
Forecast forecast_of(const PilotWalk<Real>& walk, const Target& target) {
    double plain = 0;
    double guided = 0;
    double light = 0;
    std::vector<float> weights;
    for (const ViewSample& sample : walk.samples()) {
        if (!(sample.distance() <= target.growth())) continue;
        const auto weight = static_cast<double>(sample.weight);
        plain += double{target.worth_at(sample.at)} * weight;
        guided += double{target.worth_at(sample.at)} * weight * weight;
        light += weight;
        weights.push_back(sample.weight);
    }
    if (!(guided > 0)) return {0, 1, 1};
    std::ranges::sort(weights);
    light /= 2;
    return {plain / guided, static_cast<double>(walk.samples().size()) / walk.primary_steps(),
            *std::ranges::find_if(weights, [&](float weight) { return (light -= double{weight}) <= 0; })};
}

template <class Real>
Lesson learn(const Program<Real>& program, const Scene& scene, std::span<const Genome> instants,
             const Guide& earlier, double least_gain, const PilotWorkers& workers) {
    const Work work = make_work(scene.game, false, longest_life);
    PilotWalk<Real> walk(program, work, scene.layout, workers);
    Guide unboosted = Guide::unboosted();
    unboosted.slicings = choose_slicings(program);
    const GuideTables own_tables(unboosted, program, instants, scene.layout);
    const GuideView tables = own_tables.view();
    Guide guide = earlier.is_plain() ? unboosted : earlier;
    const auto walk_by_guide = [&](u32 steps) {
        walk.walk(GuideTables(guide, program, instants, scene.layout).view(), steps);
        return Target(walk.samples(), walk.primary_steps(), scene.noise,
                      static_cast<double>(scene.layout.bins()));
    };
    const auto fit = [&](const Target& target) {
        guide = fit_boosts(walk.explore(tables, target), guide, tables, static_cast<u32>(instants.size() / 2),
                           workers);
    };
    constexpr u32 short_walk = 1U << 17;
    constexpr u32 long_walk = 6 * short_walk;
    // Short walks close in on the view, until they are there or get no closer. A long one then finds the
    // rarer ways in, and more long ones follow if those get closer.
    float closest = 0;
    for (const auto& [steps, most_stages] : {std::pair{short_walk, 32}, {long_walk, 12}}) {
        closest = std::numeric_limits<float>::infinity();
        for (int stage = 0; stage < most_stages; ++stage) {
            const Target target = walk_by_guide(steps);
            const bool is_stalled = !(target.growth() < 0.7F * std::exchange(closest, target.growth()));
            // Longer walks and a smaller target will add to the gain, but seldom more than this.
            const double hope = 2 * std::min(double{target.growth()}, 4.0);
            if (is_stalled &&
                (target.is_hollow() || hope * forecast_of(walk, target).gain_a_step() < least_gain))
                return {};
            fit(target);
            if (is_stalled || target.growth() == 1) break;
        }
    }
    Target target = walk_by_guide(short_walk);
    // A short walk has fewer samples, but if it stays this far off, the ways in are too long for it.
    if (target.growth() > 4 * closest) target = walk_by_guide(long_walk);
    const Forecast forecast = forecast_of(walk, target);
    if (target.is_hollow() || forecast.gain_a_step() < least_gain) return {};
    guide.boost_bits =
        std::clamp(static_cast<int>(std::lround(-std::log2(forecast.typical_weight))), 0, most_boost_bits);
    return {std::move(guide), forecast.gain};
}

}  // namespace

Lesson learn_guide(const Scene& scene, std::span<const Genome> instants, const Guide& earlier,
                   double least_gain, const std::function<void()>& poll) {
    const PilotWorkers workers{threads_for(scene.options.threads), poll};
    return std::visit(
        [&](const auto& program) { return learn(program, scene, instants, earlier, least_gain, workers); },
        scene.program);
}

}  // namespace flambeau::guiding
