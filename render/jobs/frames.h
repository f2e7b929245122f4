#pragma once

#include "base/error.h"
#include "render/jobs/picture.h"

namespace flambeau::jobs {

/// The frames run from `first` to `last` at most, both included.
struct FrameRange {
    int first = 0, last = 0, step = 1;

    int count() const { return (last - first) / step + 1; }
    int operator[](int index) const { return first + index * step; }
};

/// An error whose message names the frame.
class FrameError : public Error {
public:
    using Error::Error;
};

/// Draws the frames that `is_wanted` picks, and delivers them in order, on the calling thread. Meanwhile the
/// next are interpolated and drawn. `progress` is given the frames done, with a fraction.
void draw_frames(const Timeline& timeline, const FrameRange& range,
                 const std::function<bool(int frame)>& is_wanted, Renderer& renderer,
                 const PictureSettings& settings,
                 const std::function<void(int frame, Picture picture)>& deliver, const Progress& progress);

}  // namespace flambeau::jobs
