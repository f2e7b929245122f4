#include "app/viewer/actions.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/viewer/commands/edit_commands.h"
#include "app/viewer/commands/file_commands.h"
#include "app/viewer/commands/timeline_commands.h"
#include "app/viewer/model/pack_edits.h"

namespace flambeau::viewer {
namespace {

void toggle_timeline(ViewerState& s) {
    if (s.settings.shows_timeline) {
        s.settings.shows_timeline = false;
    } else {
        s.show_timeline(s.timeline_page);
    }
}

void toggle_fullscreen(ViewerState& s) {
    s.hides_panels = !s.window.is_fullscreen();
    s.hides_panels ? s.window.enter_fullscreen(s.options.monitor) : s.window.leave_fullscreen();
}

void escape(ViewerState& s) {
    s.window.leave_fullscreen();
    s.hides_panels = false;
    s.messages.clear();
}

void rescale(ViewerState& s, double step) {
    s.settings.scale = std::clamp(s.settings.scale + step, 0.75, 3.0);
}

template <Tab Shown>
void show(ViewerState& s) {
    s.show_tab(Shown);
}

template <XformList List>
void add(ViewerState& s) {
    commands::add_xform(s, List);
}

template <bool Settings::* Setting>
constexpr Action setting_toggle(const char* label, Chord chord, bool begins_group = false) {
    return {"View",
            label,
            chord,
            [](ViewerState& s) { s.settings.*Setting ^= true; },
            begins_group,
            nullptr,
            [](const ViewerState& s) { return s.settings.*Setting; }};
}

bool can_rearrange(const ViewerState& s) {
    return s.document.current().file->can_rearrange();
}

constexpr int ctrl = GLFW_MOD_CONTROL;
constexpr int shift = GLFW_MOD_SHIFT;
constexpr bool group = true;

constexpr Action all_actions[] = {
    {"File", "New blank flame", {'N', ctrl}, commands::new_flame},
    {"File", "Open...", {'O', ctrl}, commands::open},
    {"File", "Close file", {'W', ctrl}, [](ViewerState& s) { s.document.close(*s.document.current().file); }},
    {"File", "Save", {'S', ctrl}, commands::save, group},
    {"File", "Save as...", {'S', ctrl | shift}, commands::save_as},
    {"File",
     "Revert or discard",
     {},
     [](ViewerState& s) { s.document.revert(); },
     false,
     [](const ViewerState& s) { return s.document.current().entry->is_unsaved; }},
    {"File", "Import palettes...", {}, commands::import_palettes, group},
    {"File", "Save palette...", {}, commands::save_palette},
    {"File", "Export...", {'E', ctrl}, [](ViewerState& s) { s.shows_export = true; }, group},
    {"File", "Render queue", {'Q'}, show<Tab::queue>},
    {"File", "Quit", {'Q', ctrl}, commands::quit, group},

    {"Edit",
     "Undo",
     {'Z', ctrl},
     commands::undo,
     false,
     [](const ViewerState& s) { return s.document.can_undo(); }},
    {"Edit",
     "Redo",
     {'Z', ctrl | shift},
     commands::redo,
     false,
     [](const ViewerState& s) { return s.document.can_redo(); }},
    {"Edit", "", {'Y', ctrl}, commands::redo},
    {"Edit", "Copy XML", {'C', ctrl}, commands::copy_xml, group},
    {"Edit", "Paste XML", {'V', ctrl}, commands::paste_xml},
    {"Edit", "Random flame", {'R'}, commands::make_random, group},
    {"Edit", "Random batch", {'B'}, show<Tab::random>},
    {"Edit", "Mutate or cross", {'M'}, show<Tab::mutate>},

    {"Flame", "Duplicate flame", {'D'}, [](ViewerState& s) { duplicate_flames(s.document); }},
    {"Flame",
     "Rename...",
     {GLFW_KEY_F2},
     [](ViewerState& s) {
         s.shows_rename = true;
         s.window.input().expect_typing();
     }},
    {"Flame", "Delete flame", {GLFW_KEY_DELETE}, commands::delete_flames, false, can_rearrange},
    {"Flame",
     "Move up",
     {GLFW_KEY_UP, ctrl},
     [](ViewerState& s) { shift_flames(s.document, -1); },
     group,
     can_rearrange},
    {"Flame",
     "Move down",
     {GLFW_KEY_DOWN, ctrl},
     [](ViewerState& s) { shift_flames(s.document, 1); },
     false,
     can_rearrange},
    {"Flame", "Move to another file...", {}, commands::move_to_file},
    {"Flame", "Select the whole file", {'A', ctrl}, commands::select_file, group},
    {"Flame", "", {GLFW_KEY_UP}, [](ViewerState& s) { s.document.step(-1); }},
    {"Flame", "", {GLFW_KEY_DOWN}, [](ViewerState& s) { s.document.step(1); }},

    {"Xform", "Add xform", {'A'}, add<XformList::regular>},
    {"Xform", "Add linked xform", {'K'}, commands::add_linked_xform},
    {"Xform", "Add final xform", {'A', shift}, add<XformList::final>},
    {"Xform", "Add background xform", {}, add<XformList::background>},
    {"Xform", "Duplicate xform", {'D'}, commands::duplicate_xforms},
    {"Xform", "Delete xform", {GLFW_KEY_DELETE}, commands::delete_xforms},
    {"Xform", "Add variation...", {'V'}, commands::pick_variation},
    {"Xform", "Copy xforms", {'C', ctrl | shift}, commands::copy_xforms, group},
    {"Xform",
     "Paste xforms",
     {'V', ctrl | shift},
     commands::paste_xforms,
     false,
     [](const ViewerState& s) { return !s.copied_xforms.empty(); }},
    {"Xform", "Copy affine", {'C', shift}, commands::copy_affine},
    {"Xform",
     "Paste affine",
     {'V', shift},
     commands::paste_affine,
     false,
     [](const ViewerState& s) { return s.copied_affine.has_value(); }},
    {"Xform",
     "Reset affine",
     {},
     [](ViewerState& s) { s.edit_triangles([](const Affine& /*old*/) { return Affine{}; }); }},
    {"Xform",
     "Solo",
     {'S'},
     [](ViewerState& s) { s.is_solo = !s.is_solo; },
     group,
     nullptr,
     [](const ViewerState& s) { return s.is_solo; }},
    {"Xform", "Select all xforms", {'A', ctrl}, commands::select_all_xforms},
    {"Xform", "Previous xform", {GLFW_KEY_UP}, [](ViewerState& s) { commands::step_xform(s, -1); }},
    {"Xform", "Next xform", {GLFW_KEY_DOWN}, [](ViewerState& s) { commands::step_xform(s, 1); }},

    {"View", "Fit the flame", {'F'}, commands::fit},
    {"View", "Previous flame", {GLFW_KEY_PAGE_UP}, [](ViewerState& s) { s.document.step(-1); }},
    {"View", "Next flame", {GLFW_KEY_PAGE_DOWN}, [](ViewerState& s) { s.document.step(1); }},
    setting_toggle<&Settings::shows_triangle_editor>("Triangle editor", {'T'}, group),
    setting_toggle<&Settings::shows_handles>("Triangles on the picture", {'T', shift}),
    setting_toggle<&Settings::snaps>("Snap to the grid", {'G'}),
    {"View",
     "Timeline",
     {'Y'},
     toggle_timeline,
     false,
     nullptr,
     [](const ViewerState& s) { return s.settings.shows_timeline; }},
    setting_toggle<&Settings::shows_library>("Library", {'L'}),
    setting_toggle<&Settings::shows_inspector>("Inspector", {'I'}),
    {"View", "Picture only", {'P'}, [](ViewerState& s) { s.hides_panels ^= true; }},
    {"View", "Full screen", {GLFW_KEY_F11}, toggle_fullscreen},
    {"View", "", {GLFW_KEY_ESCAPE}, escape},
    {"View", "Larger text", {GLFW_KEY_EQUAL, ctrl}, [](ViewerState& s) { rescale(s, 0.125); }, group},
    {"View", "Smaller text", {GLFW_KEY_MINUS, ctrl}, [](ViewerState& s) { rescale(s, -0.125); }},

    {"Play",
     "Play or pause",
     {GLFW_KEY_SPACE},
     [](ViewerState& s) {
         s.transport.state() == Transport::State::playing ? s.transport.pause() : s.transport.play();
     }},
    {"Play", "Stop", {GLFW_KEY_HOME}, [](ViewerState& s) { s.transport.stop(); }},
    {"Play", "Previous frame", {GLFW_KEY_LEFT}, [](ViewerState& s) { s.transport.step(-1); }},
    {"Play", "Next frame", {GLFW_KEY_RIGHT}, [](ViewerState& s) { s.transport.step(1); }},
    {"Play", "Previous key", {GLFW_KEY_LEFT, shift}, [](ViewerState& s) { commands::go_to_key(s, -1); }},
    {"Play", "Next key", {GLFW_KEY_RIGHT, shift}, [](ViewerState& s) { commands::go_to_key(s, 1); }},
    {"Play", "Loop from here", {'['}, [](ViewerState& s) { commands::set_range_end(s, 0); }, group},
    {"Play", "Loop to here", {']'}, [](ViewerState& s) { commands::set_range_end(s, 1); }},
    {"Play",
     "Clear the loop range",
     {},
     [](ViewerState& s) { commands::set_range(s, {}); },
     false,
     [](const ViewerState& s) { return s.transport.range().has_value(); }},
    {"Play", "Key the view", {'K', shift}, commands::key_view, group},
    {"Play", "New keyframes...", {}, commands::new_keyframes},
    {"Play", "New sequence...", {}, commands::new_sequence},
    {"Play", "Open sound...", {}, commands::open_sound},

    {"Help", "Shortcuts", {GLFW_KEY_F1}, [](ViewerState& s) { s.shows_shortcuts = true; }},
};

void run_later(ViewerState& state, const Action& action) {
    state.later([&] {
        if (action.menu == "Xform") state.focus = Focus::xforms;
        if (action.menu == "Flame") state.focus = Focus::library;
        action.run(state);
    });
}

}  // namespace

const Action& action_named(std::string_view label) {
    const auto* const found = std::ranges::find(all_actions, label, &Action::label);
    if (found == std::end(all_actions)) throw Error(fmt::format("there is no command \"{}\"", label));
    return *found;
}

std::span<const Action> actions() {
    return all_actions;
}

void perform(ViewerState& state, std::string_view label) {
    run_later(state, action_named(label));
}

void perform(ViewerState& state, Chord chord) {
    // The Flame menu comes before the Xform menu.
    const Action* found = nullptr;
    for (const Action& action : all_actions) {
        if (action.chord == chord && (found == nullptr || state.focus == Focus::xforms)) found = &action;
    }
    if (found != nullptr) run_later(state, *found);
}

std::string name_of(Chord chord) {
    static const std::map<int, std::string> names{{0, ""},
                                                  {GLFW_KEY_SPACE, "Space"},
                                                  {GLFW_KEY_DELETE, "Delete"},
                                                  {GLFW_KEY_HOME, "Home"},
                                                  {GLFW_KEY_UP, "↑"},
                                                  {GLFW_KEY_DOWN, "↓"},
                                                  {GLFW_KEY_LEFT, "←"},
                                                  {GLFW_KEY_RIGHT, "→"},
                                                  {GLFW_KEY_PAGE_UP, "Page Up"},
                                                  {GLFW_KEY_PAGE_DOWN, "Page Down"},
                                                  {GLFW_KEY_F1, "F1"},
                                                  {GLFW_KEY_F2, "F2"},
                                                  {GLFW_KEY_F11, "F11"}};
    return fmt::format(
        "{}{}{}", (chord.modifiers & ctrl) != 0 ? "Ctrl+" : "",
        (chord.modifiers & shift) != 0 ? "Shift+" : "",
        names.contains(chord.key) ? names.at(chord.key) : std::string(1, static_cast<char>(chord.key)));
}

std::string key_hint(std::string_view label) {
    const Chord chord = action_named(label).chord;
    return chord.key != 0 ? fmt::format(" ({})", name_of(chord)) : "";
}

}  // namespace flambeau::viewer
