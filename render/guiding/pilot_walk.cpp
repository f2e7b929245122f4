#include "render/guiding/pilot_walk.h"

#include <cmath>
#include <limits>
#include <numeric>

#include "base/system.h"

namespace flambeau::guiding {
namespace {

// The walkers are in fixed teams, each with its own generator, which the threads share out.
constexpr u32 team_count = 16;
constexpr u32 team_walkers = 16;
constexpr u32 explored_at_once = 1024;
constexpr Vec2<float> nowhere{std::numeric_limits<float>::infinity(), 0};

// Returns the descents that take each of so many walkers along each branch of the first `xforms` xforms.
std::vector<cpu::Descent> every_descent(u32 walkers, std::span<const Branch> branches, u32 xforms) {
    std::vector<cpu::Descent> descents;
    descents.reserve(walkers * branches.size());
    for (const Branch branch : branches) {
        if (branch.xform() >= xforms) break;
        for (u32 i = 0; i < walkers; ++i) descents.push_back({i, branch, {}});
    }
    return descents;
}

}  // namespace

template <class Real>
PilotWalk<Real>::PilotWalk(const Program<Real>& program, const Work& work, const Layout& layout,
                           PilotWorkers workers)
    : program_(program),
      work_(work),
      scale_{2.0 / layout.width(), 2.0 / layout.height()},
      workers_(std::move(workers)),
      teams_(team_count) {
    for (u32 index = 0; index < team_count; ++index) {
        Team& team = teams_[index];
        team.source = cpu::make_word_source(rng::EngineKind::mwc, 0, index);
        team.instant = static_cast<u32>((2 * index + 1) * program.instants.size() / (2 * team_count));
    }
}

template <class Real>
Vec2<float> PilotWalk<Real>::view_point(const GuideView& guide, u32 instant,
                                        const cpu::BranchStepper<Real>& stepper, u32 walker) const {
    const cpu::WalkerArrays<Real>& points = stepper.samples();
    const Vec2<double> at = guide.cameras[instant]({double{points.x[walker]}, double{points.y[walker]}});
    if (is_bad(at, 1e30)) return nowhere;
    return {static_cast<float>(scale_.x * at.x - 1), static_cast<float>(scale_.y * at.y - 1)};
}

template <class Real>
void PilotWalk<Real>::walk(u32 index, const GuideView& guide) {
    Team& team = teams_[index];
    // Walkers live on from one walk to the next, since some flames settle slowly. Young ones plot too.
    if (walks_ % team_count == index) team.cohort.reset();
    if (team.cohort) team.cohort->forget_guide();
    team.primary_steps = 0;
    const u32 end = (index + 1) * team_steps_;
    for (u32 next = index * team_steps_, parents = end; next < end;) {
        if (!team.cohort || !team.cohort->step(guide)) {
            team.cohort = std::make_unique<cpu::GuidedCohort<Real>>(
                program_, work_, Cohort{team.instant, team_walkers}, cpu::Isa::baseline, *team.source);
            parents = end;
            continue;
        }
        const cpu::BranchStepper<Real>& stepper = team.cohort->stepper();
        const u32 first = next;
        for (u32 i = 0; i < stepper.origins().size() && next < end; ++i, ++next) {
            const auto [parent, branch, boost] = stepper.origins()[i];
            visits_[next] = {stepper.walkers.get(i), parents == end ? next : parents + parent, branch,
                             boost.boost};
            samples_[next] = {
                team.cohort->opacity_of(i) != 0 ? view_point(guide, team.instant, stepper, i) : nowhere,
                boost.scale / boost.boost};
            team.primary_steps += branch.is_primary() ? 1 : 0;
        }
        parents = first;
    }
}

template <class Real>
void PilotWalk<Real>::walk(const GuideView& guide, u32 steps) {
    team_steps_ = steps / team_count;
    visits_.resize(std::size_t{team_count} * team_steps_);
    samples_.resize(visits_.size());
    parallel_for(
        team_count, workers_.threads, [&](std::size_t index) { walk(static_cast<u32>(index), guide); },
        workers_.poll);
    ++walks_;
}

template <class Real>
double PilotWalk<Real>::primary_steps() const {
    double steps = 0;
    for (const Team& team : teams_) steps += team.primary_steps;
    return steps;
}

// Returns for each visit the root of the variance that its descendants added. A descendant counts by the
// chance that it had, so that a primary's far future is not put down to where it is now.
template <class Real>
std::vector<float> PilotWalk<Real>::values_of_visits(const GuideView& guide, const Target& target) const {
    std::vector<float> values(visits_.size());
    parallel_for(team_count, workers_.threads, [&](std::size_t index) {
        const auto first = static_cast<u32>(index * team_steps_);
        std::vector<double> variances(team_steps_);
        for (u32 i = first + team_steps_; i-- > first;) {
            const Visit& visit = visits_[i];
            const double variance = variances[i - first];
            values[i] = static_cast<float>(std::sqrt(variance));
            if (visit.parent == i) continue;
            const Visit& parent = visits_[visit.parent];
            const float chance =
                guide.chances_after(parent.walker.life, teams_[index].instant)[visit.branch.xform()] *
                visit.boost / parent.boost;
            const double own =
                double{target.worth_at(samples_[i].at)} * math::square(double{samples_[i].weight});
            if (variance + own > 1e-60) variances[visit.parent - first] += double{chance} * (variance + own);
        }
    });
    return values;
}

template <class Real>
Transitions PilotWalk<Real>::explore(const GuideView& guide, const Target& target) {
    Transitions found;
    for (u32 xform = 0; xform < guide.xforms; ++xform) {
        found.first_branches.push_back(static_cast<u32>(found.branches.size()));
        for (u32 slice = 0; slice < guide.slicings[xform].slices; ++slice)
            found.branches.push_back(Branch::of(xform, slice));
    }
    const std::size_t branches = found.branches.size();
    // Exploring takes at most twice the steps of the walk.
    const double wanted =
        static_cast<double>(visits_.size()) * std::min(0.125, 2 / static_cast<double>(branches));

    const std::vector<float> values = values_of_visits(guide, target);
    const double total = std::accumulate(values.begin(), values.end(), 1e-300);
    const double iterations = primary_steps();
    std::vector<u32> chosen;
    cpu::WordSource& source = *teams_[0].source;
    for (u32 i = 0; i < visits_.size(); ++i) {
        // Half of the points are chosen evenly, and half by their values.
        const double chance =
            std::min(wanted / 2 * (1 / static_cast<double>(values.size()) + double{values[i]} / total), 1.0);
        if (double{rng::uniform<float>(source)} >= chance) continue;
        chosen.push_back(i);
        const double mass = double{samples_[i].weight} / chance;
        found.points.push_back(
            {CellKey::of(visits_[i].walker.position), static_cast<float>(mass / iterations)});
    }

    try_branches(guide, target, chosen, found);
    return found;
}

template <class Real>
void PilotWalk<Real>::try_branches(const GuideView& guide, const Target& target, std::span<const u32> chosen,
                                   Transitions& found) {
    const std::size_t branches = found.branches.size();
    found.successors.resize(chosen.size() * branches);
    const std::size_t at_once = std::max<std::size_t>(explored_at_once / branches, 1);
    const std::size_t chunks = divide_up(chosen.size(), at_once);
    const auto explore_share = [&](std::size_t index) {
        Team& team = teams_[index];
        if (!team.explorer) {
            team.explorer = std::make_unique<cpu::BranchStepper<Real>>(
                program_, work_, static_cast<u32>(at_once * branches), cpu::Isa::baseline, *team.source);
        }
        cpu::BranchStepper<Real>& stepper = *team.explorer;
        for (std::size_t chunk = index; chunk < chunks; chunk += team_count) {
            const u32 instant = rng::below(*team.source, static_cast<u32>(program_.instants.size()));
            const std::size_t first = chunk * at_once;
            const auto count = static_cast<u32>(std::min(at_once, chosen.size() - first));
            for (u32 i = 0; i < count; ++i) stepper.walkers.set(i, visits_[chosen[first + i]].walker);
            stepper.step(every_descent(count, found.branches, program_.instants[instant].xform_count),
                         instant, guide.slicings);
            for (u32 i = 0; i < stepper.origins().size(); ++i) {
                const auto [parent, branch, boost] = stepper.origins()[i];
                const bool shows = stepper.opacity_of(i) != 0 && !stepper.walkers.life[i].is_retrying();
                found.successors[(first + parent) * branches + found.place_of(branch)] = {
                    CellKey::of<Real>({stepper.walkers.x[i], stepper.walkers.y[i]}),
                    shows ? target.worth_at(view_point(guide, instant, stepper, i)) : 0};
            }
        }
    };
    parallel_for(team_count, workers_.threads, explore_share, workers_.poll);
}

template class PilotWalk<float>;
template class PilotWalk<double>;

}  // namespace flambeau::guiding
