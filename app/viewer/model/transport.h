// The transport keeps the timeline up to date, and knows how far playback has got.
#pragma once

#include <chrono>
#include <future>

#include "app/viewer/model/playback.h"

namespace flambeau::viewer {

/// A timeline that is running, or held at one time. A copy runs on by itself.
struct Playhead {
    using Clock = std::chrono::steady_clock;

    std::shared_ptr<const Timeline> timeline;
    double frame_then = 0;
    Clock::time_point then;
    double fps = 0;  ///< The rate is zero while the playhead is held.
    bool repeats = true;
    std::array<int, 2> range{};  ///< The first and the last of the frames that it runs through.

    double frame(Clock::time_point now = Clock::now()) const;
};

class Transport {
public:
    enum class State : u8 { stopped, paused, playing };

    PlaybackSettings playback;

    State state() const { return state_; }

    /// The playhead has no timeline while playback is stopped, nor until the first one is ready.
    const Playhead& playhead() const { return playhead_; }

    /// It may lag an edit by a moment. It has no timeline until one has been made, or if there is a problem.
    const Schedule& schedule() const { return schedule_; }
    const std::string& problem() const { return problem_; }

    /// The revision changes whenever the playhead is set.
    u64 revision() const { return revision_; }

    bool is_preparing() const { return next_schedule_.valid() || is_outdated_; }

    void play();
    void pause();
    void stop();
    void seek(double frame);

    /// Goes so far through the timeline, as soon as its length is known.
    void seek_share(double share);

    /// Goes to a frame that only the next schedule may have, after an edit.
    void seek_when_ready(double frame);

    /// Returns the playhead's time, as in `1:02.50`.
    std::string time_in_words() const;

    /// Pauses so many frames later, and goes round at the ends.
    void step(int frames);

    /// Playback keeps to the range while there is one.
    const std::optional<std::array<int, 2>>& range() const { return range_; }
    void set_range(std::optional<std::array<int, 2>> range);

    const jobs::Tracks& tracks() const { return tracks_; }
    void set_tracks(jobs::Tracks tracks);

    /// Makes a new schedule if the document or the settings have changed, and playback or `is_shown` needs
    /// one. If they give none, playback stops and this throws.
    void update(const Document& document, bool is_shown = false);

private:
    void set(State state, double frame);
    void adopt(std::future<Schedule> ready);

    State state_ = State::stopped;
    Playhead playhead_;
    Schedule schedule_;
    std::string problem_;
    jobs::Tracks tracks_;
    std::optional<std::array<int, 2>> range_;
    std::optional<double> wanted_share_, wanted_frame_;
    u64 revision_ = 0;
    bool is_outdated_ = false;  // Whether a schedule is needed after the one that is being made.
    std::optional<std::tuple<u64, const void*, PlaybackSettings>> made_from_;
    std::future<Schedule> next_schedule_;
};

}  // namespace flambeau::viewer
