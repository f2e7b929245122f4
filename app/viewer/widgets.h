// Controls in the viewer's style. Text that may come from a file is never a format or an ImGui id.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "app/viewer/theme.h"
#include "genome/fields.h"

namespace flambeau::viewer {

/// Holds where each named control was in this frame, for `--report`.
std::map<std::string, Area>& landmarks();

/// Names the last control.
void mark(const std::string& name);

/// Shows the text after the mouse has rested on the last control.
void tip(const std::string& text);

void text(const std::string& words, ImU32 color = 0);
void note(const std::string& words);
void heading(const char* title);

/// Draws the words over whatever is there, cut to that width.
void draw_label(ImVec2 at, float width, const std::string& words, ImU32 color);

bool button(const char* label, const std::string& help, bool is_enabled = true, float width = 0);

/// Draws a button that shows whether it is on.
bool toggle_button(const char* label, bool is_on, const std::string& help, float width = 0);

/// Writes the label, and makes the next control fill the rest of the line. Returns an id for it.
std::string row(const std::string& label);

/// Returns the width of each of so many controls that share the rest of the line.
float share_of_row(int count);

/// The number is dragged sideways, or typed after a click. `speed` is for each point of a drag.
bool bare_number(const std::string& id, double& value, double speed, Range range = {}, int decimals = 3);
bool number(const std::string& label, double& value, double speed, Range range, const std::string& help,
            int decimals = 3);
bool whole_number(const std::string& label, int& value, int low, int high, const std::string& help);

/// A value typed after a Ctrl-click may lie beyond the ends.
bool slider(const std::string& label, double& value, double low, double high, const std::string& help,
            bool is_logarithmic = false);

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

/// Channels run from 0 to `full`.
bool color(const std::string& label, std::array<double*, 3> channels, double full, const std::string& help);

/// Shows a parameter as a number that is dragged or typed, with no label.
bool bare_parameter(const std::string& id, double& value, const ParameterSpec& spec);

/// Shows a control for each field that the table of parameters puts in that section.
bool section_controls(Genome& genome, Section section);
bool section_controls(Xform& xform, Section section, const Genome& genome);

ImU32 packed(const Color& color);
void draw_palette(const Area& area, const Palette& palette);

/// Begins a window with no frame, at that place. Call `ImGui::End` after it.
void begin_pane(const char* name, const Area& area, ImGuiWindowFlags flags = 0);

/// If it returns true, call `ImGui::EndPopup` after it. It opens when `is_open` is set, and clears that on
/// Esc.
bool begin_dialog(const char* title, bool& is_open, float width);

/// This is for the keys that ImGui names itself.
bool is_pressed(ImGuiKey key);

}  // namespace flambeau::viewer
