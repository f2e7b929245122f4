// The table of the viewer's commands, with each one's place in the menus and its key. The menus, the keyboard
// and the list of shortcuts all come from it.
#pragma once

#include "app/viewer/viewer_state.h"

namespace flambeau::viewer {

struct Action {
    std::string_view menu;
    const char* label;
    Chord chord;
    void (*run)(ViewerState&);
    bool begins_group = false;
    bool (*is_enabled)(const ViewerState&) = nullptr;
    bool (*is_checked)(const ViewerState&) = nullptr;
};

std::span<const Action> actions();

/// Runs the action that has that label or that key, once the panels have been drawn.
void perform(ViewerState& state, std::string_view label);
void perform(ViewerState& state, Chord chord);

/// Asks for a file and saves the current flame in it. Calls `then` only if the flame was saved.
void ask_where_to_save(ViewerState& state, const std::function<void()>& then);

/// Returns a name such as `Ctrl+Shift+S`, or the empty string for no key.
std::string name_of(Chord chord);

/// Returns the action's key as the end of a button's tooltip, such as ` (Ctrl+S)`.
std::string key_hint(std::string_view label);

/// Returns a name in UTF-8, without an extension, for files that are made from the current flame.
std::string file_stem(const Document& document);

}  // namespace flambeau::viewer
