#include "base/parse.h"

#include <algorithm>

namespace flambeau {

std::string_view trimmed_left(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(white_space), text.size()));
}

std::string_view trimmed(std::string_view text) {
    text = trimmed_left(text);
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

bool equals_ignoring_case(std::string_view text, std::string_view name) {
    return text.size() == name.size() && lower_case(text) == name;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators, std::size_t limit) {
    std::vector<std::string_view> pieces;
    std::size_t begin = text.find_first_not_of(separators);
    while (begin != std::string_view::npos && pieces.size() < limit) {
        const std::size_t end = text.find_first_of(separators, begin);
        pieces.push_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(separators, end);
    }
    return pieces;
}

}  // namespace flambeau
