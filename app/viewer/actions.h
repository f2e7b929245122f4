// Every command, with its place in the menus and its key. The menus, the keyboard and the list of shortcuts
// all come from this.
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

/// Runs the one with that label, after the panels.
void perform(ViewerState& state, std::string_view label);
void perform(ViewerState& state, Chord chord);

/// `then` follows if the current flame is saved.
void ask_where_to_save(ViewerState& state, const std::function<void()>& then);

/// `Ctrl+Shift+S`. Empty for none.
std::string name_of(Chord chord);

/// Follows a button's help: ` (Ctrl+S)`.
std::string key_hint(std::string_view label);

/// A name for files made from the current flame, without an extension.
std::string file_stem(const Document& document);

}  // namespace flambeau::viewer
