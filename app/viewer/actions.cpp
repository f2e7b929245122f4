#include "app/viewer/actions.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "app/viewer/model/edits.h"
#include "base/encoding.h"
#include "base/join.h"
#include "genome/breeding/breed.h"
#include "genome/formats/resources.h"
#include "genome/layers.h"
#include "render/analysis/selection.h"
#include "render/framing.h"

namespace flambeau::viewer {
namespace {

namespace fs = std::filesystem;
using Purpose = FileRequest::Purpose;

void open(ViewerState& s) {
    s.file_request = {Purpose::open,
                      "Open",
                      {".flame", ".flam3", ".xml", ".json", ".chaos", ".png", ".jpg", ".jpeg"},
                      "",
                      [&s](const fs::path& path, bool /*replaces*/) { s.open(path); }};
}

void import_palettes(ViewerState& s) {
    s.file_request = {
        Purpose::open,
        "Import palettes",
        {".ugr", ".gradient", ".map", ".png", ".jpg", ".jpeg", ".bmp", ".tga", ".flame", ".flam3", ".xml"},
        "",
        [&s](const fs::path& path, bool /*replaces*/) { s.import_palettes(path); }};
}

void save_as(ViewerState& s) {
    ask_where_to_save(s, [] {});
}

void save(ViewerState& s) {
    if (!s.document.current().file->can_save()) {
        save_as(s);
        return;
    }
    s.document.save();
    s.show_message("Saved " + s.document.current().file->path().string());
}

void copy_xml(ViewerState& s) {
    const Genome& genome = s.document.genome();
    s.window.set_clipboard(formats::with_stored_files(to_xml(genome), genome));
    s.show_message("Copied the flame's XML");
}

void paste_xml(ViewerState& s) {
    for (std::string& problem : s.document.paste(s.window.clipboard())) s.show_error(std::move(problem));
    s.transport.stop();
}

void quit(ViewerState& s) {
    s.asks_to_quit = s.document.unsaved_count() > 0 || s.exporter.is_busy();
    s.is_done = !s.asks_to_quit;
}

void make_random(ViewerState& s) {
    if (s.random_flame.valid()) return;
    s.random_flame = std::async(std::launch::async, [seed = std::random_device()() % 1'000'000] {
        Genome genome =
            select_flame([](u64 own) { return random_genome({}, own); }, seed, {.is_choosy = true});
        genome.name = fmt::format("random {}", seed);
        return genome;
    });
}

void fit(ViewerState& s) {
    s.edit([](Genome& genome) {
        if (fit_view(genome) != Extent::fitted)
            throw Error("there is nothing to fit: the flame diverges, is a point or is hidden");
    });
}

template <std::size_t (*Add)(Genome&)>
void add(ViewerState& s) {
    std::size_t number = 0;
    s.edit([&](Genome& genome) { number = Add(genome); });
    s.xform = number;
    s.show_tab(Tab::xforms);
}

void duplicate(ViewerState& s) {
    std::size_t number = 0;
    s.edit([&](Genome& genome) { number = duplicate_xform(genome, s.xform); });
    s.xform = number;
}

void find_variation(ViewerState& s) {
    s.show_tab(Tab::xforms);
    s.wants_variation_search = true;
    s.window.input().expect_typing();
}

void step_xform(ViewerState& s, int direction) {
    const std::size_t count = xform_count(split_layers(s.document.genome()).at(s.edited_layer()));
    s.xform = (s.xform + count + direction) % count;
}

void step_frame(ViewerState& s, int direction) {
    s.transport.pause();
    s.transport.seek(s.transport.playhead().frame() + direction);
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

constexpr int ctrl = GLFW_MOD_CONTROL;
constexpr int shift = GLFW_MOD_SHIFT;
constexpr bool group = true;

constexpr Action all_actions[] = {
    {"File", "Open...", {'O', ctrl}, open},
    {"File", "Import palettes...", {}, import_palettes},
    {"File", "Close file", {'W', ctrl}, [](ViewerState& s) { s.document.close(*s.document.current().file); }},
    {"File", "Save", {'S', ctrl}, save, group},
    {"File", "Save as...", {'S', ctrl | shift}, save_as},
    {"File",
     "Revert or discard",
     {},
     [](ViewerState& s) { s.document.revert(); },
     false,
     [](const ViewerState& s) { return s.document.current().entry->is_unsaved; }},
    {"File", "Export...", {'E', ctrl}, [](ViewerState& s) { s.shows_export = true; }, group},
    {"File", "Quit", {'Q', ctrl}, quit, group},

    {"Edit",
     "Undo",
     {'Z', ctrl},
     [](ViewerState& s) { s.document.undo(); },
     false,
     [](const ViewerState& s) { return s.document.history().can_undo(); }},
    {"Edit",
     "Redo",
     {'Z', ctrl | shift},
     [](ViewerState& s) { s.document.redo(); },
     false,
     [](const ViewerState& s) { return s.document.history().can_redo(); }},
    {"", "", {'Y', ctrl}, [](ViewerState& s) { s.document.redo(); }},
    {"Edit", "Copy XML", {'C', ctrl}, copy_xml, group},
    {"Edit", "Paste XML", {'V', ctrl}, paste_xml},
    {"Edit", "Random flame", {'R'}, make_random, group},
    {"Edit", "Mutations", {'M'}, [](ViewerState& s) { s.show_tab(Tab::mutate); }},

    {"Xform", "Add xform", {'A'}, add<add_xform>},
    {"Xform", "Add final xform", {'A', shift}, add<add_final_xform>},
    {"Xform", "Duplicate xform", {'D'}, duplicate},
    {"Xform",
     "Delete xform",
     {GLFW_KEY_DELETE},
     [](ViewerState& s) { s.edit([&](Genome& genome) { delete_xform(genome, s.xform); }); }},
    {"Xform", "Add variation...", {'V'}, find_variation},
    {"Xform",
     "Solo",
     {'S'},
     [](ViewerState& s) { s.is_solo = !s.is_solo; },
     group,
     nullptr,
     [](const ViewerState& s) { return s.is_solo; }},
    {"Xform", "Previous xform", {GLFW_KEY_UP}, [](ViewerState& s) { step_xform(s, -1); }},
    {"Xform", "Next xform", {GLFW_KEY_DOWN}, [](ViewerState& s) { step_xform(s, 1); }},

    {"View", "Fit the flame", {'F'}, fit},
    {"View", "Previous flame", {GLFW_KEY_PAGE_UP}, [](ViewerState& s) { s.document.step(-1); }},
    {"View", "Next flame", {GLFW_KEY_PAGE_DOWN}, [](ViewerState& s) { s.document.step(1); }},
    {"View",
     "Triangles",
     {'T'},
     [](ViewerState& s) { s.settings.shows_handles ^= true; },
     group,
     nullptr,
     [](const ViewerState& s) { return s.settings.shows_handles; }},
    {"View",
     "Library",
     {'L'},
     [](ViewerState& s) { s.settings.shows_library ^= true; },
     false,
     nullptr,
     [](const ViewerState& s) { return s.settings.shows_library; }},
    {"View",
     "Inspector",
     {'I'},
     [](ViewerState& s) { s.settings.shows_inspector ^= true; },
     false,
     nullptr,
     [](const ViewerState& s) { return s.settings.shows_inspector; }},
    {"View", "Picture only", {'P'}, [](ViewerState& s) { s.hides_panels ^= true; }},
    {"View", "Full screen", {GLFW_KEY_F11}, toggle_fullscreen},
    {"", "", {GLFW_KEY_ESCAPE}, escape},
    {"View", "Larger text", {GLFW_KEY_EQUAL, ctrl}, [](ViewerState& s) { rescale(s, 0.125); }, group},
    {"View", "Smaller text", {GLFW_KEY_MINUS, ctrl}, [](ViewerState& s) { rescale(s, -0.125); }},

    {"Play",
     "Play or pause",
     {GLFW_KEY_SPACE},
     [](ViewerState& s) {
         s.transport.state() == Transport::State::playing ? s.transport.pause() : s.transport.play();
     }},
    {"Play", "Stop", {GLFW_KEY_HOME}, [](ViewerState& s) { s.transport.stop(); }},
    {"Play", "Previous frame", {GLFW_KEY_LEFT}, [](ViewerState& s) { step_frame(s, -1); }},
    {"Play", "Next frame", {GLFW_KEY_RIGHT}, [](ViewerState& s) { step_frame(s, 1); }},

    {"Help", "Shortcuts", {GLFW_KEY_F1}, [](ViewerState& s) { s.shows_shortcuts = true; }},
};

const Action& action_named(std::string_view label) {
    const auto* const found = std::ranges::find(all_actions, label, &Action::label);
    if (found == std::end(all_actions)) throw Error(fmt::format("there is no command \"{}\"", label));
    return *found;
}

void run_later(ViewerState& state, const Action& action) {
    state.later([&] { action.run(state); });
}

}  // namespace

void ask_where_to_save(ViewerState& state, const std::function<void()>& then) {
    state.file_request = {Purpose::save_flame,
                          "Save as",
                          {".flame", ".flam3", ".xml"},
                          file_stem(state.document) + ".flame",
                          [&state, then](const fs::path& path, bool replaces) {
                              state.inputs(false).check(path);
                              const fs::path backup = state.document.save_as(path, replaces);
                              state.settings.remember(state.document.current().file->path());
                              state.show_message(fmt::format("Saved {}{}{}", path.string(),
                                                             backup.empty() ? "" : "; what it held is in ",
                                                             backup.filename().string()));
                              then();
                          }};
}

std::span<const Action> actions() {
    return all_actions;
}

void perform(ViewerState& state, std::string_view label) {
    run_later(state, action_named(label));
}

void perform(ViewerState& state, Chord chord) {
    const auto* const found = std::ranges::find(all_actions, chord, &Action::chord);
    if (found != std::end(all_actions)) run_later(state, *found);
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
                                                  {GLFW_KEY_F11, "F11"}};
    return fmt::format(
        "{}{}{}", (chord.modifiers & ctrl) != 0 ? "Ctrl+" : "",
        (chord.modifiers & shift) != 0 ? "Shift+" : "",
        names.contains(chord.key) ? names.at(chord.key) : std::string(1, static_cast<char>(chord.key)));
}

std::string key_hint(std::string_view label) {
    return fmt::format(" ({})", name_of(action_named(label).chord));
}

std::string file_stem(const Document& document) {
    const std::string name = document.genome().name.empty() ? document.current().file->path().stem().string()
                                                            : document.genome().name;
    std::string stem = lower_case(join(split(displayable(name), " \t\r\n/\\:%.*?\"<>|"), "-"));
    constexpr std::size_t longest = 80;
    while (stem.size() > longest) {
        // The name is shortened by a whole character at a time.
        while ((stem.back() & 0xc0) == 0x80) stem.pop_back();
        stem.pop_back();
    }
    return stem.empty() ? "flame" : stem;
}

}  // namespace flambeau::viewer
