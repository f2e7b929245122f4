#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

namespace flambeau {

/// What cuburn keeps apart from its flames: the size, the samples and the timing. The defaults are its own.
struct CuburnProfile {
    std::array<int, 2> size{1280, 720};
    double quality = 2000;
    double fps = 24;
    double duration = 30;    ///< Seconds in one unit of a flame's time, which is a node's loop.
    double frame_width = 1;  ///< The shutter's time, in frames.
    bool bilateral = true;   ///< If this is false, density estimation is used.

    /// The frames to draw: from `start` to before `end`, which count from the end if negative.
    int start = 0;
    std::optional<int> end;
    int skip = 0;  ///< Frames left out after each that is drawn.

    /// Factors for the flame's settings, by their keys: `filters.bilateral.gradient`.
    std::map<std::string, double> factors;

    /// `1080p`, `720p`, `540p`, `preview`, or the path of a profile's JSON.
    static CuburnProfile open(const std::string& name);
};

}  // namespace flambeau
