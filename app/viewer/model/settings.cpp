#include "app/viewer/model/settings.h"

#include <algorithm>

#include "app/viewer/model/stored_json.h"
#include "base/system.h"
#include "render/jobs/picture.h"

namespace flambeau::viewer {
namespace {

constexpr int settings_format = 3;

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
    visit("shows_timeline", settings.shows_timeline);
    visit("timeline_height", settings.timeline_height);
    for (const auto& [start, exports] : {std::pair{std::string("export_"), &settings.exports},
                                         std::pair{std::string("film_"), &settings.films}}) {
        visit(start + "preset", exports->preset);
        visit(start + "unit", exports->unit);
        visit(start + "sides", exports->sides);
        visit(start + "keeps_shape", exports->keeps_shape);
        visit(start + "dpi", exports->dpi);
        visit(start + "quality", exports->quality);
        visit(start + "extension", exports->extension);
        visit(start + "is_deep", exports->is_deep);
    }
    visit("film_noise", settings.films.noise);
    visit("film_fps", settings.films.fps);
}

void hold_within_ranges(Settings& settings) {
    for (int& side : settings.window) side = std::clamp(side, 480, 16384);
    settings.scale = std::clamp(settings.scale, 0.5, 3.0);
    settings.grid = std::clamp(settings.grid, 1e-6, 1e6);
    settings.scale_step = std::max(settings.scale_step, 1e-3);
    settings.notation = std::min(settings.notation, Dialect::jwildfire);
    settings.new_dialect = std::clamp(settings.new_dialect, Dialect::flam3, Dialect::jwildfire);
    for (ExportSettings* const exports : {&settings.exports, &settings.films}) {
        exports->preset = std::min(exports->preset, SizePreset::vertical);
        exports->unit = std::min(exports->unit, LengthUnit::inches);
        exports->dpi = std::clamp(exports->dpi, 1.0, jobs::most_dpi);
    }
    if (double& noise = settings.films.noise; noise != 0) noise = std::clamp(noise, least_noise, most_noise);
    if (double& fps = settings.films.fps; fps != 0) fps = std::clamp(fps, 1.0, 1000.0);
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
        for_each_setting(settings,
                         [&](const std::string& key, auto& field) { field = all.value(key, field); });
        hold_within_ranges(settings);
        return settings;
    });
}

void Settings::save(const std::filesystem::path& path) const {
    Json all;
    for_each_setting(*this, [&](const std::string& key, const auto& field) { all[key] = field; });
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
