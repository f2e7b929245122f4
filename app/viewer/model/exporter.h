#pragma once

#include <atomic>
#include <future>

#include "render/jobs/film.h"

namespace flambeau::viewer {

/// Exports one animation at a time, in the background. Destroying it cancels.
class Exporter {
public:
    Exporter() = default;
    Exporter(const Exporter&) = delete;
    Exporter& operator=(const Exporter&) = delete;
    ~Exporter() { cancel(); }

    /// Exports all of the timeline, which is made in the background too.
    void start(std::function<Timeline()> make_timeline, jobs::Film film);

    bool is_busy() const { return work_.valid(); }
    const std::string& path() const { return path_; }
    double share_done() const { return done_; }
    void cancel() { is_cancelled_ = true; }

    /// Returns a message once the export has ended. Throws if it failed.
    std::optional<std::string> take_result();

private:
    std::string path_;
    std::atomic<double> done_ = 0;
    std::atomic<bool> is_cancelled_ = false;
    std::future<void> work_;
};

}  // namespace flambeau::viewer
