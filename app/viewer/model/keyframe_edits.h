// The timeline's edits of the current file's keyframes and sequence. Like the library's, each changes the
// file at once and is one step of undo.
#pragma once

#include "app/viewer/model/document.h"

namespace flambeau::viewer {

/// The frames between two new keys.
inline constexpr int usual_key_frames = 60;

/// These make a new file of copies of the selected flames. A lone flame gives two keys.
void start_keyframes(Document& document, const std::filesystem::path& path);
void start_sequence(Document& document, const std::filesystem::path& path, int loop_frames);

/// Adds the flame as a key at that frame. Unless that lies between two keys, it follows the last. It takes
/// the current key's curves, and is selected.
void add_keyframe(Document& document, Genome flame, double frame);

/// Moves the current key, past others if need be. It does nothing if another key has that frame.
void move_keyframe(Document& document, double frame);

/// Sets the frames from the current key to the next. All the later keys move.
void set_keyframe_duration(Document& document, double frames);

/// Puts the flame in the sequence at that place, and selects it.
void add_to_sequence(Document& document, Genome flame, std::size_t index);

}  // namespace flambeau::viewer
