// These functions take words and numbers from text, in the same way in every locale.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flambeau {

inline constexpr std::string_view white_space = " \t\r\n";

std::string_view trimmed(std::string_view text);

/// Trims only the start. A loop over a long text needs this, or it would search the end again and again.
std::string_view trimmed_left(std::string_view text);

/// Changes only the ASCII letters.
std::string lower_case(std::string_view text);

/// Returns whether `text` equals `name` when letter case is ignored. `name` must be in lower case.
bool equals_ignoring_case(std::string_view text, std::string_view name);

/// Returns the non-empty pieces between any of `separators`, at most `limit` of them.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = white_space,
                                    std::size_t limit = std::string_view::npos);

/// Returns nothing unless the whole text, less surrounding space, is one decimal number that fits in T.
template <class T>
std::optional<T> parse_number(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    T value{};
    const char* const begin = std::to_address(text.begin());
    const auto [stop, error] = std::from_chars(begin, begin + text.size(), value);
    if (error != std::errc() || stop != begin + text.size()) return std::nullopt;
    return value;
}

}  // namespace flambeau
