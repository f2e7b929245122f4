// From a flame as people save it to XML that has one spelling for each thing.
#pragma once

#include <string>
#include <string_view>

namespace flambeau::formats {

/// Mends quotes, spaces, decimal commas, bare ampersands, the case of the names that we read, and stray
/// closing tags. What needs no mending stays as it is, and so do the lines and JWildfire's names.
std::string mended_markup(std::string_view flame);

/// Plain text as XML. An entity that XML knows is taken to be one already.
std::string escaped_text(std::string_view text);

}  // namespace flambeau::formats
