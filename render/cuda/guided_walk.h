// Runs the kernel of guided sampling, and owns what it needs on the card.
#pragma once

#include <deque>

#include "base/cuda/runtime.h"
#include "render/backend.h"
#include "render/cuda/guided_launch.h"
#include "render/cuda/kernel_choice.h"

namespace flambeau::cuda {

class GuidedWalk {
public:
    explicit GuidedWalk(u32 multiprocessors) : multiprocessors_(multiprocessors) {}

    /// Returns the memory that it needs for the scene, which is none for plain sampling.
    u64 bytes_for(const Scene& scene) const;

    /// Uploads the scene's guide, or frees its memory if there is none. The scene outlives its use.
    void start(const Scene& scene);

    u64 bytes() const { return waiting_.allocated_bytes(); }

    /// These two implement those of `Backend`. A cohort is a wave.
    Round plan_round(const Work& work, u64 first) const;

    template <class Real>
    void iterate(const CodeView<Real>& program, const HistogramView& histogram, AnyEngine* engines,
                 const Work& work, const Round& round, Tally& tally, const std::function<void(u64)>& tick);

private:
    u64 waves_of(const Work& work) const { return divide_up<u64>(work.lives * scene_->instants, threads_); }

    u32 multiprocessors_;
    bool is_linked_ = false;
    u32 threads_ = 0;  // A wave has a primary walker for each.
    const Scene* scene_ = nullptr;
    GuideView guide_{};
    std::deque<Buffer<u8>> tables_;
    Buffer<u8> waiting_;
    Buffer<ThreadProgress> progress_;
    Buffer<GuidedCounters> counters_;
};

}  // namespace flambeau::cuda
