#include "render/cuda/frame_kernels.h"

#include <algorithm>
#include <cmath>

#include "base/cuda/device.h"
#include "base/future.h"
#include "genome/validate.h"
#include "render/cuda/kernel_prefetch.h"

namespace flambeau::cuda {

bool is_in_long_stretch(const Timeline& timeline, int frame, const Shot& shot, double iterations) {
    const auto is_alike = [&](const Genome& other) {
        try {
            validate(other);
        } catch (const Error&) {
            // An invalid genome is reported when its own frame is drawn.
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

FrameKernels::FrameKernels(const Timeline& timeline, const RenderOptions& options, PrecisionOf precision_of)
    : timeline_(timeline), options_(options), precision_of_(std::move(precision_of)) {
    // Most of the wait for a kernel is hidden, so it is repaid sooner than in a still.
    if (options.backend == BackendKind::cuda && options.kernel == KernelChoice::automatic)
        stretch_ = 1e9 * use_device(options.device).multiprocessors;
}

KernelChoice FrameKernels::choice_for(int frame, const Shot& shot) const {
    if (stretch_ == 0 || !is_in_long_stretch(timeline_, frame, shot, stretch_)) return options_.kernel;
    return KernelChoice::specialised;
}

void FrameKernels::look_ahead(int frame, int last) {
    constexpr int every = 8;
    if (stretch_ == 0 || frame % every != 0 || (preparing_.valid() && !is_ready(preparing_))) return;
    // A failure is left for the frame itself to report.
    preparing_ = std::async(std::launch::async, [this, frame, last] {
        const double frames = 2 * stretch_ / timeline_.at(frame).iterations();
        const auto later = static_cast<int>(std::min<double>(frame + frames + 1, last));
        const Genome genome = timeline_.at(later);
        const Shot shot{genome, {genome}};
        if (!is_in_long_stretch(timeline_, later, shot, stretch_)) return;
        RenderOptions options = options_;
        options.precision = precision_of_(later, shot);
        prepare_kernel(genome, options);
    });
}

}  // namespace flambeau::cuda
