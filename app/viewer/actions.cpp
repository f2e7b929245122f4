#include "app/viewer/actions.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "app/viewer/model/edits.h"
#include "base/join.h"
#include "genome/breeding/breed.h"
#include "render/framing.h"
#include "render/nursery.h"

namespace flambeau::viewer {
namespace {

namespace fs = std::filesystem;
using Purpose = FileQuestion::Purpose;

void open(Studio& s) {
    s.file_question = {Purpose::open,
                       "Open",
                       {".flame", ".flam3", ".xml", ".json", ".png", ".jpg", ".jpeg"},
                       "",
                       [&s](const fs::path& path, bool /*replaces*/) { s.open(path); }};
}

void import_palettes(Studio& s) {
    s.file_question = {
        Purpose::open,
        "Import palettes",
        {".ugr", ".gradient", ".map", ".png", ".jpg", ".jpeg", ".bmp", ".tga", ".flame", ".flam3", ".xml"},
        "",
        [&s](const fs::path& path, bool /*replaces*/) { s.import_palettes(path); }};
}

void save_as(Studio& s) {
    ask_where_to_save(s, [] {});
}

void save(Studio& s) {
    if (!s.document.current().file->can_save()) {
        save_as(s);
        return;
    }
    s.document.save();
    s.say("Saved " + s.document.current().file->path().string());
}

void copy_xml(Studio& s) {
    s.window.set_clipboard(to_xml(s.document.genome()));
    s.say("Copied the flame's XML");
}

void paste_xml(Studio& s) {
    for (std::string& problem : s.document.paste(s.window.clipboard())) s.complain(std::move(problem));
    s.transport.stop();
}

void quit(Studio& s) {
    s.asks_to_quit = s.document.unsaved_count() > 0 || s.exporter.is_busy();
    s.is_done = !s.asks_to_quit;
}

void make_random(Studio& s) {
    if (s.random_flame.valid()) return;
    s.random_flame = std::async(std::launch::async, [seed = std::random_device()() % 1'000'000] {
        Genome genome = rear([](u64 own) { return random_genome({}, own); }, seed, {.is_choosy = true});
        genome.name = fmt::format("random {}", seed);
        return genome;
    });
}

void fit(Studio& s) {
    s.edit([](Genome& genome) {
        if (fit_view(genome) != Extent::fitted)
            throw Error("there is nothing to fit: the flame diverges, is a point or is hidden");
    });
}

template <std::size_t (*Add)(Genome&)>
void add(Studio& s) {
    std::size_t number = 0;
    s.edit([&](Genome& genome) { number = Add(genome); });
    s.xform = number;
    s.show_tab(Tab::xforms);
}

void duplicate(Studio& s) {
    std::size_t number = 0;
    s.edit([&](Genome& genome) { number = duplicate_xform(genome, s.xform); });
    s.xform = number;
}

void find_variation(Studio& s) {
    s.show_tab(Tab::xforms);
    s.wants_variation_search = true;
    s.window.input().expect_typing();
}

void step_xform(Studio& s, int direction) {
    const std::size_t count = xform_count(s.document.genome());
    s.xform = (s.xform + count + direction) % count;
}

void step_frame(Studio& s, int direction) {
    s.transport.pause();
    s.transport.seek(s.transport.playhead().frame() + direction);
}

void toggle_fullscreen(Studio& s) {
    s.hides_panels = !s.window.is_fullscreen();
    s.hides_panels ? s.window.enter_fullscreen(s.options.monitor) : s.window.leave_fullscreen();
}

void escape(Studio& s) {
    s.window.leave_fullscreen();
    s.hides_panels = false;
    s.messages.clear();
}

void rescale(Studio& s, double step) {
    s.settings.scale = std::clamp(s.settings.scale + step, 0.75, 3.0);
}

constexpr int ctrl = GLFW_MOD_CONTROL;
constexpr int shift = GLFW_MOD_SHIFT;
constexpr bool group = true;

constexpr Action all_actions[] = {
    {"File", "Open...", {'O', ctrl}, open},
    {"File", "Import palettes...", {}, import_palettes},
    {"File", "Close file", {'W', ctrl}, [](Studio& s) { s.document.close(*s.document.current().file); }},
    {"File", "Save", {'S', ctrl}, save, group},
    {"File", "Save as...", {'S', ctrl | shift}, save_as},
    {"File",
     "Revert or discard",
     {},
     [](Studio& s) { s.document.revert(); },
     false,
     [](const Studio& s) { return s.document.current().entry->is_unsaved; }},
    {"File", "Export...", {'E', ctrl}, [](Studio& s) { s.shows_export = true; }, group},
    {"File", "Quit", {'Q', ctrl}, quit, group},

    {"Edit",
     "Undo",
     {'Z', ctrl},
     [](Studio& s) { s.document.undo(); },
     false,
     [](const Studio& s) { return s.document.history().can_undo(); }},
    {"Edit",
     "Redo",
     {'Z', ctrl | shift},
     [](Studio& s) { s.document.redo(); },
     false,
     [](const Studio& s) { return s.document.history().can_redo(); }},
    {"", "", {'Y', ctrl}, [](Studio& s) { s.document.redo(); }},
    {"Edit", "Copy XML", {'C', ctrl}, copy_xml, group},
    {"Edit", "Paste XML", {'V', ctrl}, paste_xml},
    {"Edit", "Random flame", {'R'}, make_random, group},
    {"Edit", "Mutations", {'M'}, [](Studio& s) { s.show_tab(Tab::mutate); }},

    {"Xform", "Add xform", {'A'}, add<add_xform>},
    {"Xform", "Add final xform", {'A', shift}, add<add_final_xform>},
    {"Xform", "Duplicate xform", {'D'}, duplicate},
    {"Xform",
     "Delete xform",
     {GLFW_KEY_DELETE},
     [](Studio& s) { s.edit([&](Genome& genome) { delete_xform(genome, s.xform); }); }},
    {"Xform", "Add variation...", {'V'}, find_variation},
    {"Xform",
     "Solo",
     {'S'},
     [](Studio& s) { s.is_solo = !s.is_solo; },
     group,
     nullptr,
     [](const Studio& s) { return s.is_solo; }},
    {"Xform", "Previous xform", {GLFW_KEY_UP}, [](Studio& s) { step_xform(s, -1); }},
    {"Xform", "Next xform", {GLFW_KEY_DOWN}, [](Studio& s) { step_xform(s, 1); }},

    {"View", "Fit the flame", {'F'}, fit},
    {"View", "Previous flame", {GLFW_KEY_PAGE_UP}, [](Studio& s) { s.document.step(-1); }},
    {"View", "Next flame", {GLFW_KEY_PAGE_DOWN}, [](Studio& s) { s.document.step(1); }},
    {"View",
     "Triangles",
     {'T'},
     [](Studio& s) { s.settings.shows_handles ^= true; },
     group,
     nullptr,
     [](const Studio& s) { return s.settings.shows_handles; }},
    {"View",
     "Library",
     {'L'},
     [](Studio& s) { s.settings.shows_library ^= true; },
     false,
     nullptr,
     [](const Studio& s) { return s.settings.shows_library; }},
    {"View",
     "Inspector",
     {'I'},
     [](Studio& s) { s.settings.shows_inspector ^= true; },
     false,
     nullptr,
     [](const Studio& s) { return s.settings.shows_inspector; }},
    {"View", "Picture only", {'P'}, [](Studio& s) { s.hides_panels ^= true; }},
    {"View", "Full screen", {GLFW_KEY_F11}, toggle_fullscreen},
    {"", "", {GLFW_KEY_ESCAPE}, escape},
    {"View", "Larger text", {GLFW_KEY_EQUAL, ctrl}, [](Studio& s) { rescale(s, 0.125); }, group},
    {"View", "Smaller text", {GLFW_KEY_MINUS, ctrl}, [](Studio& s) { rescale(s, -0.125); }},

    {"Play",
     "Play or pause",
     {GLFW_KEY_SPACE},
     [](Studio& s) {
         s.transport.state() == Transport::State::playing ? s.transport.pause() : s.transport.play();
     }},
    {"Play", "Stop", {GLFW_KEY_HOME}, [](Studio& s) { s.transport.stop(); }},
    {"Play", "Previous frame", {GLFW_KEY_LEFT}, [](Studio& s) { step_frame(s, -1); }},
    {"Play", "Next frame", {GLFW_KEY_RIGHT}, [](Studio& s) { step_frame(s, 1); }},

    {"Help", "Shortcuts", {GLFW_KEY_F1}, [](Studio& s) { s.shows_shortcuts = true; }},
};

const Action& action_named(std::string_view label) {
    const auto* const found = std::ranges::find(all_actions, label, &Action::label);
    if (found == std::end(all_actions)) throw Error(fmt::format("there is no command \"{}\"", label));
    return *found;
}

void run_later(Studio& studio, const Action& action) {
    studio.later([&] { action.run(studio); });
}

}  // namespace

void ask_where_to_save(Studio& studio, const std::function<void()>& then) {
    studio.file_question = {Purpose::save_flame,
                            "Save as",
                            {".flame", ".flam3", ".xml"},
                            file_stem(studio.document) + ".flame",
                            [&studio, then](const fs::path& path, bool replaces) {
                                studio.inputs(false).check(path);
                                const fs::path backup = studio.document.save_as(path, replaces);
                                studio.settings.remember(studio.document.current().file->path());
                                studio.say(fmt::format("Saved {}{}{}", path.string(),
                                                       backup.empty() ? "" : "; what it held is in ",
                                                       backup.filename().string()));
                                then();
                            }};
}

std::span<const Action> actions() {
    return all_actions;
}

void perform(Studio& studio, std::string_view label) {
    run_later(studio, action_named(label));
}

void perform(Studio& studio, Chord chord) {
    const auto* const found = std::ranges::find(all_actions, chord, &Action::chord);
    if (found != std::end(all_actions)) run_later(studio, *found);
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
    std::string stem = lower_case(join(split(name, " \t\r\n/\\:%.*?\"<>|"), "-"));
    constexpr std::size_t longest = 80;
    while (stem.size() > longest) {
        // A whole character at a time.
        while ((stem.back() & 0xc0) == 0x80) stem.pop_back();
        stem.pop_back();
    }
    return stem.empty() ? "flame" : stem;
}

}  // namespace flambeau::viewer
