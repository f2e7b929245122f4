#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace flambeau {

/// The whole of a file, or of standard input for "-". Throws if it is longer than `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Up to `count` bytes from the start of a regular file. Empty for anything else, which is left unread.
std::string peek_file(const std::filesystem::path& path, std::size_t count);

/// A hidden file beside the destination, which is removed unless it takes the destination's place.
class Draft {
public:
    explicit Draft(std::filesystem::path destination);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    /// For another program to write to.
    const std::filesystem::path& path() const { return path_; }

    void commit(std::string_view last_bytes = {}) const;

private:
    std::filesystem::path destination_, target_, path_;
    int descriptor_ = -1;
};

/// Throws now what `write_file` would throw for a missing folder or a lack of permission.
void check_writable(const std::filesystem::path& path);

/// Replaces the file in one step, or throws and leaves it as it was. A symbolic link is followed.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace flambeau
