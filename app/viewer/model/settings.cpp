#include "app/viewer/model/settings.h"

#include <algorithm>

#include "app/viewer/model/stored_json.h"
#include "base/system.h"

namespace flambeau::viewer {
namespace {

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
    return read_stored(path, [](const Json& all) {
        Settings settings;
        for_each_setting(settings, [&](const char* key, auto& field) { field = all.value(key, field); });
        for (int& side : settings.window) side = std::clamp(side, 480, 16384);
        settings.scale = std::clamp(settings.scale, 0.5, 3.0);
        return settings;
    });
}

void Settings::save(const std::filesystem::path& path) const {
    Json all;
    for_each_setting(*this, [&](const char* key, const auto& field) { all[key] = field; });
    write_stored(path, all);
}

std::filesystem::path settings_path() {
    return user_folder("XDG_CONFIG_HOME", ".config") / "viewer.json";
}

std::filesystem::path recovery_folder() {
    return user_folder("XDG_STATE_HOME", ".local/state") / "recovery";
}

}  // namespace flambeau::viewer
