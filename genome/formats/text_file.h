#pragma once

#include <filesystem>
#include <string>

namespace flambeau::formats {

inline constexpr std::string_view byte_order_mark = "\ufeff";

/// Whether the bytes begin as UTF-16 or UTF-32 does, by pugixml.
bool is_wide_text(std::string_view bytes);

/// A file's text in UTF-8, without a byte-order mark. Its encoding is what such a mark or an XML declaration
/// says. Otherwise the bytes are kept. Throws, naming `file`, if the text grows beyond `limit` bytes.
std::string decoded_text(std::string bytes, const std::string& file, std::size_t limit);

/// The same for a file that is only ever read, so that its stray bytes can be made UTF-8 too.
std::string read_text_file(const std::filesystem::path& path);

}  // namespace flambeau::formats
