// Where the window leaves requests for the preview renderer's threads, and they leave pictures.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>

#include "app/viewer/model/preview.h"
#include "genome/animation/timeline.h"
#include "render/plan.h"

namespace flambeau::viewer {

/// Gives the frame that is due now, with at most that many instants.
using LiveSource = std::function<Shot(int instants)>;

struct Request {
    u64 serial = 0;
    u64 samples_serial = 0;  ///< The serial of the last request that needed new samples.
    Clock::time_point asked_at;
    std::shared_ptr<const Genome> still;
    LiveSource live;
    double period = 0;  ///< Seconds between live frames.
};

struct PreviewStatus {
    std::string processor;
    bool is_on_card = false;
    std::string fallback_reason;
    double iterations_per_second = 0;
    u64 pictures = 0;
};

class PreviewChannel {
public:
    /// `wake` is called, on any thread, when there is something new to collect.
    explicit PreviewChannel(std::function<void()> wake) : wake_(std::move(wake)) {}

    /// These return the request's serial. A still that differs from the last only in tone keeps its samples.
    u64 show(Genome genome);
    u64 play(LiveSource source, double fps);
    void close();

    std::optional<Preview> take_preview();
    std::string take_error();
    PreviewStatus status() const;

    // The rest is for the preview renderer's threads.

    Request request() const;
    bool is_closed() const;

    /// Waits until a request follows `serial`, the channel is closed, or the time has come.
    void wait(u64 serial, Clock::time_point until = Clock::time_point::max()) const;

    /// Returns when the caller's live frame is due. Each call gives the next frame's time.
    Clock::time_point book_frame(double period);

    std::shared_ptr<Pixels> spare_pixels();

    /// A picture that was begun before the one on show is dropped.
    void publish(Preview preview, Clock::time_point begun_at, double iterations_per_second);
    void set_processor(const Processor& processor, std::string fallback_reason);
    void report(std::string error);

private:
    u64 post(Request request, bool keeps_samples);

    struct Pool {
        std::mutex mutex;
        std::vector<std::unique_ptr<Pixels>> spare;
    };

    std::function<void()> wake_;
    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
    Request request_;
    bool is_closed_ = false;
    Clock::time_point last_due_, last_begun_;
    std::shared_ptr<Pool> pool_ = std::make_shared<Pool>();
    std::optional<Preview> preview_;
    std::string error_;
    PreviewStatus status_;
};

}  // namespace flambeau::viewer
