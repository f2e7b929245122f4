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
    double fps = 30;
    bool resumes = false;
    std::string identity;  ///< `resumes` needs a text here that differs whenever the timeline does.
    std::string source;    ///< Messages begin with this, such as the flames' files.
    Shard shard{};         ///< Only the frames of this shard are drawn.
    InputFiles inputs{};   ///< No frame or video may replace these.

    /// What the first release had for `identity`, so that its frames still resume. It takes all the flames to
    /// make, so it is asked for only when a frame is not known otherwise.
    std::shared_future<std::string> first_identity;
};

struct FilmReport {
    int drawn = 0;
    int kept = 0;         ///< The number of frames that were done already.
    std::string warning;  ///< Why the first frame that is almost empty is so.
    std::string strays;   ///< Names the files of the pattern that lie beyond the frames, if there are any.
};

/// Throws if the video or any frame would replace an input.
void check_inputs(const Film& film);

/// `progress` is given the frames done, with a fraction.
FilmReport make_film(const Film& film, Renderer& renderer, const Progress& progress);

/// Whether the pattern's file is a whole PNG of that frame of the film, whichever processor drew it.
bool has_frame(const Film& film, const std::string& pattern, int frame);

/// Makes the film's video from PNG files that have been drawn already. `progress` is as for `make_film`.
void encode_film(const Film& film, const std::string& pattern, const Progress& progress);

}  // namespace flambeau::jobs
