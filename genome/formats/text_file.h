#pragma once

#include <filesystem>
#include <string>

namespace flambeau::formats {

inline constexpr std::string_view byte_order_mark = "\ufeff";

/// Returns whether the bytes begin as a text in UTF-16 or UTF-32 does.
bool is_wide_text(std::string_view bytes);

/// Returns a file's text in UTF-8, without a byte-order mark. Such a mark or an XML declaration gives the
/// file's encoding, and without either the bytes are kept. Throws, naming `file`, if the text grows beyond
/// `limit` bytes.
std::string decoded_text(std::string bytes, const std::string& file, std::size_t limit);

/// Reads and decodes a file that is never written back, so that its stray bytes can be made UTF-8 too.
std::string read_text_file(const std::filesystem::path& path);

}  // namespace flambeau::formats
