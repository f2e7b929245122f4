#pragma once

#include "app/cli/options.h"

namespace flambeau::viewer {

/// What the command line asks for. None of it changes the flames that are saved.
struct Options {
    std::vector<std::string> files;
    cli::DrawOptions draw;
    bool plays = false, is_sequence = false, is_fullscreen = false, avoids_interop = false;
    int monitor = -1;
    int loop_frames = usual_loop_frames;
    std::optional<int> temporal_samples;
    double fps = 30;
    std::string report;
};

}  // namespace flambeau::viewer
