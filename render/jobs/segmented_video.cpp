#include "render/jobs/segmented_video.h"

#include <fmt/format.h>

#include <utility>

#include "base/files.h"
#include "base/parse.h"

namespace flambeau::jobs {

// A segment counts once the number of its frames is in a file beside it.
SegmentedVideo::SegmentedVideo(std::filesystem::path path, std::filesystem::path folder, std::string job,
                               VideoOptions options)
    : path_(std::move(path)), folder_(std::move(folder)), job_(std::move(job)), options_(std::move(options)) {
    check_writable(path_);
    std::error_code error;
    create_directories(folder_, error);
    while (true) {
        const std::string name = name_of(frames_kept_);
        const int frames = parse_number<int>(peek_file(folder_ / (name + ".frames"), 10)).value_or(0);
        if (frames <= 0 || !exists(folder_ / name, error)) break;
        segments_.push_back({name, frames});
        frames_kept_ += frames;
    }
}

std::string SegmentedVideo::name_of(int first_index) const {
    return fmt::format("{}-{}{}", job_, first_index, path_.extension().string());
}

void SegmentedVideo::write(const Image& frame) {
    if (!open_) {
        VideoOptions silent = options_;
        silent.sound = {};
        silent.is_segment = true;
        const std::filesystem::path segment = folder_ / name_of(frames_kept_);
        std::error_code error;
        std::filesystem::remove(segment.string() + ".frames", error);
        open_.emplace(segment, frame.width, frame.height, frame.format, silent);
        since_opening_ = Stopwatch();
    }
    open_->write(frame);
    ++frames_open_;
    constexpr double seconds_at_risk = 30;
    if (since_opening_.seconds() > seconds_at_risk) end_segment();
}

void SegmentedVideo::end_segment() {
    if (!open_) return;
    open_->finish();
    open_.reset();
    segments_.push_back({name_of(frames_kept_), std::exchange(frames_open_, 0)});
    write_file(folder_ / (segments_.back().name + ".frames"), std::to_string(segments_.back().frames));
    frames_kept_ += segments_.back().frames;
}

void SegmentedVideo::finish() {
    end_segment();
    join_segments(path_, folder_, segments_, options_);
    std::error_code error;
    remove_all(folder_, error);
}

}  // namespace flambeau::jobs
