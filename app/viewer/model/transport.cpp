#include "app/viewer/model/transport.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/future.h"
#include "genome/parameter_curves.h"

namespace flambeau::viewer {

PlaybackSource natural_source(const Document& document) {
    const OpenFile& file = *document.current().file;
    const std::optional<FlameFile>& content = file.content();
    if (content && content->is_cuburns()) return PlaybackSource::keyframes;
    if (file.entries().size() < 2) return PlaybackSource::loop;
    try {
        // Packs of stills are often numbered 0, 1, 2.
        return file.reader(*file.entries()[1])().time > file.reader(*file.entries()[0])().time + 1
                   ? PlaybackSource::keyframes
                   : PlaybackSource::loop;
    } catch (const Error&) {
        return PlaybackSource::loop;
    }
}

std::function<Timeline()> timeline_maker(const Document& document, const PlaybackSettings& playback) {
    const Item& current = document.current();
    const std::optional<FlameFile>& content = current.file->content();
    if (playback.source == PlaybackSource::keyframes && content && content->is_cuburns())
        return [file = *content, index = current.entry->index.value_or(0)] {
            return file.timeline(index).value_or(Timeline{});
        };
    std::vector<std::function<Genome()>> readers;
    for (const auto& [file, entry] : document.items()) {
        const bool is_key = playback.source == PlaybackSource::keyframes && file == current.file &&
                            (entry->index || !content);
        if (is_key || playback.source == PlaybackSource::sequence ||
            (playback.source == PlaybackSource::loop && entry == current.entry))
            readers.push_back(file->reader(*entry));
    }
    return [all = std::move(readers), playback] {
        std::vector<Genome> genomes;
        for (const auto& read : all) {
            try {
                genomes.push_back(read());
            } catch (const Error&) {
                // The library shows what is wrong with the flame, and a sequence can do without it.
                if (playback.source == PlaybackSource::keyframes) throw;
            }
        }
        if (playback.source == PlaybackSource::loop && genomes.size() == 1 && has_curves(genomes[0]))
            return keyframe_timeline(std::move(genomes));
        if (playback.source != PlaybackSource::keyframes)
            return sequence_timeline(std::move(genomes), playback.loop_frames);
        if (genomes.size() < 2) throw Error("keyframes need a file with two flames or more");
        return keyframe_timeline(std::move(genomes));
    };
}

double Playhead::frame(Clock::time_point now) const {
    const double frame = frame_then + fps * std::chrono::duration<double>(now - then).count();
    if (!timeline) return frame;
    const double first = timeline->first_frame;
    const double count = timeline->last_frame + 1 - first;
    if (!repeats || frame < first) return std::clamp<double>(frame, first, timeline->last_frame);
    return first + std::fmod(frame - first, count);
}

void Transport::set(State state, double frame) {
    state_ = state;
    const bool runs = state == State::playing && playhead_.timeline;
    playhead_ = {playhead_.timeline, frame, Playhead::Clock::now(), runs ? playback.fps : 0,
                 playback.repeats};
    ++revision_;
}

void Transport::play() {
    const bool is_over = playhead_.timeline && playhead_.frame() >= playhead_.timeline->last_frame;
    set(State::playing, is_over ? playhead_.timeline->first_frame : playhead_.frame());
}

void Transport::pause() {
    set(State::paused, std::floor(playhead_.frame()));
}

void Transport::stop() {
    playhead_.timeline.reset();
    made_from_.reset();
    set(State::stopped, 0);
}

void Transport::seek(double frame) {
    set(state_ == State::playing ? State::playing : State::paused, frame);
}

void Transport::update(const Document& document) {
    if (state_ != State::stopped && !next_timeline_.valid()) {
        const Entry* const subject =
            playback.source == PlaybackSource::sequence ? nullptr : document.current().entry.get();
        const std::tuple now{document.revision(), subject, playback};
        if (std::exchange(made_from_, now) != now)
            next_timeline_ = std::async(std::launch::async, timeline_maker(document, playback));
    }
    // One flame's timeline is ready within a millisecond, so an edit shows without a frame's delay.
    if (is_ready(next_timeline_, std::chrono::milliseconds(1))) {
        std::future<Timeline> ready = std::move(next_timeline_);
        if (!made_from_) return;
        const double frame = playhead_.frame();
        try {
            playhead_.timeline = std::make_shared<const Timeline>(ready.get());
        } catch (const Error&) {
            stop();
            throw;
        }
        set(state_, frame > playhead_.timeline->last_frame + 1
                        ? playhead_.timeline->first_frame
                        : std::max<double>(frame, playhead_.timeline->first_frame));
    }
    if (state_ == State::playing && playhead_.timeline && !playhead_.repeats &&
        playhead_.frame() >= playhead_.timeline->last_frame)
        pause();
}

}  // namespace flambeau::viewer
