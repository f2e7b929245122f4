// The transport decides what is played, and knows how far playback has got.
#pragma once

#include <chrono>
#include <future>

#include "app/viewer/model/document.h"

namespace flambeau::viewer {

enum class PlaybackSource : u8 {
    loop,       ///< The current flame, turning or following its motion curves.
    keyframes,  ///< The current file's flames, at their own times or cuburn's.
    sequence,   ///< The whole library, with morphs.
};

struct PlaybackSettings {
    PlaybackSource source = PlaybackSource::loop;
    int loop_frames = usual_loop_frames;
    double fps = 30;
    bool repeats = true;

    friend bool operator==(const PlaybackSettings&, const PlaybackSettings&) = default;
};

/// Returns keyframes if the current file looks like an animation, and otherwise a loop.
PlaybackSource natural_source(const Document& document);

/// Returns a function that makes the timeline of the flames as they are now. Any thread may call that later.
std::function<Timeline()> timeline_maker(const Document& document, const PlaybackSettings& playback);

/// A timeline that is running, or held at one time. A copy runs on by itself.
struct Playhead {
    using Clock = std::chrono::steady_clock;

    std::shared_ptr<const Timeline> timeline;
    double frame_then = 0;
    Clock::time_point then;
    double fps = 0;  ///< The rate is zero while the playhead is held.
    bool repeats = true;

    double frame(Clock::time_point now = Clock::now()) const;
};

class Transport {
public:
    enum class State : u8 { stopped, paused, playing };

    PlaybackSettings playback;

    State state() const { return state_; }

    /// The playhead has no timeline while playback is stopped, nor until the first one is ready.
    const Playhead& playhead() const { return playhead_; }

    /// The revision changes whenever the playhead is set.
    u64 revision() const { return revision_; }

    bool is_preparing() const { return next_timeline_.valid(); }

    void play();
    void pause();
    void stop();
    void seek(double frame);

    /// Makes a new timeline if the document or the settings have changed. Stops and throws if they give none.
    void update(const Document& document);

private:
    void set(State state, double frame);

    State state_ = State::stopped;
    Playhead playhead_;
    u64 revision_ = 0;
    std::optional<std::tuple<u64, const Entry*, PlaybackSettings>> made_from_;
    std::future<Timeline> next_timeline_;
};

}  // namespace flambeau::viewer
