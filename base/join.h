#pragma once

#include <fmt/format.h>

#include <iterator>
#include <string>
#include <string_view>

namespace flambeau {

/// In place of fmt::join, on which GCC 12 gives a false overflow warning.
template <class Items>
std::string join(const Items& items, std::string_view separator) {
    std::string text;
    std::string_view before;
    for (const auto& item : items) {
        fmt::format_to(std::back_inserter(text), "{}{}", before, item);
        before = separator;
    }
    return text;
}

}  // namespace flambeau
