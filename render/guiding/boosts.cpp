#include "render/guiding/boosts.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "render/guiding/values.h"

namespace flambeau::guiding {
namespace {

// Returns the factor from a value's root to its boost that gives so many secondary steps for a primary one.
double boost_factor(const Transitions& transitions, const Cells& cells, std::span<const double> roots,
                    const float* chances, double secondaries) {
    // The flow along each branch from each cell, and the flow times the root, by the root's exponent.
    constexpr int exponents = 256;
    std::array<double, exponents> flows{};
    std::array<double, exponents> moments{};
    const std::size_t branches = transitions.branches.size();
    for (u32 region = 0; region < cells.regions(); ++region) {
        if (!cells.is_cell(region)) continue;
        const double mass = cells.weight_of(region);
        for (std::size_t branch = 0; mass != 0 && branch < branches; ++branch) {
            const double root = roots[region * branches + branch];
            if (root == 0) continue;
            const double flow = mass * double{chances[transitions.branches[branch].xform()]};
            const int place = std::clamp(exponents / 4 - std::ilogb(root), 0, exponents - 1);
            flows.at(place) += flow;
            moments.at(place) += flow * root;
        }
    }
    // The steps are the sum of flow (factor root - 1) over the branches with a boost above 1.
    double flow = 0;
    double moment = 0;
    double factor = 0;
    for (int place = 0; place < exponents; ++place) {
        if (flows.at(place) == 0) continue;
        if (factor != 0 && factor * moments.at(place) < flows.at(place)) break;
        flow += flows.at(place);
        moment += moments.at(place);
        factor = (secondaries + flow) / moment;
    }
    return factor;
}

// A way into the view that this walk happened to miss keeps some of the boost that the last guide gave it.
void keep_some(const Guide& last, const Transitions& transitions, CellKey key, std::span<double> boosts) {
    constexpr double kept = 0.3;
    for (u32 at = CellTree{last.cells.data()}.cell_of(key);; ++at) {
        const BoostedBranch entry = last.boosted[at];
        // The first guide of a walk may be another flame's.
        if (entry.branch.xform() < transitions.first_branches.size() &&
            transitions.place_of(entry.branch) < boosts.size()) {
            double& boost = boosts[transitions.place_of(entry.branch)];
            boost = std::max(boost, kept * double{entry.boost()});
        }
        if (entry.later() == 0) return;
    }
}

// Appends a cell's branches, and returns the place of the first.
u32 append_cell(std::span<const Branch> branches, std::span<const double> boosts, const float* chances,
                std::vector<BoostedBranch>& all) {
    // A smaller boost would not repay the time of reading it.
    constexpr double least_boost = 1.5;
    constexpr double most_boost = 1e18;
    const auto first = static_cast<u32>(all.size());
    for (std::size_t i = 0; i < branches.size(); ++i) {
        if (boosts[i] > least_boost)
            all.push_back(
                BoostedBranch::of(branches[i], static_cast<float>(std::min(boosts[i], most_boost)), 1));
    }
    if (all.size() == first) return 0;
    // With the likeliest first, a walker can mostly skip the rest.
    std::ranges::sort(std::span(all).subspan(first), std::greater{}, [&](const BoostedBranch& entry) {
        return std::pair(chances[entry.branch.xform()] * entry.boost(), entry.branch.bits);
    });
    all.back() = BoostedBranch::of(all.back().branch, all.back().boost(), 0);
    return first;
}

}  // namespace

Guide fit_boosts(const Transitions& transitions, const Guide& last, const GuideView& tables, u32 instant,
                 const PilotWorkers& workers) {
    const Cells cells(transitions.points);
    // A boost in proportion to the root of the value gives the least variance for the steps taken.
    std::vector<double> boosts = branch_values(transitions, cells, tables, instant, workers);
    for (double& boost : boosts) boost = std::sqrt(boost);
    const float* const chances = tables.chances_after(Life{0}, instant);
    constexpr double secondary_steps = 3;
    const double factor = boost_factor(transitions, cells, boosts, chances, secondary_steps);
    for (double& boost : boosts) boost *= factor;

    // The cells that boost nothing share a first branch, which does nothing.
    Guide guide{
        cells.tree(), {BoostedBranch::of({}, 1, 0)}, {tables.slicings, tables.slicings + tables.xforms}};
    std::vector<u32> firsts(cells.regions());
    const std::size_t branches = transitions.branches.size();
    for (u32 region = 0; region < cells.regions(); ++region) {
        if (!cells.is_cell(region)) continue;
        const std::span<double> own = std::span(boosts).subspan(region * branches, branches);
        if (const std::span<const u32> points = cells.points_in(region); !points.empty())
            keep_some(last, transitions, transitions.points[points.front()].key, own);
        firsts[region] = append_cell(transitions.branches, own, chances, guide.boosted);
    }
    for (u32& entry : guide.cells) {
        if (entry >= CellTree::is_cell) entry = CellTree::is_cell + firsts[entry - CellTree::is_cell];
    }
    return guide;
}

}  // namespace flambeau::guiding
