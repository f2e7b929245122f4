#include "app/viewer/model/playback.h"

#include <algorithm>
#include <cmath>

#include "genome/validate.h"

namespace flambeau::viewer {
namespace {

bool is_played(const Item& item, const Item& current, PlaybackSource source) {
    if (source == PlaybackSource::library) return true;
    if (source == PlaybackSource::loop) return item.entry == current.entry;
    return item.file == current.file && (item.entry->index || !item.file->content());
}

bool has_own_part(const OpenFile& file, const Entry& entry) {
    const std::optional<FlameFile>& content = file.content();
    const bool may_have = entry.loaded || (content && content->may_have_part(entry.index.value_or(0)));
    return may_have && file.reader(entry)().sequence != SequencePart{};
}

double fps_for(const PlaybackSettings& playback, const Genome& first) {
    if (!has_own_rate(playback, first)) return playback.fps;
    return playback.source == PlaybackSource::loop ? fps_of(first) : saved_fps(first);
}

}  // namespace

bool has_own_rate(const PlaybackSettings& playback, const Genome& flame) {
    if (playback.is_fps_fixed || playback.source == PlaybackSource::library) return false;
    return playback.source != PlaybackSource::loop || has_curves(flame) || flame.animation.frame_rate > 0;
}

PlaybackSource natural_source(const Document& document) try {
    const OpenFile& file = *document.current().file;
    const std::optional<FlameFile>& content = file.content();
    if (content && content->is_cuburns()) return PlaybackSource::keyframes;
    if (file.entries().size() < 2 || file.path().empty()) return PlaybackSource::loop;
    if (std::ranges::any_of(file.entries(), [&](const auto& entry) { return has_own_part(file, *entry); }))
        return PlaybackSource::sequence;
    // Packs of stills are often numbered 0, 1, 2.
    const auto lead_of = [&](std::size_t i) {
        return file.reader(*file.entries()[i])().time - static_cast<double>(i);
    };
    const double first = lead_of(0);
    const double second = lead_of(1);
    return second > first || (second == first && lead_of(file.entries().size() - 1) > first)
               ? PlaybackSource::keyframes
               : PlaybackSource::loop;
} catch (const Error&) {
    return PlaybackSource::loop;
}

std::function<PlayedFlames()> played_flames(const Document& document, const PlaybackSettings& playback,
                                            const jobs::Tracks& tracks) {
    const Item& current = document.current();
    const std::optional<FlameFile>& content = current.file->content();
    PlayedFlames settings;
    settings.is_sequence = playback.source != PlaybackSource::keyframes;
    settings.loop_frames = playback.loop_frames;
    settings.fps = playback.fps;
    if (playback.source == PlaybackSource::keyframes && content && content->is_cuburns()) {
        return [settings, file = *content, index = current.entry->index.value_or(0)] {
            PlayedFlames played = settings;
            played.cuburns = file.timeline(index);
            return played;
        };
    }
    if (const Genome& flame = document.genome(); playback.source == PlaybackSource::loop)
        settings.is_sequence =
            flame.sequence != SequencePart{} || (!has_curves(flame) && tracks.curves.empty());
    std::vector<std::pair<Item, std::function<Genome()>>> readers;
    for (const Item& item : document.items()) {
        if (is_played(item, current, playback.source))
            readers.emplace_back(item, item.file->reader(*item.entry));
    }
    if (playback.source == PlaybackSource::keyframes && readers.size() < 2)
        return []() -> PlayedFlames { throw Error("keyframes need a file with two flames or more"); };
    return [settings, playback, all = std::move(readers)] {
        PlayedFlames played = settings;
        for (const auto& [item, read] : all) {
            try {
                played.flames.push_back(read());
                played.items.push_back(item);
            } catch (const Error&) {
                // The library shows what is wrong with the flame, and a sequence can do without it.
                if (!played.is_sequence) throw;
            }
        }
        if (!played.flames.empty()) played.fps = fps_for(playback, played.flames[0]);
        return played;
    };
}

const Marker* Schedule::marker_of(const Entry& entry) const {
    const auto found =
        std::ranges::find(markers, &entry, [](const Marker& marker) { return marker.item.entry.get(); });
    return found == markers.end() ? nullptr : &*found;
}

double Schedule::curve_origin(const Entry& entry, double frame) const {
    const Marker* const marker = marker_of(entry);
    const double cycles = cycle > 0 ? std::floor((frame - timeline->first_frame) / cycle) : 0;
    return cycles * cycle + (kind == Kind::sequence && marker != nullptr ? marker->start : 0);
}

bool Schedule::shows(const Entry& entry, double frame) const {
    const Marker* const marker = marker_of(entry);
    if (marker == nullptr) return false;
    const double own = frame - curve_origin(entry, frame);
    if (kind == Kind::keyframes) return own == marker->start;
    return kind == Kind::curves || (own >= 0 && own <= marker->part.loop_frames);
}

bool make_possible_places(const jobs::Tracks& tracks, Genome& flame) try {
    tracks.make_places_in(flame);
    return true;
} catch (const GenomeError&) {
    // An edited flame may have lost the xform.
    return false;
}

Schedule schedule_of(PlayedFlames played, const jobs::Tracks& tracks) {
    using Kind = Schedule::Kind;
    Schedule schedule;
    schedule.fps = played.fps;
    if (played.cuburns) {
        schedule.kind = Kind::cuburns;
        schedule.timeline =
            std::make_shared<const Timeline>(film_timeline(*played.cuburns, tracks, played.fps));
        return schedule;
    }
    for (Genome& flame : played.flames) make_possible_places(tracks, flame);
    const jobs::FilmFlames flames =
        played.is_sequence ? jobs::FilmFlames::sequence(std::move(played.flames), played.loop_frames)
                           : jobs::FilmFlames::keyframes(std::move(played.flames));
    schedule.timeline = std::make_shared<const Timeline>(film_timeline(flames, tracks, played.fps));
    for (const SequencePart& part : with_lengths(flames.parts, played.loop_frames)) {
        schedule.kind = Kind::sequence;
        schedule.markers.push_back({played.items.at(schedule.markers.size()), schedule.cycle, part});
        schedule.cycle += 1.0 * part.loop_frames + part.morph_frames;
    }
    for (const double time : flames.times)
        schedule.markers.push_back({played.items.at(schedule.markers.size()), time, {}});
    if (flames.times.size() > 1) {
        schedule.kind = Kind::keyframes;
        if (tracks.sound) schedule.cycle = flames.times.back() - flames.times.front();
    }
    return schedule;
}

}  // namespace flambeau::viewer
