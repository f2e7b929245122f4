#pragma once

#include "app/cli/options.h"
#include "app/cli/track_options.h"

namespace flambeau::viewer {

/// What the command line asks for. None of it changes the flames that are saved.
struct Options {
    std::vector<std::string> files;
    cli::DrawOptions draw;
    cli::TrackOptions tracks;
    bool plays = false, is_sequence = false, is_fullscreen = false, avoids_interop = false;
    int monitor = -1;
    std::optional<int> loop_frames, temporal_samples;
    std::optional<double> fps;
    std::string report;
};

}  // namespace flambeau::viewer
