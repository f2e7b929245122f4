// The options that add curves and a sound to an animation.
#pragma once

#include "app/cli/command.h"
#include "render/jobs/tracks.h"

namespace flambeau::cli {

struct TrackOptions {
    MotionCurves curves;
    std::filesystem::path audio;
    std::vector<jobs::Follow> follows;

    void add_to(const Command& command);

    /// Reads the sound, and prints any warning about it.
    jobs::Tracks open() const;
};

/// Adds `--curve`.
void add_curve_option(const Command& command, const std::string& help,
                      const std::function<void(MotionCurve)>& store);

}  // namespace flambeau::cli
