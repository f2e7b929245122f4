// The pieces of a tag, as people and programs really write them.
#pragma once

#include <string_view>

namespace flambeau::formats {

/// The length of the straight or curly quote that the text begins with, or zero.
std::size_t quote_length(std::string_view text);

/// The length of the space of any kind that the text begins with, or zero. Forums have several.
std::size_t space_length(std::string_view text);

/// The letters, digits and marks that the text begins with.
std::string_view leading_name(std::string_view text);

struct Value {
    std::string_view text;  ///< Without its quotes.
    std::size_t end;        ///< After them. `npos` if it is never closed.
};

/// The value after the equals sign at `equals`. It need not be quoted.
Value value_after(std::string_view text, std::size_t equals);

/// After the bracket that closes the tag at `begin`, or `npos`. A bracket inside a value is text.
std::size_t tag_end(std::string_view text, std::size_t begin);

/// After the comment, declaration or the like at `begin`, or `npos`. It is `begin` for any other tag.
std::size_t aside_end(std::string_view text, std::size_t begin);

}  // namespace flambeau::formats
