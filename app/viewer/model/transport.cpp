#include "app/viewer/model/transport.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/future.h"

namespace flambeau::viewer {

double Playhead::frame(Clock::time_point now) const {
    if (fps == 0) return frame_then;
    const double frame = frame_then + fps * std::chrono::duration<double>(now - then).count();
    const double first = range[0];
    if (!repeats || frame < first) return std::clamp<double>(frame, first, range[1]);
    return first + std::fmod(frame - first, range[1] + 1 - first);
}

void Transport::set(State state, double frame) {
    state_ = state;
    playhead_ = {state == State::stopped ? nullptr : schedule_.timeline, frame, Playhead::Clock::now(), 0,
                 playback.repeats};
    ++revision_;
    if (!playhead_.timeline) return;
    const int first = playhead_.timeline->first_frame;
    const int last = playhead_.timeline->last_frame;
    playhead_.range = range_.value_or(std::array{first, last});
    for (int& end : playhead_.range) end = std::clamp(end, first, last);
    if (state == State::playing) {
        playhead_.fps = schedule_.fps;
        if (frame < playhead_.range[0] || frame >= playhead_.range[1] + 1)
            playhead_.frame_then = playhead_.range[0];
    } else {
        // The last key is not played, but it is shown to be edited.
        const bool ends_on_key = schedule_.kind == Schedule::Kind::keyframes && schedule_.cycle == 0;
        playhead_.frame_then =
            std::clamp<double>(frame, first, ends_on_key ? schedule_.markers.back().start : last);
    }
}

void Transport::play() {
    const bool is_over = playhead_.timeline && playhead_.frame() >= playhead_.range[1];
    set(State::playing, is_over ? playhead_.range[0] : playhead_.frame());
}

void Transport::pause() {
    set(State::paused, state_ == State::playing ? std::floor(playhead_.frame()) : playhead_.frame());
}

void Transport::stop() {
    wanted_share_ = wanted_frame_ = std::nullopt;
    set(State::stopped, 0);
}

void Transport::seek(double frame) {
    set(state_ == State::playing ? State::playing : State::paused, frame);
}

void Transport::seek_share(double share) {
    const Timeline* const timeline = schedule_.timeline.get();
    if (timeline == nullptr) wanted_share_ = share;
    seek(timeline != nullptr ? std::round(std::lerp(timeline->first_frame, timeline->last_frame, share)) : 0);
}

void Transport::seek_when_ready(double frame) {
    seek(frame);
    wanted_frame_ = frame;
    made_from_.reset();
}

std::string Transport::time_in_words() const {
    const double frames =
        playhead_.timeline ? std::floor(playhead_.frame()) - playhead_.timeline->first_frame : 0;
    const long hundredths = std::lround(100 * frames / schedule_.fps);
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

void Transport::step(int frames) {
    pause();
    const double before = playhead_.frame();
    seek(std::round(before) + frames);
    if (playhead_.timeline && playhead_.frame() == before && playback.repeats)
        seek(frames > 0 ? playhead_.timeline->first_frame : playhead_.timeline->last_frame);
}

void Transport::set_range(std::optional<std::array<int, 2>> range) {
    range_ = range;
    if (range_) std::ranges::sort(*range_);
    set(state_, playhead_.frame());
}

void Transport::set_tracks(jobs::Tracks tracks) {
    tracks_ = std::move(tracks);
    made_from_.reset();
}

void Transport::adopt(std::future<Schedule> ready) {
    try {
        schedule_ = ready.get();
        problem_.clear();
    } catch (const Error& error) {
        schedule_ = {};
        problem_ = error.what();
        return;
    }
    if (state_ != State::stopped)
        set(state_, std::exchange(wanted_frame_, std::nullopt).value_or(playhead_.frame()));
    if (const std::optional<double> share = std::exchange(wanted_share_, std::nullopt)) seek_share(*share);
}

void Transport::update(const Document& document, bool is_shown) {
    const Item& current = document.current();
    const void* subject = playback.source == PlaybackSource::library ? nullptr : current.file.get();
    if (playback.source == PlaybackSource::loop || schedule_.kind == Schedule::Kind::cuburns)
        subject = current.entry.get();
    is_outdated_ = false;
    if (const std::tuple now{document.revision(), subject, playback}; made_from_ != now) {
        if (state_ == State::stopped && !is_shown) {
            // Nothing may take the old schedule for this document's.
            schedule_ = {};
            problem_.clear();
            made_from_.reset();
        } else if (next_schedule_.valid()) {
            is_outdated_ = true;
        } else {
            made_from_ = now;
            next_schedule_ =
                std::async(std::launch::async, [read = played_flames(document, playback, tracks_),
                                                tracks = tracks_] { return schedule_of(read(), tracks); });
        }
    }
    // One flame's timeline is ready within a millisecond, so an edit shows without a frame's delay.
    if (is_ready(next_schedule_, std::chrono::milliseconds(1))) {
        std::future<Schedule> ready = std::move(next_schedule_);
        if (made_from_) adopt(std::move(ready));
    }
    if (state_ != State::stopped && !problem_.empty() && !is_preparing()) {
        stop();
        throw Error(problem_);
    }
    if (state_ == State::playing && playhead_.timeline && !playhead_.repeats &&
        playhead_.frame() >= playhead_.range[1])
        pause();
}

}  // namespace flambeau::viewer
