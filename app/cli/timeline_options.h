// The options that make flames into an animation.
#pragma once

#include "app/cli/picture_options.h"
#include "app/cli/track_options.h"
#include "render/jobs/film.h"

namespace flambeau::cli {

struct TimelineOptions {
    std::optional<std::array<int, 2>> frames;
    std::optional<int> temporal_samples;
    bool is_sequence = false;
    std::optional<int> loop_frames;
    double stagger = 0;
    std::optional<double> fps;
    TrackOptions tracks;

    void add_to(const Command& command);

    /// Makes the film, all but its output and its settings. If a script gives flames, `files` only name them.
    jobs::Film read(const std::vector<std::string>& files, DrawOptions draw,
                    std::vector<Input> given = {}) const;

    /// This gives it those too.
    jobs::Film read(const PictureOptions& picture, std::vector<Input> given = {}) const;
};

/// The options that leave some of a film's frames undrawn.
struct SkipOptions {
    bool resumes = false;
    Shard shard;

    void add_to(const Command& command);
    void apply_to(jobs::Film& film) const;
};

/// Prints the warnings of a film that is finished.
void report_film(const jobs::FilmReport& report);

}  // namespace flambeau::cli
