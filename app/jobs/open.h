// Flames from whatever kind of file a user names.
#pragma once

#include "genome/formats/flame_file.h"

namespace flambeau::jobs {

/// XML, cuburn's JSON, a PNG with a genome, or "-".
FlameFile open_flames(const std::filesystem::path& path, const CuburnProfile& profile = {});

/// Throws if the extension is that of some other kind of file.
void check_flame_path(const std::filesystem::path& path);

/// What of the flame is not implemented, in words. Empty if all is.
std::string describe_unsupported(const Flame& flame);

}  // namespace flambeau::jobs
