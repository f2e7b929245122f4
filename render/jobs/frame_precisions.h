// Which frames of an animation are drawn in double precision.
#pragma once

#include <future>
#include <map>
#include <mutex>

#include "render/renderer.h"

namespace flambeau::jobs {

/// A card can draw a frame sooner than the CPU can run its pilot. So there every few frames have one, and a
/// frame between two of them is in double if either is. No answer depends on which frames are drawn.
class FramePrecisions {
public:
    /// `options` name the back end that is in use.
    FramePrecisions(const Timeline& timeline, const RenderOptions& options);

    /// Returns the frame's precision. Any thread may call it.
    Precision choice_for(int frame, const Shot& shot);

private:
    std::shared_future<Precision> pilot_at(int frame);

    const Timeline& timeline_;
    RenderOptions options_;
    int frames_a_pilot_ = 1;
    std::mutex mutex_;
    std::map<int, std::shared_future<Precision>> pilots_;
};

}  // namespace flambeau::jobs
