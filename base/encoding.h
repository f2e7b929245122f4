#pragma once

#include <string>

namespace flambeau {

/// Text as editors save it, in UTF-8 with no byte-order mark. UTF-16 is known by its mark, and whatever is
/// not valid UTF-8 is taken for Windows-1252. Throws, naming `file`, if the text grows beyond `limit` bytes.
std::string to_utf8(std::string bytes, const std::string& file = {}, std::size_t limit = std::string::npos);

bool is_utf16(std::string_view bytes);

}  // namespace flambeau
