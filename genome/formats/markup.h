// The pieces of a tag, as people and programs really write them.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace flambeau::formats {

inline constexpr std::size_t not_found = std::string_view::npos;

/// The length of the straight or curly quote that the text begins with, or zero.
std::size_t quote_length(std::string_view text);

/// The length of the space of any kind that the text begins with, or zero. Forums have several.
std::size_t space_length(std::string_view text);

/// The length of the character that the text begins with. A byte that is not UTF-8 is one of its own.
std::size_t character_length(std::string_view text);

/// The letters, digits and marks that the text begins with.
std::string_view leading_name(std::string_view text);

struct Value {
    std::string_view text;  ///< The value without its quotes.
    std::size_t end;        ///< The place after the value, or `npos` if it is never closed.
};

/// The value after the equals sign at `equals`. It need not be quoted.
Value value_after(std::string_view text, std::size_t equals);

/// Returns the place after the bracket that closes the tag at `begin`, or `npos`. One inside a value is text.
std::size_t tag_end(std::string_view text, std::size_t begin);

/// Returns the end of the comment, declaration or the like at `begin`, or `npos`. An element gives `begin`.
std::size_t non_element_end(std::string_view text, std::size_t begin);

/// Calls `action(text before it, tag)` for each tag, comment and the like. Returns where the last ends.
template <class Action>
std::size_t for_each_tag(std::string_view text, const Action& action) {
    std::size_t at = 0;
    for (std::size_t begin = text.find('<'); begin != std::string_view::npos; begin = text.find('<', at)) {
        const std::size_t non_element = non_element_end(text, begin);
        const std::size_t end =
            std::min(non_element != begin ? non_element : tag_end(text, begin), text.size());
        action(text.substr(at, begin - at), text.substr(begin, end - begin));
        at = end;
    }
    return at;
}

struct AttributeText {
    std::string_view name, value;
    std::size_t begin;  ///< The place of the space before its name.
    std::size_t equals, end;
};

/// Lists an opening tag's attributes, with places that count from its start.
std::vector<AttributeText> attributes_in(std::string_view tag);

/// Returns the opening tag that begins at `begin`.
std::string_view opening_tag(std::string_view text, std::size_t begin);

/// Returns the element at `begin`, up to the end of its closing tag. The text must be well formed.
std::string_view whole_element(std::string_view text, std::size_t begin);

}  // namespace flambeau::formats
