#include "render/cpu/branch_stepper.h"

#include <numeric>

#include "render/cpu/final_xforms.h"

namespace flambeau::cpu {

template <class Real>
BranchStepper<Real>::BranchStepper(const Program<Real>& program, const Work& work, u32 capacity, Isa isa,
                                   WordSource& source)
    : walkers(capacity, program),
      program_(program),
      work_(work),
      isa_(isa),
      source_(source),
      batch_(program, capacity, isa),
      lined_up_(capacity, program),
      spare_(capacity, program),
      origins_(capacity),
      ends_(std::ranges::max(program.instants, {}, &Instant<Real>::xform_count).xform_count),
      slices_(capacity) {}

template <class Real>
void BranchStepper<Real>::line_up(std::span<const Descent> descents) {
    count_ = static_cast<u32>(descents.size());
    std::ranges::fill(ends_, 0);
    u32* const ends = ends_.data();
    Descent* const origins = origins_.data();
    for (const Descent& descent : descents) ++ends[descent.branch.xform()];
    std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), 0U);
    for (const Descent& descent : descents) origins[ends[descent.branch.xform()]++] = descent;
    const std::size_t count = count_;
    const auto gather = [&]<class... T>(std::pair<T*, T*>... arrays) {
        for (std::size_t i = 0; i < count; ++i) ((arrays.second[i] = arrays.first[origins[i].parent]), ...);
    };
    const auto both_of = [&](auto member) {
        return std::pair{(walkers.*member).data(), (lined_up_.*member).data()};
    };
    using W = WalkerArrays<Real>;
    gather(both_of(&W::x), both_of(&W::y), both_of(&W::color), both_of(&W::life));
    if (program_.is_solid) gather(both_of(&W::z), both_of(&W::hidden));
    if (!walkers.paint.empty()) gather(both_of(&W::paint));
    u8* const slices = slices_.data();
    FLAMBEAU_INDEPENDENT
    for (std::size_t i = 0; i < count; ++i) slices[i] = origins[i].branch.slice();
}

template <class Real>
template <class Padded>
void BranchStepper<Real>::step(const Instant<Real>& instant, const Slicing* slicings, Padded padded) {
    const XformCode<Real>* const xforms = xforms_ = &program_.xforms[instant.first_xform];
    u32 begin = 0;
    for (u32 index = 0; index < instant.xform_count; ++index) {
        const u32 count = ends_[index] - begin;
        if (count == 0) continue;
        batch_.slice(xforms[index], slicings[index], &slices_[begin]);
        apply_xform(xforms[index], batch_, lined_up_, walkers, begin, count, source_, padded);
        const Life* const before = &lined_up_.life[begin];
        Life* const after = &walkers.life[begin];
        const std::size_t end = padded(count);
        FLAMBEAU_INDEPENDENT
        for (std::size_t i = 0; i < end; ++i) after[i].bits = Life{before[i].bits}.after(index).bits;
        begin += count;
    }
    batch_.end_slicing();
    reseed_bad(walkers, count_, work_, source_, [&](u32 i) {
        reseeded_ += origins_[i].branch.is_primary() ? 1 : 0;
        if (work_.stalls) {
            if (!walkers.life[i].shows(work_)) return;
            // A stalled point's life ends here, and the steps that it had left do not count.
            steps_given_up_ += origins_[i].branch.is_primary()
                                   ? walkers.life[i].steps_left() - walkers.life[i].steps_until_restarted()
                                   : 0;
            walkers.life[i] = walkers.life[i].ended();
        } else if (lined_up_.life[i].may_retry()) {
            walkers.life[i] = lined_up_.life[i].retried();
        }
    });
    const FinalXforms<Real> finals{
        {xforms + instant.xform_count, instant.final_count}, batch_, work_, source_, program_.is_solid};
    samples_ = &finals.apply(walkers, count_, {&lined_up_, &spare_}, padded);
}

template <class Real>
void BranchStepper<Real>::step(std::span<const Descent> descents, u32 instant, const Slicing* slicings) {
    run_as(isa_, [&](auto padded) {
        line_up(descents);
        step(program_.instants[instant], slicings, padded);
    });
}

template class BranchStepper<float>;
template class BranchStepper<double>;

}  // namespace flambeau::cpu
