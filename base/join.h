#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace flambeau {

/// Formats the items with the separator between them. GCC 12 gives a false overflow warning on fmt::join.
template <class Items>
std::string join(const Items& items, std::string_view separator) {
    std::string text;
    std::string_view before;
    for (const auto& item : items) {
        // fmt::format_to would compile fmt's whole formatter into each unit that calls this.
        text += fmt::format("{}{}", before, item);
        before = separator;
    }
    return text;
}

}  // namespace flambeau
