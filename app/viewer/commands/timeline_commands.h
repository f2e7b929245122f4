// The commands of the timeline: keys of curves, keyframes, and the sound.
#pragma once

#include "app/viewer/viewer_state.h"

namespace flambeau::viewer::commands {

/// Gives each parameter a key at the playhead. If all have one there, it removes those.
void toggle_keys(ViewerState& s, const std::vector<std::string>& paths);
void add_keys(ViewerState& s, const std::vector<std::string>& paths);

/// Gives the scale, the centre and the rotation a key at the playhead.
void key_view(ViewerState& s);

/// Goes to the nearest key of the curve on show, or of the flames, in that direction.
void go_to_key(ViewerState& s, int direction);

/// These are steps of undo. With the serial of a flame's step, the change is a part of that.
void set_range(ViewerState& s, std::optional<std::array<int, 2>> range);
void set_tracks(ViewerState& s, jobs::Tracks tracks, u64 serial = 0);

/// Clears the loop range and its undo, for another timeline.
void forget_range(ViewerState& s);

/// Puts the first or the last frame of the loop range at the playhead.
void set_range_end(ViewerState& s, std::size_t end);

/// These ask for the name of a new file of the selected flames.
void new_keyframes(ViewerState& s);
void new_sequence(ViewerState& s);

/// Selects the flame, and moves the playhead to it.
void select_marker(ViewerState& s, const Marker& marker);

/// Adds the flame to the keyframes at that frame, or to the sequence after the current flame.
void add_flame(ViewerState& s, const Genome& flame, double frame);

/// Adds the frame on show as a keyframe.
void add_shown_frame(ViewerState& s);

void open_sound(ViewerState& s);

/// Gives the flame a curve with the values of that follower, which it replaces.
void keep_follower(ViewerState& s, std::size_t index);

}  // namespace flambeau::viewer::commands
