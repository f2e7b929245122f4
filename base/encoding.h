#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace flambeau {

/// The bytes in UTF-8, by iconv. Those that have no meaning in the encoding are kept as they are. Nothing if
/// iconv lacks the encoding, or the text grows beyond `limit` bytes.
std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding,
                                   std::size_t limit = std::string::npos);

/// For a terminal, a window or JSON, which take only UTF-8. Any other byte is shown as in Windows-1252.
std::string displayable(std::string_view text);

}  // namespace flambeau
