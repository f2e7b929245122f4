#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "base/portable.h"

namespace flambeau {

/// A folder of results that can be made again. Processes may share it: an entry appears in one step, and is
/// checked when it is read. Nothing here throws, since the caller can do without.
class DiskCache {
public:
    /// A cache whose folder is the empty path keeps nothing.
    DiskCache(std::filesystem::path folder, u64 most_bytes);

    /// Returns nothing if the entry is missing, damaged or of another format.
    std::optional<std::string> find(std::string_view key) const;

    /// Stores the value, and then removes the least recently used entries until the rest fit.
    void store(std::string_view key, std::string_view value) const;

private:
    std::filesystem::path path_of(std::string_view key) const;
    void trim() const;

    std::filesystem::path folder_;
    u64 most_bytes_;
};

}  // namespace flambeau
