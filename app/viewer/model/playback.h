// Which of the library's flames are played, and how.
#pragma once

#include "app/viewer/model/document.h"
#include "render/jobs/tracks.h"

namespace flambeau::viewer {

enum class PlaybackSource : u8 {
    loop,       ///< The current flame, turning or following its motion curves.
    keyframes,  ///< The current file's flames, at their own times or cuburn's.
    sequence,   ///< The current file's flames, with loops and morphs.
    library,    ///< All the flames, with loops and morphs.
};

struct PlaybackSettings {
    PlaybackSource source = PlaybackSource::loop;
    int loop_frames = usual_loop_frames;
    double fps = usual_fps;
    bool repeats = true;
    bool is_fps_fixed = false;  ///< Whether the rate overrules the flames' own.

    friend bool operator==(const PlaybackSettings&, const PlaybackSettings&) = default;
};

/// Tells whether the flame gives playback its rate, as it would give `animate`, in place of the settings.
bool has_own_rate(const PlaybackSettings& playback, const Genome& flame);

/// Returns what the current file looks like.
PlaybackSource natural_source(const Document& document);

/// The flames that are played, as they were at one moment.
struct PlayedFlames {
    std::vector<Item> items;
    std::vector<Genome> flames;  ///< There is one for each item.
    bool is_sequence = false;
    int loop_frames = usual_loop_frames;
    double fps = usual_fps;
    std::optional<Timeline> cuburns;  ///< cuburn's JSON has this in place of flames.
};

/// Returns a function that reads the flames as they are now. Any thread may call that later.
std::function<PlayedFlames()> played_flames(const Document& document, const PlaybackSettings& playback,
                                            const jobs::Tracks& tracks);

/// A flame's place on the timeline.
struct Marker {
    Item item;
    double start = 0;   ///< A key's time, or the frame at which a loop begins.
    SequencePart part;  ///< In a sequence, it has the lengths that are played.
};

/// A timeline, and where its flames lie on it.
struct Schedule {
    enum class Kind : u8 { curves, keyframes, sequence, cuburns };

    std::shared_ptr<const Timeline> timeline;
    Kind kind = Kind::curves;
    std::vector<Marker> markers;
    double fps = usual_fps;
    double cycle = 0;  ///< If it is not zero, the flames begin again after so many frames.

    /// Returns the flame's marker, or null if it is not played.
    const Marker* marker_of(const Entry& entry) const;

    /// Returns the frame of the timeline that is frame 0 of the flame's curves, in the cycle of that frame.
    double curve_origin(const Entry& entry, double frame) const;

    /// Tells whether that frame shows the flame, unmixed with another.
    bool shows(const Entry& entry, double frame) const;
};

/// Throws if the flames make no animation. A track is passed over where a flame has no place for it.
Schedule schedule_of(PlayedFlames played, const jobs::Tracks& tracks);

/// Gives the flame places for those tracks whose parameters it has, and tells whether it has all.
bool make_possible_places(const jobs::Tracks& tracks, Genome& flame);

}  // namespace flambeau::viewer
