#include "render/cuda/guided_walk.h"

#include <algorithm>

#include "base/stopwatch.h"

namespace flambeau::cuda {

u64 GuidedWalk::bytes_for(const Scene& scene) const {
    if (!scene.guide) return 0;
    const Kernel kernel = choose_kernel(scene, false);
    const auto size_of_one = [&]<class Real>(const Program<Real>& /*program*/) {
        return kernel.is_painted ? sizeof(WaitingPaintedWalker<Real>) : sizeof(WaitingWalker<Real>);
    };
    return u64{guided_threads(kernel.binding == KernelBinding::linked)} * multiprocessors_ * most_waiting *
           std::visit(size_of_one, scene.program);
}

void GuidedWalk::start(const Scene& scene) {
    scene_ = &scene;
    if (!scene.guide) {
        waiting_ = {};
        return;
    }
    is_linked_ = choose_kernel(scene, false).binding == KernelBinding::linked;
    threads_ = guided_threads(is_linked_) * multiprocessors_;
    waiting_.resize(bytes_for(scene));
    progress_.resize(threads_);
    counters_.resize(1);
    std::size_t next = 0;
    guide_ = scene.guide->view([&]<class T>(const std::vector<T>& table) {
        if (next == tables_.size()) tables_.emplace_back();
        Buffer<u8>& copy = tables_[next++];
        copy.upload({reinterpret_cast<const u8*>(table.data()), table.size() * sizeof(T)});
        return reinterpret_cast<const T*>(copy.data());
    });
}

// Rounds grow with the job, since threads finish at different times and then wait for the round's end.
Round GuidedWalk::plan_round(const Work& work, u64 first) const {
    constexpr u64 most_waves = 4;
    const u64 waves = waves_of(work);
    if (scene_->instants > 1) return {first, waves, waves};
    return {first, std::min(first + std::clamp<u64>(first / 4, 1, most_waves), waves), waves};
}

template <class Real>
void GuidedWalk::iterate(const CodeView<Real>& program, const HistogramView& histogram, AnyEngine* engines,
                         const Work& work, const Round& round, Tally& tally,
                         const std::function<void(u64)>& tick) {
    const u64 lives = work.lives * scene_->instants;
    const u64 waves = waves_of(work);
    const auto threads = static_cast<u32>(divide_up(lives, waves));
    GuidedLaunch<Real> given{program,
                             guide_,
                             histogram,
                             work,
                             round.first * threads,
                             std::min(std::min(round.end, waves) * threads, lives),
                             threads,
                             0,
                             scene_->options.plotting != Plotting::off,
                             waiting_.data(),
                             progress_.data(),
                             engines,
                             counters_.data()};
    progress_.clear();
    // A desktop's card also draws the screen between launches.
    const double seconds = scene_->options.progress_seconds > 0 ? scene_->options.progress_seconds : 0.03;
    double steps = 256;
    u64 done = 0;
    for (GuidedCounters counters{.shown_steps = 0, .landed = 0, .reseeded = 0, .busy_threads = 1};
         counters.busy_threads != 0;) {
        const Stopwatch watch;
        counters_.clear();
        given.steps = static_cast<u32>(steps);
        launch(is_linked_ ? linked_guided_kernel<Real>(std::get<Program<Real>>(scene_->program).is_painted)
                          : inlined_guided_kernel(),
               {divide_up(threads, guided_block_threads), guided_block_threads, 0}, given);
        finish("iterating");
        counters = counters_.download()[0];
        // On a shared card much of a launch's time is waiting, which fewer steps would not shorten.
        constexpr double fewest_steps = 128;
        steps = std::clamp(steps * std::min(seconds / watch.seconds(), 4.0), fewest_steps, 1e5);
        done += counters.shown_steps * scene_->stride();
        tally.iterations += counters.shown_steps * scene_->stride();
        tally.landed += counters.landed;
        tally.reseeded += counters.reseeded * scene_->stride();
        tick(done);
    }
}

template void GuidedWalk::iterate(const CodeView<float>&, const HistogramView&, AnyEngine*, const Work&,
                                  const Round&, Tally&, const std::function<void(u64)>&);
template void GuidedWalk::iterate(const CodeView<double>&, const HistogramView&, AnyEngine*, const Work&,
                                  const Round&, Tally&, const std::function<void(u64)>&);

}  // namespace flambeau::cuda
