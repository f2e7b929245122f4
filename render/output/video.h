// Video through the ffmpeg program. The extension picks the format: .mp4, .webm, .mov (ProRes) or .gif.
#pragma once

#include <filesystem>
#include <memory>

#include "render/image.h"

namespace flambeau {

bool is_video_path(const std::filesystem::path& path);

/// Throws unless the extension is known and its format can hold such pixels at that rate.
void check_video_format(const std::filesystem::path& path, PixelFormat format, double frames_per_second);

/// Writes a video. Until `finish` has returned, the file is as it was.
class VideoWriter {
public:
    VideoWriter(const std::filesystem::path& path, int width, int height, PixelFormat format,
                double frames_per_second);
    VideoWriter(const VideoWriter&) = delete;
    VideoWriter& operator=(const VideoWriter&) = delete;
    ~VideoWriter();

    /// Adds a frame, and waits while ffmpeg is behind.
    void write(const Image& frame);
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace flambeau
