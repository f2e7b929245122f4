// A cohort of primary walkers, with the secondaries that they start. All of them take each step together.
#pragma once

#include "render/backend.h"
#include "render/cpu/splitter.h"
#include "render/cpu/weighted_plotter.h"

namespace flambeau::cpu {

template <class Real>
class GuidedCohort {
public:
    /// The program and the source must outlive it.
    GuidedCohort(const Program<Real>& program, const Work& work, const Cohort& cohort, Isa isa,
                 WordSource& source);

    /// Takes one step. Returns false if no walker was left to take it.
    bool step(const GuideView& guide);

    /// Ends the secondaries and the primaries' boosts, after which the guide may be another.
    void forget_guide();

    const BranchStepper<Real>& stepper() const { return stepper_; }

    /// Returns the weight of a walker's xform, or zero if its last step is not plotted.
    u32 opacity_of(u32 walker) const;

    /// Plots the last step's samples, and returns how many landed.
    u64 plot(const GuideView& guide, WeightedPlotter& plotter);

private:
    const Program<Real>& program_;
    const Instant<Real>& instant_;
    Work work_;
    Cohort cohort_;
    Isa isa_;
    WordSource& source_;
    BranchStepper<Real> stepper_;
    Splitter splitter_;
    std::vector<Descent>
        first_origins_;  // Until a guide's first step, these stand for the primaries' origins.
    Selection near_;
};

/// Plots the cohort's samples, and returns their counts.
Tally run_guided_cohort(const Scene& scene, const GuideView& guide, const Work& work, const Cohort& cohort,
                        Isa isa, WordSource& source, SharedHistogram& histogram);

}  // namespace flambeau::cpu
