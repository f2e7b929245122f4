// Words and numbers from text, the same in every locale.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flambeau {

inline constexpr std::string_view white_space = " \t\r\n";

std::string_view trimmed(std::string_view text);

/// For the rest of a long text, whose end would otherwise be searched again and again.
std::string_view trimmed_left(std::string_view text);

/// ASCII letters only.
std::string lower_case(std::string_view text);

/// Whether `text` is `name`, which is in lower case, in any case.
bool is_called(std::string_view text, std::string_view name);

/// The non-empty pieces between any of `separators`, at most `limit` of them.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = white_space,
                                    std::size_t limit = std::string_view::npos);

/// Nothing unless the whole text, less surrounding space, is one decimal number that fits in T.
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
