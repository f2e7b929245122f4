// Which frames of an animation get a kernel made for their variations.
#pragma once

#include <future>

#include "genome/animation/timeline.h"
#include "render/options.h"

namespace flambeau::cuda {

/// Whether the frame lies in a stretch of the timeline, of about `iterations` or more, that one kernel
/// serves. It depends on no other frame's being drawn, so a frame has the same bytes in any range.
bool is_in_long_stretch(const Timeline& timeline, int frame, const Shot& shot, double iterations);

class FrameKernels {
public:
    /// A function that gives a frame's precision. Any thread may call it.
    using PrecisionOf = std::function<Precision(int frame, const Shot& shot)>;

    /// `options` name the back end that is in use.
    FrameKernels(const Timeline& timeline, const RenderOptions& options, PrecisionOf precision_of);

    /// Returns the kind of kernel that draws the frame. Any thread may call it.
    KernelChoice choice_for(int frame, const Shot& shot) const;

    /// Has the kernel of a later frame, up to `last`, made in the background.
    void look_ahead(int frame, int last);

private:
    const Timeline& timeline_;
    RenderOptions options_;
    PrecisionOf precision_of_;
    double stretch_ = 0;  // The iterations that repay a kernel, or zero if the options leave no choice.
    std::future<void> preparing_;
};

}  // namespace flambeau::cuda
