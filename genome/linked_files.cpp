#include "genome/linked_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "base/encoding.h"
#include "base/error.h"
#include "base/files.h"

namespace flambeau {
namespace {

[[noreturn]] void refuse_file(std::string_view name, std::string_view cause) {
    std::string shown = displayable(name.substr(0, 300));
    std::ranges::replace(shown, '\0', '?');
    throw Error(fmt::format("the file \"{}\" {}", shown, cause));
}

bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

// Such a name would otherwise pass for a relative path.
bool has_drive_or_scheme(std::string_view name) {
    const std::size_t slash = name.find('/');
    return slash != std::string_view::npos && slash > 0 && name[slash - 1] == ':';
}

}  // namespace

LinkedFiles::LinkedFiles(std::optional<std::filesystem::path> folder) {
    if (!folder) return;
    std::error_code error;
    std::filesystem::path real = std::filesystem::canonical(folder->empty() ? "." : *folder, error);
    if (!error) folder_ = std::move(real);
}

void LinkedFiles::add(std::string_view name, std::string content) {
    const std::scoped_lock lock(mutex_);
    if (contents_.contains(name)) return;
    check_room(name, content.size());
    bytes_ += content.size();
    contents_.emplace(name, std::move(content));
}

const std::string& LinkedFiles::read(std::string_view name) {
    const std::scoped_lock lock(mutex_);
    if (const auto known = contents_.find(name); known != contents_.end()) return known->second;
    const FileReader file(path_of(name));
    check_room(name, file.size());
    const std::string& content = contents_.emplace(name, file.read_at(0, file.size())).first->second;
    bytes_ += content.size();
    paths_.push_back(file.path());
    return content;
}

const std::string* LinkedFiles::find(std::string_view name) const {
    const std::scoped_lock lock(mutex_);
    const auto known = contents_.find(name);
    return known == contents_.end() ? nullptr : &known->second;
}

std::vector<std::filesystem::path> LinkedFiles::paths() const {
    const std::scoped_lock lock(mutex_);
    return paths_;
}

void LinkedFiles::refuse_without_folder(std::string_view name) {
    refuse_file(name, "cannot be used, because the flame was not read from a flame file in a folder");
}

std::filesystem::path LinkedFiles::path_of(std::string_view name) const {
    if (!folder_) refuse_without_folder(name);
    if (name.size() >= PATH_MAX || name.find('\0') != std::string_view::npos)
        refuse_file(name, "has no valid name");
    // Most flames come from Windows.
    std::string spelled(name);
    std::ranges::replace(spelled, '\\', '/');
    constexpr std::string_view outside = "is outside the flame's folder; put it in or below that folder";
    if (has_drive_or_scheme(spelled)) refuse_file(name, outside);
    const std::filesystem::path joined = *folder_ / spelled;
    std::error_code missing;
    const std::filesystem::path path = std::filesystem::canonical(joined, missing);
    if (!lies_in(missing ? resolved(joined) : path, *folder_)) refuse_file(name, outside);
    if (missing) refuse_file(name, "cannot be read: " + missing.message());
    if (!is_regular_file(path, missing)) refuse_file(name, "is not a regular file");
    return path;
}

void LinkedFiles::check_room(std::string_view name, std::size_t size) const {
    if (size > max_linked_bytes - bytes_)
        refuse_file(name,
                    fmt::format("takes the flame's files over the limit of {} MB", max_linked_bytes >> 20));
}

}  // namespace flambeau
