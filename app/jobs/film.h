// From a timeline to numbered pictures or a video, for the command line and the viewer alike.
#pragma once

#include "app/jobs/frames.h"
#include "app/jobs/shard.h"

namespace flambeau::jobs {

struct Film {
    Timeline timeline;
    FrameRange frames;
    std::string out;  ///< A pattern such as `out/%05d.png`, or a video's path.
    PictureSettings settings;
    double fps = 30;
    bool resumes = false;
    std::string identity;  ///< A text that differs whenever the timeline does.
    std::string source;    ///< The flames' files, for messages.
    Shard shard{};         ///< Of the frames, by their numbers.
};

struct FilmReport {
    int drawn = 0;
    int kept = 0;         ///< That were done already.
    std::string warning;  ///< Of the first frame that is almost empty.
};

/// `progress` is given the frames done, with a fraction.
FilmReport make_film(const Film& film, Renderer& renderer, const Progress& progress);

/// Whether the pattern's file is a whole PNG of that frame of the film, whichever processor drew it.
bool has_frame(const Film& film, const std::string& pattern, int frame);

/// Makes the film's video from PNG files that have been drawn already. `progress` is as for `make_film`.
void encode_film(const Film& film, const std::string& pattern, const Progress& progress);

}  // namespace flambeau::jobs
