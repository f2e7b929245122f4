// pugixml's trees, with attributes named as JWildfire names them: with spaces and punctuation, such as
// `julian#1#`, which XML does not allow.
#pragma once

#include <pugixml.hpp>

#include <string>
#include <string_view>

namespace flambeau::formats {

/// The nodes' offsets are those in the text. Comments are kept.
pugi::xml_parse_result parse_xml(std::string_view text, pugi::xml_document& document,
                                 unsigned more_flags = 0);

/// The name by which an attribute is looked up: in lower case, and with `_` for each of those marks.
std::string key_of(std::string_view attribute);

/// `flags` are pugixml's. Each level is indented by two spaces.
std::string printed(pugi::xml_node node, unsigned flags = pugi::format_default);

}  // namespace flambeau::formats
