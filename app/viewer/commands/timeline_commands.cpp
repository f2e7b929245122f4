#include "app/viewer/commands/timeline_commands.h"

#include <algorithm>
#include <cmath>

#include "app/viewer/commands/file_commands.h"
#include "app/viewer/model/keyframe_edits.h"
#include "genome/curve_edits.h"
#include "genome/curve_owners.h"

namespace flambeau::viewer::commands {
namespace {

constexpr const char* range_label = "the change of the loop range";

// A flame's first curve leaves the timeline as it is: as long, as fast, and turning if it was seen to turn.
void keep_timing(const ViewerState& s, Genome& flame) {
    const PlaybackSettings& playback = s.transport.playback;
    if (playback.source != PlaybackSource::loop || has_curves(flame)) return;
    flame.timing.fps = std::max(static_cast<int>(std::lround(saved_fps(flame, playback.fps))), 1);
    if (flame.sequence != SequencePart{}) return;
    if (s.transport.playhead().frame() > 0 && s.transport.schedule().kind == Schedule::Kind::sequence) {
        flame.sequence.loop_frames = playback.loop_frames;
    } else {
        flame.timing.frame = flame.timing.first_frame = 0;
        flame.timing.frame_count = playback.loop_frames - 1;
    }
}

void change_keys(ViewerState& s, const std::vector<std::string>& paths, bool may_remove) {
    if (s.transport.schedule().kind == Schedule::Kind::cuburns)
        throw Error("cuburn's JSON has its own curves");
    Genome flame = s.edited_flame();
    const bool is_first = !has_curves(flame) && s.transport.playback.source == PlaybackSource::loop;
    const bool is_stopped = s.transport.state() == Transport::State::stopped;
    const double frame = is_first && is_stopped ? 0 : s.curve_frame();
    keep_timing(s, flame);
    const bool removes = may_remove && std::ranges::all_of(paths, [&](const std::string& path) {
                             const MotionCurve* const curve = find_curve(flame, path);
                             return curve != nullptr && key_at(*curve, frame);
                         });
    for (const std::string& path : paths) (removes ? remove_key : add_key)(flame, path, frame);
    s.commit(std::move(flame));
    s.shown_curve = paths.at(0);
    s.selected_key = frame;
    s.show_timeline(TimelinePage::curves);
    if (is_stopped) s.transport.seek(frame + s.curve_origin());
}

void ask_for_new_file(ViewerState& s, const char* title, const std::string& ending, PlaybackSource source,
                      const std::function<void(const std::filesystem::path&)>& start) {
    s.file_request = {FileRequest::Purpose::add_files,
                      title,
                      {".flame", ".flam3", ".xml"},
                      file_stem(s.document) + ending,
                      [&s, source, start](const std::filesystem::path& path, bool /*replaces*/) {
                          s.inputs(false).check(path);
                          start(path);
                          s.settings.remember(s.document.current().file->path());
                          s.play_from(source);
                          s.show_timeline(TimelinePage::flames);
                      }};
}

}  // namespace

void toggle_keys(ViewerState& s, const std::vector<std::string>& paths) {
    change_keys(s, paths, true);
}

void add_keys(ViewerState& s, const std::vector<std::string>& paths) {
    change_keys(s, paths, false);
}

void key_view(ViewerState& s) {
    add_keys(s, {"scale", "center.x", "center.y", "rotate"});
}

void go_to_key(ViewerState& s, int direction) {
    const Schedule& schedule = s.transport.schedule();
    std::vector<double> frames;
    if (schedule.kind != Schedule::Kind::curves) {
        for (const Marker& marker : schedule.markers) frames.push_back(marker.start);
    }
    for (const MotionCurve& curve : curves_of(s.document.genome())) {
        if (curve.path != s.shown_curve) continue;
        for (const CurveKey& key : curve.keys) frames.push_back(key.frame + s.curve_origin());
    }
    s.transport.pause();
    const auto distance = [&](double frame) { return direction * (frame - s.transport.playhead().frame()); };
    std::erase_if(frames, [&](double frame) { return distance(frame) <= 0; });
    if (frames.empty()) return;
    const double nearest = std::ranges::min(frames, {}, distance);
    const auto marker = std::ranges::find(schedule.markers, nearest, &Marker::start);
    if (marker != schedule.markers.end()) s.document.select(marker->item);
    s.transport.seek(nearest);
    s.selected_key = s.curve_frame();
}

void set_range(ViewerState& s, std::optional<std::array<int, 2>> range) {
    if (range == s.transport.range()) return;
    auto exchange = [&transport = s.transport, range]() mutable {
        transport.set_range(std::exchange(range, transport.range()));
    };
    exchange();
    s.document.settings.add(range_label, std::move(exchange));
}

void forget_range(ViewerState& s) {
    s.transport.set_range({});
    s.document.settings.forget(range_label);
}

void set_tracks(ViewerState& s, jobs::Tracks tracks, u64 serial) {
    auto exchange = [&transport = s.transport, other = std::move(tracks)]() mutable {
        transport.set_tracks(std::exchange(other, transport.tracks()));
    };
    exchange();
    s.document.settings.add("the change of the sound or its followers", std::move(exchange), serial);
}

void set_range_end(ViewerState& s, std::size_t end) {
    const Playhead& playhead = s.transport.playhead();
    if (!playhead.timeline) throw Error("move the playhead to a frame first");
    std::array range = playhead.range;
    range.at(end) = static_cast<int>(playhead.frame());
    if (range[0] > range[1])
        range.at(1 - end) = end == 0 ? playhead.timeline->last_frame : playhead.timeline->first_frame;
    set_range(s, range);
}

void new_keyframes(ViewerState& s) {
    ask_for_new_file(s, "New keyframes", "-keys.flame", PlaybackSource::keyframes,
                     [&s](const std::filesystem::path& path) { start_keyframes(s.document, path); });
}

void new_sequence(ViewerState& s) {
    ask_for_new_file(s, "New sequence", "-sequence.flame", PlaybackSource::sequence,
                     [&s](const std::filesystem::path& path) {
                         start_sequence(s.document, path, s.transport.playback.loop_frames);
                     });
}

void select_marker(ViewerState& s, const Marker& marker) {
    s.document.select(marker.item);
    if (s.transport.state() != Transport::State::playing) s.transport.seek(marker.start);
}

void add_flame(ViewerState& s, const Genome& flame, double frame) {
    if (s.transport.playback.source != PlaybackSource::keyframes) {
        add_to_sequence(s.document, flame, s.document.current().entry->index.value_or(0) + 1);
        return;
    }
    add_keyframe(s.document, flame, std::round(frame));
    s.transport.seek_when_ready(s.document.genome().time);
}

void add_shown_frame(ViewerState& s) {
    const Playhead& playhead = s.transport.playhead();
    const double frame = std::round(playhead.frame());
    if (!playhead.timeline || s.transport.schedule().shows(*s.document.current().entry, frame)) {
        add_flame(s, s.document.genome(), s.document.genome().time);
        return;
    }
    // Curves and tracks go on acting on the new key, so they are no part of it.
    PlayedFlames played = played_flames(s.document, s.transport.playback, {})();
    for (Genome& flame : played.flames)
        for_each_owner(flame, [](MotionCurves& curves, const auto& /*whole*/) { curves.clear(); });
    const Schedule plain = schedule_of(std::move(played), {});
    // Under a longer sound the keys begin again.
    const double time = frame - s.curve_origin();
    // The key before gives the modes.
    for (const Marker& marker : plain.markers) {
        if (marker.start <= time) s.document.select(marker.item);
    }
    add_flame(s, plain.timeline->at(time), time);
}

void open_sound(ViewerState& s) {
    s.file_request = {FileRequest::Purpose::open, "Open sound", sound_extensions(), "",
                      [&s](const std::filesystem::path& path, bool /*replaces*/) { s.open_sound(path); }};
}

void keep_follower(ViewerState& s, std::size_t index) {
    jobs::Tracks tracks = s.transport.tracks();
    const jobs::Follower& follower = tracks.followers.at(index);
    Genome flame = s.edited_flame();
    const bool had_curves = has_curves(flame);
    const double fps = had_curves ? fps_of(flame) : std::max(std::round(s.transport.schedule().fps), 1.0);
    MotionCurve curve = follower.as_curve(had_curves ? flame.timing.first_frame : 0, fps);
    drop_needless_keys(
        curve, curve.is_exponential() ? 0 : std::abs(follower.follow.most - follower.follow.least) / 500);
    add_played_curve(flame, curve);
    flame.timing.fps = static_cast<int>(fps);
    flame.sequence = {};
    s.commit(std::move(flame));
    s.shown_curve = curve.path;
    tracks.followers.erase(tracks.followers.begin() + static_cast<std::ptrdiff_t>(index));
    set_tracks(s, std::move(tracks), s.document.history().undo_serial());
}

}  // namespace flambeau::viewer::commands
