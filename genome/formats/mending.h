// From a flame as people save it to XML that has one spelling for each thing.
#pragma once

#include <pugixml.hpp>

#include <string>
#include <string_view>

namespace flambeau::formats {

/// Whether it may hold a forum's spaces, quotes or dashes.
bool is_typeset(std::string_view flame);

/// Mends quotes, spaces, the case of tags, stray closing tags, and the spaces and punctuation that JWildfire
/// puts in attributes' names, which become `_`. Lines stay as they were.
std::string mended_markup(std::string_view flame);

/// Lowers the case of the elements that we read, and turns decimal commas into points.
void mend_tree(pugi::xml_node flame);

}  // namespace flambeau::formats
