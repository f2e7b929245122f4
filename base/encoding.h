#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace flambeau {

/// Converts the bytes from `encoding` to UTF-8. Bytes that have no meaning in the encoding are kept as they
/// are. Returns nothing if iconv lacks the encoding, or if the text grows beyond `limit` bytes.
std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding,
                                   std::size_t limit = std::string::npos);

/// Returns valid UTF-8, which terminals, windows and JSON need. A byte that is not part of a UTF-8 sequence
/// is read as Windows-1252.
std::string displayable(std::string_view text);

}  // namespace flambeau
