// A film as a whole job: from a timeline to numbered pictures or a video.
#pragma once

#include <future>

#include "render/jobs/frames.h"
#include "render/jobs/input_files.h"
#include "render/shard.h"

namespace flambeau::jobs {

struct Film {
    Timeline timeline;
    FrameRange frames;
    std::string out;  ///< A pattern such as `out/%05d.png`, or a video's path.
    PictureSettings settings;
    double fps = usual_fps;
    bool resumes = false;
    std::string identity;  ///< `resumes` needs a text here that differs whenever the timeline does.
    std::string source;    ///< Messages begin with this, such as the flames' files.
    Shard shard{};         ///< Only the frames of this shard are drawn.
    InputFiles inputs{};   ///< No frame or video may replace these.

    /// What the first release had for `identity`, so that its frames still resume. It takes all the flames to
    /// make, so it is asked for only when a frame is not known otherwise.
    std::shared_future<std::string> first_identity;

    bool has_10_bits = false;     ///< It is for a video. One of 8 bits is dithered.
    std::filesystem::path sound;  ///< The video's sound, which begins at the timeline's first frame.

    /// With a folder of its own here, a video that was stopped goes on from the frames that it has. That
    /// needs `identity`. The folder is removed at the end.
    std::filesystem::path segment_folder;
};

struct FilmReport {
    int drawn = 0;
    int kept = 0;         ///< The number of frames that were done already.
    std::string warning;  ///< Why the first frame that is almost empty is so.
    std::string strays;   ///< Names the files of the pattern that lie beyond the frames, if there are any.
};

/// Throws if the output's format cannot hold the film, or if the video or any frame would replace an input.
void check_output(const Film& film);

/// `progress` is given the frames done, with a fraction. `on_kept` is called for each that was done already.
FilmReport make_film(const Film& given, Renderer& renderer, const Progress& progress,
                     const std::function<void()>& on_kept = {});

/// Whether the pattern's file is a whole PNG of that frame of the film, whichever processor drew it.
bool has_frame(const Film& film, const std::string& pattern, int frame);

/// Makes the film's video from PNG files that have been drawn already. `progress` is as for `make_film`.
void encode_film(const Film& given, const std::string& pattern, const Progress& progress);

}  // namespace flambeau::jobs
