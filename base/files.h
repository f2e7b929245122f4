#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace flambeau {

/// The whole of a file, or of standard input for "-". Throws if it is longer than `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Up to `count` bytes from the start of a regular file. Empty for anything else, which is left unread.
std::string peek_file(const std::filesystem::path& path, std::size_t count);

/// Throws now what `write_file` would throw for a missing folder or a lack of permission.
void check_writable(const std::filesystem::path& path);

/// Replaces the file in one step, or throws and leaves it as it was. A symbolic link is followed.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace flambeau
