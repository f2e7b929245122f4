// The walkers from which a guide is learned. What they do depends on no instruction set or thread count.
#pragma once

#include "render/cpu/guided_cohort.h"
#include "render/guiding/target.h"
#include "render/guiding/transitions.h"

namespace flambeau::guiding {

template <class Real>
class PilotWalk {
public:
    /// The program must outlive it. Its camera is for that layout.
    PilotWalk(const Program<Real>& program, const Work& work, const Layout& layout, PilotWorkers workers);

    /// Walks on by a guide for so many steps, and keeps those in place of the last.
    void walk(const GuideView& guide, u32 steps);

    /// The sample of each step that is kept.
    std::span<const ViewSample> samples() const { return samples_; }

    /// How many of those steps the primary walkers took.
    double primary_steps() const;

    /// Chooses points among the steps, above all those that led to the target, and tries every branch.
    Transitions explore(const GuideView& guide, const Target& target);

private:
    struct Visit {
        SolidWalker<Real> walker;
        u32 parent;  // It is its own index if its parent was not kept.
        Branch branch;
        float boost;
    };

    struct Team {
        std::unique_ptr<cpu::WordSource> source;
        std::unique_ptr<cpu::GuidedCohort<Real>> cohort;
        std::unique_ptr<cpu::BranchStepper<Real>> explorer;
        u32 instant = 0;
        u32 primary_steps = 0;
    };

    void walk(u32 index, const GuideView& guide);
    void try_branches(const GuideView& guide, const Target& target, std::span<const u32> chosen,
                      Transitions& found);
    std::vector<float> values_of_visits(const GuideView& guide, const Target& target) const;
    Vec2<float> view_point(const GuideView& guide, u32 instant, const cpu::BranchStepper<Real>& stepper,
                           u32 walker) const;

    const Program<Real>& program_;
    Work work_;
    Vec2<double> scale_;  // The factors from bins to a `ViewSample`'s units.
    PilotWorkers workers_;
    std::vector<Team> teams_;
    std::vector<Visit> visits_;
    std::vector<ViewSample> samples_;
    u32 team_steps_ = 0;
    u32 walks_ = 0;
};

}  // namespace flambeau::guiding
