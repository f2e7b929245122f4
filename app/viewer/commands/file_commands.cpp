#include "app/viewer/commands/file_commands.h"

#include <fmt/format.h>

#include "app/viewer/model/backup.h"
#include "app/viewer/model/edits.h"
#include "app/viewer/model/pack_edits.h"
#include "base/files.h"
#include "genome/formats/resources.h"

namespace flambeau::viewer::commands {

namespace fs = std::filesystem;
using Purpose = FileRequest::Purpose;

void new_flame(ViewerState& s) {
    s.document.add(blank_flame(s.settings.new_dialect));
    s.transport.stop();
    s.is_solo = s.edits_post = false;
    s.focus = Focus::xforms;
    s.settings.shows_triangle_editor = true;
    s.show_tab(Tab::xforms);
}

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
    s.asks_to_quit = s.document.unsaved_count() > 0 || s.queue.is_busy();
    s.is_done = !s.asks_to_quit;
}

void ask_where_to_save(ViewerState& s, const std::function<void()>& then) {
    s.file_request = {Purpose::save_flame,
                      "Save as",
                      {".flame", ".flam3", ".xml"},
                      file_stem(s.document) + ".flame",
                      [&s, then](const fs::path& path, bool replaces) {
                          s.inputs(false).check(path);
                          const fs::path backup = s.document.save_as(path, replaces);
                          s.settings.remember(s.document.current().file->path());
                          s.show_message(fmt::format("Saved {}{}{}", path.string(),
                                                     backup.empty() ? "" : "; what it held is in ",
                                                     backup.filename().string()));
                          then();
                      }};
}

void move_to_file(ViewerState& s) {
    s.file_request = {Purpose::add_files,
                      "Move to",
                      {".flame", ".flam3", ".xml"},
                      "pack.flame",
                      [&s](const fs::path& path, bool /*replaces*/) {
                          s.inputs(false).check(path);
                          const std::shared_ptr<OpenFile> pack = s.document.pack_at(path);
                          move_flames(s.document, pack, pack->entries().size());
                          s.settings.remember(pack->path());
                      }};
}

void save_palette(ViewerState& s) {
    const Genome layer = split_layers(s.document.genome()).at(s.edited_layer());
    s.file_request = {Purpose::save_other,
                      "Save palette",
                      {".map", ".gradient", ".ugr"},
                      file_stem(s.document) + ".map",
                      [&s, colors = layer.palette](const fs::path& path, bool /*replaces*/) {
                          const NamedPalette palette{path.stem().string(), colors};
                          const std::string text = palette_file_text(path, palette);
                          s.inputs().check(path);
                          // A file of gradients may hold hundreds.
                          if (std::error_code error; is_regular_file(path, error)) back_up(path);
                          write_file(path, text);
                          s.imported_palettes.insert(s.imported_palettes.begin(), palette);
                          s.show_message("Saved " + path.string());
                      }};
}

std::string file_stem(const Document& document) {
    const std::string& name = document.genome().name;
    const std::string stem =
        file_name_for(name.empty() ? document.current().file->path().stem().string() : name);
    return stem.empty() ? "flame" : stem;
}

}  // namespace flambeau::viewer::commands
