#include "render/jobs/input_files.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/files.h"

namespace flambeau::jobs {

void InputFiles::add(const std::filesystem::path& path, std::string_view role) {
    if (path.empty()) return;
    const std::string identity = identity_of(path == "-" ? "/dev/stdin" : path);
    if (!identity.empty()) descriptions_.emplace(identity, fmt::format("{} {}", role, path.string()));
}

bool InputFiles::has(const std::filesystem::path& path) const {
    return descriptions_.contains(identity_of(path));
}

void InputFiles::check(const std::filesystem::path& output) const {
    if (const auto found = descriptions_.find(identity_of(output)); found != descriptions_.end())
        throw Error(fmt::format("{}: writing it would replace {}: give another name", output.string(),
                                found->second));
}

}  // namespace flambeau::jobs
