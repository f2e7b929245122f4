// The files that a flame names, and the rule for which it may use.
#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flambeau {

/// The most bytes in all of one flame's files. A picture and a checkpoint store them in hexadecimal, within
/// the limit of one flame.
inline constexpr std::size_t max_linked_bytes = std::size_t{15} << 20;

/// A flame may use regular files in or below its own folder. Each is read once, when a variation first needs
/// it, so a job never sees two versions of a file. Any thread may ask.
class LinkedFiles {
public:
    /// Without a folder, the flame has only the files that `add` gives it.
    explicit LinkedFiles(std::optional<std::filesystem::path> folder);

    /// Gives the content of a file that the flame carries with it. The folder's is then not looked at.
    void add(std::string_view name, std::string content);

    /// The result lasts as long as this object. An error gives the name and the cause.
    const std::string& read(std::string_view name);

    /// Returns null unless the file has been read or added.
    const std::string* find(std::string_view name) const;

    /// Returns the paths of the files that have been read from the folder.
    std::vector<std::filesystem::path> paths() const;

    [[noreturn]] static void refuse_without_folder(std::string_view name);

private:
    std::filesystem::path path_of(std::string_view name) const;
    void check_room(std::string_view name, std::size_t size) const;

    std::optional<std::filesystem::path> folder_;
    mutable std::mutex mutex_;
    std::map<std::string, std::string, std::less<>> contents_;
    std::vector<std::filesystem::path> paths_;
    std::size_t bytes_ = 0;
};

}  // namespace flambeau
