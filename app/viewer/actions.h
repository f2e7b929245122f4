// The table of the viewer's commands, with each one's place in the menus and its key. The menus, the keyboard
// and the list of shortcuts all come from it.
#pragma once

#include "app/viewer/viewer_state.h"

namespace flambeau::viewer {

struct Action {
    std::string_view menu;
    const char* label;  ///< An action without one is only a key.
    Chord chord;
    void (*run)(ViewerState&);
    bool begins_group = false;
    bool (*is_enabled)(const ViewerState&) = nullptr;
    bool (*is_checked)(const ViewerState&) = nullptr;
};

std::span<const Action> actions();

/// Throws if no action has that label.
const Action& action_named(std::string_view label);

/// Runs the action that has that label or that key, once the panels have been drawn. A key that both the
/// Flame and the Xform menu have goes to the one that has the focus.
void perform(ViewerState& state, std::string_view label);
void perform(ViewerState& state, Chord chord);

/// Returns a name such as `Ctrl+Shift+S`, or the empty string for no key.
std::string name_of(Chord chord);

/// Returns the action's key as the end of a button's tooltip, such as ` (Ctrl+S)`.
std::string key_hint(std::string_view label);

}  // namespace flambeau::viewer
