// What is played, and where it has got to.
#pragma once

#include <chrono>
#include <future>

#include "app/viewer/model/document.h"

namespace flambeau::viewer {

enum class PlaybackSource : u8 {
    loop,       ///< The current flame, turning.
    keyframes,  ///< Its file, by the flames' times or cuburn's.
    sequence,   ///< The whole library, with morphs.
};

struct PlaybackSettings {
    PlaybackSource source = PlaybackSource::loop;
    int loop_frames = usual_loop_frames;
    double fps = 30;
    bool repeats = true;

    friend bool operator==(const PlaybackSettings&, const PlaybackSettings&) = default;
};

/// Keyframes if the current file looks like an animation, and otherwise a loop.
PlaybackSource natural_source(const Document& document);

/// Makes the timeline of the flames as they are now, later and on any thread.
std::function<Timeline()> timeline_maker(const Document& document, const PlaybackSettings& playback);

/// A timeline that is running, or held at one time. A copy runs on by itself.
struct Playhead {
    using Clock = std::chrono::steady_clock;

    std::shared_ptr<const Timeline> timeline;
    double frame_then = 0;
    Clock::time_point then;
    double fps = 0;  ///< Zero while it is held.
    bool repeats = true;

    double frame(Clock::time_point now = Clock::now()) const;
};

class Transport {
public:
    enum class State : u8 { stopped, paused, playing };

    PlaybackSettings playback;

    State state() const { return state_; }

    /// It has no timeline while stopped, nor until the first is ready.
    const Playhead& playhead() const { return playhead_; }

    /// Changes whenever the playhead is set.
    u64 revision() const { return revision_; }

    bool is_preparing() const { return coming_.valid(); }

    void play();
    void pause();
    void stop();
    void seek(double frame);

    /// Keeps up with the document and the settings. Stops and throws if they make no timeline.
    void update(const Document& document);

private:
    void set(State state, double frame);

    State state_ = State::stopped;
    Playhead playhead_;
    u64 revision_ = 0;
    std::optional<std::tuple<u64, const Entry*, PlaybackSettings>> made_from_;
    std::future<Timeline> coming_;
};

}  // namespace flambeau::viewer
