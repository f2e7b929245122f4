// Video through the ffmpeg program. The extension picks the format: .mp4, .webm, .mov (ProRes) or .gif.
#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "render/image.h"

namespace flambeau {

/// The stretch of a sound file that a video has. Silence follows the file's end.
struct Soundtrack {
    std::filesystem::path file;  ///< It is empty if the video is silent.
    double start = 0, seconds = 0;
};

struct VideoOptions {
    double fps = 30;
    bool has_10_bits = false;
    Soundtrack sound{};
    bool is_segment = false;  ///< Whether `join_segments` is to take the video.
};

bool is_video_path(const std::filesystem::path& path);
bool holds_sound(const std::filesystem::path& path);

/// Returns the pixels that the video is best made from. Those of 8 bits would band before they were dithered.
PixelFormat frame_format_for(const std::filesystem::path& path, PixelFormat format);

/// Throws unless the extension is known and its format can hold such pixels with those options.
void check_video_format(const std::filesystem::path& path, PixelFormat format, const VideoOptions& options);

/// Writes a video. Until `finish` has returned, the file is as it was.
class VideoWriter {
public:
    VideoWriter(const std::filesystem::path& path, int width, int height, PixelFormat format,
                const VideoOptions& options);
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

struct VideoSegment {
    std::string name;  ///< Its file's name, which has only letters, digits, dots and hyphens.
    int frames;
};

/// Writes the segments of that folder as one video of their own format, and adds the sound.
void join_segments(const std::filesystem::path& path, const std::filesystem::path& folder,
                   std::span<const VideoSegment> segments, const VideoOptions& options);

}  // namespace flambeau
