// An animation in the render queue.
#pragma once

#include "app/viewer/model/playback.h"
#include "render/jobs/film.h"

namespace flambeau::viewer {

/// It holds its flames and tracks as they were when it was queued, and names its sound file.
struct FilmJob {
    std::shared_ptr<const std::string> xml;  ///< The flames, with the video's size and quality.
    bool is_sequence = false;
    int loop_frames = usual_loop_frames;
    double animation_fps = usual_fps, fps = usual_fps;  ///< At another rate, the video still lasts as long.
    jobs::FrameRange frames;                            ///< They are counted at the video's rate.
    bool has_10_bits = false;
    MotionCurves curves;
    std::filesystem::path sound;
    std::vector<jobs::Follow> follows;
    double share_done = 0;  ///< It is only for display.

    /// Returns the film, all but its output and its settings. It reads the sound again.
    jobs::Film film() const;
};

/// What the export dialog asks of a film.
struct FilmRequest {
    std::array<int, 2> size{};
    double fps = 0;  ///< Zero stands for the animation's own.
    std::optional<std::array<int, 2>> range;
    std::function<void(Genome&)> adjust;  ///< It is applied to each flame before the size is.
};

/// Returns the job, and its first flame.
std::pair<FilmJob, Genome> film_job_for(PlayedFlames played, jobs::Tracks tracks, const FilmRequest& request);

}  // namespace flambeau::viewer
