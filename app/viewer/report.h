#pragma once

#include <fstream>

#include "app/viewer/viewer_state.h"

namespace flambeau::viewer {

/// Writes the file of `--report`: a line of JSON for each frame of the window, for measurements and for tests
/// that drive it.
class Report {
public:
    /// A report with an empty path writes nothing.
    explicit Report(const std::string& path);

    struct Frame {
        bool has_new_picture, is_idle, is_settled;
        double load_seconds, display_seconds;
    };

    void write(const ViewerState& state, const Frame& frame);

private:
    std::ofstream file_;
    Clock::time_point start_ = Clock::now();
    u64 last_request_ = 0;
};

}  // namespace flambeau::viewer
