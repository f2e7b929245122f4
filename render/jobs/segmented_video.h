#pragma once

#include <optional>
#include <vector>

#include "base/stopwatch.h"
#include "render/output/video.h"

namespace flambeau::jobs {

/// A video that is encoded into a folder piece by piece, so that it can go on after a stop or a crash.
class SegmentedVideo {
public:
    /// Finds the segments that the folder has of the job with that digest.
    SegmentedVideo(std::filesystem::path path, std::filesystem::path folder, std::string job,
                   VideoOptions options);

    /// Returns the number of frames that are safe in whole segments.
    int frames_kept() const { return frames_kept_; }

    void write(const Image& frame);

    /// Ends the segment that is open, so that its frames are kept.
    void end_segment();

    /// Writes the video, and removes the folder.
    void finish();

private:
    std::string name_of(int first_index) const;

    std::filesystem::path path_, folder_;
    std::string job_;
    VideoOptions options_;
    std::vector<VideoSegment> segments_;
    int frames_kept_ = 0, frames_open_ = 0;
    std::optional<VideoWriter> open_;
    Stopwatch since_opening_;
};

}  // namespace flambeau::jobs
