// What the viewer remembers from one run to the next. See docs/viewer.md.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "app/viewer/model/export_settings.h"
#include "genome/dialect.h"

namespace flambeau::viewer {

struct Settings {
    std::array<int, 2> window{1600, 900};
    double scale = 1;  ///< The interface's scale, which multiplies the monitor's.
    bool shows_library = true, shows_inspector = true, shows_handles = true;
    bool shows_triangle_editor = true;
    int inspector_tab = 0;
    double library_width = 10.5, inspector_width = 22;  ///< The widths are in heights of the font.
    double triangle_share = 0.44;                       ///< The triangle editor's share of the height.
    bool shows_timeline = false;
    double timeline_height = 15;  ///< It is in heights of the font.
    bool snaps = false;
    double grid = 0.1;
    double turn_step = 15, scale_step = 125, move_step = 0.1;  ///< In degrees, per cent and units.
    Dialect notation = Dialect::automatic;                     ///< See `Notation`.
    Dialect new_dialect = Dialect::apophysis;                  ///< The dialect of a blank flame.
    std::string style = "any";                                 ///< See random_flames.h.
    std::vector<std::string> favourites;                       ///< The names of variations.
    ExportSettings exports;
    ExportSettings films{.extension = ".mp4"};  ///< Those for exporting an animation.
    std::string folder;                         ///< The folder of the file that was last chosen in a dialog.
    std::vector<std::string> recent;            ///< The recently opened files, the latest first.

    void remember(const std::filesystem::path& file);

    /// Returns the defaults if there is no file. Throws if the file is damaged or of a later format.
    static Settings load(const std::filesystem::path& path);
    void save(const std::filesystem::path& path) const;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// These follow the XDG base directories.
std::filesystem::path settings_path();
std::filesystem::path recovery_folder();
std::filesystem::path deleted_folder();
std::filesystem::path queue_folder();

}  // namespace flambeau::viewer
