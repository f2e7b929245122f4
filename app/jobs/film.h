// From a timeline to numbered pictures or a video, for the command line and the viewer alike.
#pragma once

#include "app/jobs/frames.h"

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
};

struct FilmReport {
    int drawn = 0;
    std::string warning;  ///< Of the first frame that is almost empty.
};

/// `progress` is given the frames done, with a fraction.
FilmReport make_film(const Film& film, Renderer& renderer, const Progress& progress);

/// Fills in the first %d or %0Nd, if there is one. Any other percent sign is text, and never reaches printf.
std::optional<std::string> numbered(const std::string& pattern, long long number);

}  // namespace flambeau::jobs
