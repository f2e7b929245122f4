// Moves walkers along branches that have been chosen for them, one batch for each xform.
#pragma once

#include "render/cpu/walker_arrays.h"

namespace flambeau::cpu {

/// A walker that is to come of another, by a branch.
struct alignas(16) Descent {
    u32 parent;
    Branch branch;
    Boost boost;
};

template <class Real>
class BranchStepper {
public:
    /// The program must outlive it. A step has at most `capacity` walkers.
    BranchStepper(const Program<Real>& program, const Work& work, u32 capacity, Isa isa, WordSource& source);

    /// The walkers of the last step. Those that are set here are the parents of the next.
    WalkerArrays<Real> walkers;

    /// Replaces the walkers by those of the descents, in the order of their xforms. `slicings` has one for
    /// each xform.
    void step(std::span<const Descent> descents, u32 instant, const Slicing* slicings);

    /// How each of the walkers came about.
    std::span<const Descent> origins() const { return {origins_.data(), count_}; }

    /// The walkers after the final xforms, without their lives.
    const WalkerArrays<Real>& samples() const { return *samples_; }

    /// Returns the weight of a walker's xform, or zero if its sample is hidden.
    u32 opacity_of(u32 walker) const {
        return samples_->hidden[walker] != 0 ? 0 : xforms_[origins_[walker].branch.xform()].before.weight;
    }

    /// The steps so far of primary walkers that were bad.
    u64 reseeded() const { return reseeded_; }

    /// Returns the steps that the primaries did not take, since their points had stalled.
    u64 steps_given_up() const { return steps_given_up_; }

private:
    template <class Padded>
    void step(const Instant<Real>& instant, const Slicing* slicings, Padded padded);

    void line_up(std::span<const Descent> descents);

    const Program<Real>& program_;
    Work work_;
    Isa isa_;
    WordSource& source_;
    Batch<Real> batch_;
    WalkerArrays<Real> lined_up_, spare_;
    const WalkerArrays<Real>* samples_ = nullptr;
    const XformCode<Real>* xforms_ = nullptr;
    std::vector<Descent> origins_;
    std::vector<u32> ends_;  // Where the walkers of each xform end.
    std::vector<u8> slices_;
    u32 count_ = 0;
    u64 reseeded_ = 0, steps_given_up_ = 0;
};

}  // namespace flambeau::cpu
