#pragma once

#include <filesystem>

namespace flambeau::viewer {

/// Copies the file to the first free name of NAME.orig, NAME.2.orig and so on, unless one of those holds the
/// same bytes. Returns the copy's path.
std::filesystem::path back_up(const std::filesystem::path& path);

}  // namespace flambeau::viewer
