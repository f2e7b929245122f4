#include "app/viewer/model/settings.h"

#include <algorithm>

#include "app/viewer/model/stored_json.h"
#include "base/system.h"
#include "render/jobs/picture.h"

namespace flambeau::viewer {
namespace {

constexpr int settings_format = 2;

template <class SomeSettings, class Visit>
void for_each_setting(SomeSettings& settings, const Visit& visit) {
    visit("window", settings.window);
    visit("scale", settings.scale);
    visit("shows_library", settings.shows_library);
    visit("shows_inspector", settings.shows_inspector);
    visit("shows_handles", settings.shows_handles);
    visit("inspector_tab", settings.inspector_tab);
    visit("folder", settings.folder);
    visit("recent", settings.recent);
    visit("shows_triangle_editor", settings.shows_triangle_editor);
    visit("library_width", settings.library_width);
    visit("inspector_width", settings.inspector_width);
    visit("triangle_share", settings.triangle_share);
    visit("snaps", settings.snaps);
    visit("grid", settings.grid);
    visit("turn_step", settings.turn_step);
    visit("scale_step", settings.scale_step);
    visit("move_step", settings.move_step);
    visit("notation", settings.notation);
    visit("new_dialect", settings.new_dialect);
    visit("style", settings.style);
    visit("favourites", settings.favourites);
    visit("export_preset", settings.exports.preset);
    visit("export_unit", settings.exports.unit);
    visit("export_sides", settings.exports.sides);
    visit("export_keeps_shape", settings.exports.keeps_shape);
    visit("export_dpi", settings.exports.dpi);
    visit("export_quality", settings.exports.quality);
    visit("export_extension", settings.exports.extension);
    visit("export_is_deep", settings.exports.is_deep);
}

void hold_within_ranges(Settings& settings) {
    for (int& side : settings.window) side = std::clamp(side, 480, 16384);
    settings.scale = std::clamp(settings.scale, 0.5, 3.0);
    settings.grid = std::clamp(settings.grid, 1e-6, 1e6);
    settings.scale_step = std::max(settings.scale_step, 1e-3);
    settings.notation = std::min(settings.notation, Dialect::jwildfire);
    settings.new_dialect = std::clamp(settings.new_dialect, Dialect::flam3, Dialect::jwildfire);
    ExportSettings& exports = settings.exports;
    exports.preset = std::min(exports.preset, SizePreset::other);
    exports.unit = std::min(exports.unit, LengthUnit::inches);
    exports.dpi = std::clamp(exports.dpi, 1.0, jobs::most_dpi);
}

std::filesystem::path state_folder() {
    return user_folder("XDG_STATE_HOME", ".local/state");
}

}  // namespace

void Settings::remember(const std::filesystem::path& file) {
    constexpr std::size_t most = 12;
    std::erase(recent, file.string());
    recent.insert(recent.begin(), file.string());
    recent.resize(std::min(recent.size(), most));
}

Settings Settings::load(const std::filesystem::path& path) {
    std::error_code error;
    if (!exists(path, error)) return {};
    return read_stored(path, settings_format, [](const Json& all) {
        Settings settings;
        for_each_setting(settings, [&](const char* key, auto& field) { field = all.value(key, field); });
        hold_within_ranges(settings);
        return settings;
    });
}

void Settings::save(const std::filesystem::path& path) const {
    Json all;
    for_each_setting(*this, [&](const char* key, const auto& field) { all[key] = field; });
    write_stored(path, settings_format, all);
}

std::filesystem::path settings_path() {
    return user_folder("XDG_CONFIG_HOME", ".config") / "viewer.json";
}

std::filesystem::path recovery_folder() {
    return state_folder() / "recovery";
}

std::filesystem::path deleted_folder() {
    return state_folder() / "deleted";
}

std::filesystem::path queue_folder() {
    return state_folder() / "queue";
}

}  // namespace flambeau::viewer
