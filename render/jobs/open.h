// Flames from whatever kind of file a user names.
#pragma once

#include "genome/formats/flame_file.h"

namespace flambeau::jobs {

struct OpenedFlames {
    FlameFile flames;
    std::optional<std::string> settings;  ///< A picture's settings, which are empty unless we drew it.
};

/// Opens XML, cuburn's JSON, or a PNG or JPEG with a genome. "-" is standard input.
OpenedFlames open_flames(const std::filesystem::path& path, const CuburnProfile& profile = {});

/// Throws if the extension is that of some other kind of file.
void check_flame_path(const std::filesystem::path& path);

/// Describes what of the flame is not implemented. The text is empty if all is.
std::string describe_unsupported(const Flame& flame);

}  // namespace flambeau::jobs
