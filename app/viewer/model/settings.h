// What the viewer remembers from one run to the next. See docs/viewer.md.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

namespace flambeau::viewer {

struct Settings {
    std::array<int, 2> window{1600, 900};
    double scale = 1;  ///< The interface's scale, which multiplies the monitor's.
    bool shows_library = true, shows_inspector = true, shows_handles = true;
    int inspector_tab = 0;
    std::string folder;               ///< The folder of the file that was last chosen in a dialog.
    std::vector<std::string> recent;  ///< The recently opened files, the latest first.

    void remember(const std::filesystem::path& file);

    /// Returns the defaults if there is no file. Throws if the file is damaged or of a later format.
    static Settings load(const std::filesystem::path& path);
    void save(const std::filesystem::path& path) const;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// These follow the XDG base directories.
std::filesystem::path settings_path();
std::filesystem::path recovery_folder();

}  // namespace flambeau::viewer
