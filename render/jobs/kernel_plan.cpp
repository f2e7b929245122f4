#include "render/jobs/kernel_plan.h"

#include <algorithm>
#include <cmath>

#include "base/cuda/device.h"
#include "base/future.h"
#include "genome/validate.h"
#include "render/cuda/kernel_prefetch.h"

namespace flambeau::jobs {

bool is_in_long_stretch(const Timeline& timeline, int frame, const Shot& shot, double iterations) {
    const auto is_alike = [&](const Genome& other) {
        try {
            validate(other);
        } catch (const Error&) {
            // It is reported if it is drawn.
            return false;
        }
        return share_a_kernel(shot.frame, other);
    };
    validate(shot.frame);
    // A frame across a join would need a kernel of its own.
    if (!is_alike(shot.instants.front()) || !is_alike(shot.instants.back())) return false;
    const double reach = std::floor(iterations / shot.frame.iterations() / 2);
    return std::ranges::any_of(std::array{frame - reach, frame + reach}, [&](double time) {
        return time >= timeline.first_frame && time <= timeline.last_frame && is_alike(timeline.at(time));
    });
}

KernelPlan::KernelPlan(const Timeline& timeline, const RenderOptions& options)
    : timeline_(timeline), options_(options) {
    // Most of the wait for a kernel is hidden, so it is repaid sooner than in a still.
    if (options.backend == BackendKind::cuda && options.kernel == KernelChoice::automatic)
        stretch_ = 1e9 * cuda::use_device(options.device).multiprocessors;
}

KernelChoice KernelPlan::choice_for(int frame, const Shot& shot) const {
    if (stretch_ == 0 || !is_in_long_stretch(timeline_, frame, shot, stretch_)) return options_.kernel;
    return KernelChoice::specialised;
}

void KernelPlan::look_ahead(int frame, int last) {
    constexpr int every = 8;
    if (stretch_ == 0 || frame % every != 0 || (preparing_.valid() && !is_ready(preparing_))) return;
    // A failure is left for the frame itself to report.
    preparing_ = std::async(std::launch::async, [this, frame, last] {
        const double frames = 2 * stretch_ / timeline_.at(frame).iterations();
        const auto later = static_cast<int>(std::min<double>(frame + frames + 1, last));
        const Genome genome = timeline_.at(later);
        if (is_in_long_stretch(timeline_, later, {genome, {genome}}, stretch_))
            prepare_kernel(genome, options_);
    });
}

}  // namespace flambeau::jobs
