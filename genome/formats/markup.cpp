#include "genome/formats/markup.h"

#include <algorithm>
#include <array>
#include <bit>

#include "base/parse.h"

namespace flambeau::formats {
namespace {

using namespace std::string_view_literals;

// Looking further for what follows a value could take quadratic time.
constexpr std::size_t lookahead = 128;

template <std::size_t Count>
std::size_t length_of_any(std::string_view text, const std::array<std::string_view, Count>& marks) {
    const auto found =
        std::ranges::find_if(marks, [&](std::string_view mark) { return text.starts_with(mark); });
    return found == marks.end() ? 0 : found->size();
}

std::string_view after_spaces(std::string_view text) {
    while (const std::size_t length = space_length(text)) text.remove_prefix(length);
    return text;
}

// The tag ends here, or another attribute begins.
bool may_follow_value(std::string_view text) {
    text = after_spaces(text);
    if (text.starts_with('>') || text.starts_with("/>")) return true;
    const std::string_view name = leading_name(text);
    return !name.empty() && after_spaces(text.substr(name.size())).starts_with('=');
}

}  // namespace

std::size_t quote_length(std::string_view text) {
    return length_of_any(text,
                         std::array{"\""sv, "'"sv, "\u201c"sv, "\u201d"sv, "\u201e"sv, "\u2033"sv, "\u2018"sv,
                                    "\u2019"sv, "\u2032"sv, "\u00ab"sv, "\u00bb"sv,
                                    // Windows-1252's.
                                    "\x91"sv, "\x92"sv, "\x93"sv, "\x94"sv, "\x84"sv, "\xab"sv, "\xbb"sv});
}

std::size_t space_length(std::string_view text) {
    if (text.empty() || (text[0] > ' ' && text[0] <= '~')) return 0;
    return length_of_any(text, std::array{" "sv, "\n"sv, "\t"sv, "\r"sv, "\u00a0"sv, "\u2002"sv, "\u2003"sv,
                                          "\u2007"sv, "\u2009"sv, "\u202f"sv, "\u3000"sv, "\xa0"sv});
}

std::size_t character_length(std::string_view text) {
    const auto length = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[0])));
    const auto goes_on = [](unsigned char c) { return c >> 6 == 2; };
    const bool is_whole = length >= 2 && length <= std::min<std::size_t>(text.size(), 4) &&
                          std::ranges::all_of(text.substr(1, length - 1), goes_on);
    return is_whole ? length : 1;
}

std::string_view leading_name(std::string_view text) {
    const auto is_in_name = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               "_-.:"sv.find(c) != not_found;
    };
    return text.substr(0, std::ranges::find_if_not(text, is_in_name) - text.begin());
}

Value value_after(std::string_view text, std::size_t equals) {
    std::string_view rest = after_spaces(text.substr(equals + 1));
    const std::size_t opening = quote_length(rest);
    const char straight = rest.starts_with('\'') ? '\'' : '"';
    // In UTF-8, those bytes are parts of other characters.
    const bool has_byte_quotes = opening == 1 && rest[0] != straight;
    rest.remove_prefix(opening);
    const std::size_t begin = text.size() - rest.size();
    for (std::size_t i = 0; i < rest.size(); ++i) {
        if (opening == 0) {
            const std::string_view ahead = rest.substr(i, lookahead);
            if (leading_name(ahead).empty() && may_follow_value(ahead)) return {rest.substr(0, i), begin + i};
        } else if (rest[i] == straight) {
            return {rest.substr(0, i), begin + i + 1};
        } else if (static_cast<unsigned char>(rest[i]) >= 0x80) {
            const std::size_t closing = quote_length(rest.substr(i));
            if (closing > (has_byte_quotes ? 0U : 1U) &&
                may_follow_value(rest.substr(i + closing, lookahead)))
                return {rest.substr(0, i), begin + i + closing};
        }
    }
    return {rest, not_found};
}

std::size_t tag_end(std::string_view text, std::size_t begin) {
    for (std::size_t at = begin; at < text.size();) {
        if (text[at] == '>') return at + 1;
        at = text[at] == '=' ? value_after(text, at).end : at + 1;
    }
    return not_found;
}

std::size_t non_element_end(std::string_view text, std::size_t begin) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kinds{
        {{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", ">"}, {"<!", ">"}}};
    for (const auto& [opening, closing] : kinds) {
        if (!text.substr(begin).starts_with(opening)) continue;
        const std::size_t end = text.find(closing, begin);
        return end == not_found ? not_found : end + closing.size();
    }
    return begin;
}

std::vector<AttributeText> attributes_in(std::string_view tag) {
    std::vector<AttributeText> attributes;
    std::size_t at = 1 + leading_name(tag.substr(1)).size();
    for (std::size_t equals = tag.find('=', at); equals != not_found; equals = tag.find('=', at)) {
        const Value value = value_after(tag, equals);
        if (value.end == not_found) break;
        attributes.push_back({trimmed(tag.substr(at, equals - at)), value.text, at, equals, value.end});
        at = value.end;
    }
    return attributes;
}

std::string_view opening_tag(std::string_view text, std::size_t begin) {
    return text.substr(begin, tag_end(text, begin) - begin);
}

std::string_view whole_element(std::string_view text, std::size_t begin) {
    int depth = 0;
    for (std::size_t at = begin, end = 0; at != not_found; at = text.find('<', end)) {
        end = non_element_end(text, at);
        if (end != at) continue;
        const std::string_view tag = opening_tag(text, at);
        end = at + tag.size();
        depth += tag.starts_with("</") ? -1 : static_cast<int>(!tag.ends_with("/>"));
        if (depth == 0) return text.substr(begin, end - begin);
    }
    return text.substr(begin);
}

}  // namespace flambeau::formats
