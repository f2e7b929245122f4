// Controls in the viewer's style. Text that may come from a file is never a format or an ImGui id.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "app/viewer/landmarks.h"
#include "app/viewer/theme.h"
#include "genome/palette.h"

namespace flambeau::viewer {

/// Shows the text after the mouse has rested on the last control.
void tip(const std::string& text);

/// Names the last control and gives it its tooltip. Returns `is_changed`.
bool finish_control(bool is_changed, const std::string& label, const std::string& help);

void text(const std::string& words, ImU32 color = 0);

/// These wrap at the window's edge. A note is dim.
void paragraph(const std::string& words, ImU32 color = 0);
void note(const std::string& words);

void heading(const char* title);

/// Draws a heading that opens and closes what follows it. Returns whether it is open.
bool folding(const char* title);

/// Draws the words over whatever is there. A label is ours and must fit that width. A name is the user's, and
/// is shortened with an ellipsis if it does not.
void draw_label(ImVec2 at, float width, const std::string& words, ImU32 color);
void draw_name(ImVec2 at, float width, std::string words, ImU32 color);

bool button(const char* label, const std::string& help, bool is_enabled = true, float width = 0);

/// Draws a button that shows whether it is on.
bool toggle_button(const char* label, bool is_on, const std::string& help, float width = 0);

/// Draws a button for each name across the rest of the line, of which one is on.
bool one_of(std::size_t& index, std::span<const char* const> names, const std::string& help);

/// Writes the label, and makes the next control fill the rest of the line, or a line of its own after a long
/// label. Returns an id for it.
std::string row(const std::string& label);

/// Returns the width of each of so many controls that share the rest of the line.
float share_of_row(int count);

bool checkbox(const std::string& label, bool& is_on, const std::string& help);

/// The text keeps its bytes until it is edited.
bool text_field(const std::string& label, std::string& words, const std::string& help);

/// A label that begins with `##` is not shown.
bool choice(const std::string& label, std::size_t& index, std::span<const std::string_view> names,
            const std::string& help);

template <class Enum>
bool choice(const std::string& label, Enum& value, std::span<const std::string_view> names,
            const std::string& help) {
    auto index = static_cast<std::size_t>(value);
    const bool is_changed = choice(label, index, names, help);
    value = static_cast<Enum>(index);
    return is_changed;
}

/// Shows a list of so many names, which may be the user's. Returns the one that was chosen in this frame.
std::optional<std::size_t> name_choice(const std::string& label, const std::string& shown, std::size_t count,
                                       const std::function<std::string(std::size_t)>& name_of,
                                       const std::string& help);

/// Channels run from 0 to `full`.
bool color(const std::string& label, std::array<double*, 3> channels, double full, const std::string& help,
           const std::vector<std::string>& key_paths = {});

ImU32 packed(const Color& color);
void draw_palette(const Area& area, const Palette& palette);

}  // namespace flambeau::viewer
