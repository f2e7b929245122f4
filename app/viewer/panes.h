// The windows that controls go in: fixed panes, dialogs and popups.
#pragma once

#include "app/viewer/gl.h"

namespace flambeau::viewer {

inline constexpr ImGuiWindowFlags no_scrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// Begins a window with no frame, at that place. Call `ImGui::End` after it.
void begin_pane(const char* name, const Area& area, ImGuiWindowFlags flags = 0);

/// The same, for a pane whose content reaches its edges.
void begin_bare_pane(const char* name, const Area& area, ImGuiWindowFlags flags = 0);

/// Draws the bar between two panes. Returns whether it is being dragged.
bool splitter(const char* name, const Area& area);

/// If it returns true, call `ImGui::EndPopup` after it. It opens when `is_open` is set, and clears that on
/// Esc.
bool begin_dialog(const char* title, bool& is_open, float width);

/// Esc does one thing: it gives up a number that is being typed, or else closes the open menus and popups, or
/// else the dialog. Call this before the panels are drawn.
void handle_escape();

/// This is for the keys that ImGui names itself.
bool is_pressed(ImGuiKey key);
bool is_enter_pressed();

/// Returns whether the last item was released under the mouse without having been dragged.
bool is_item_tapped();

/// Returns the control that is held or typed in, or zero.
ImGuiID active_control();

}  // namespace flambeau::viewer
