#pragma once

#include <string>

namespace flambeau {

/// Text as editors save it, in UTF-8 with no byte-order mark. UTF-16 is known by its mark, and whatever is
/// not valid UTF-8 is taken for Windows-1252.
std::string to_utf8(std::string bytes);

bool is_utf16(std::string_view bytes);

}  // namespace flambeau
