// JSON from a file is parsed within limits, since its tree takes up to a hundred times the memory of its
// text.
#pragma once

#include <nlohmann/json.hpp>

#include <string_view>

#include "base/error.h"

namespace flambeau {

inline constexpr int max_json_items = 500'000;
inline constexpr int max_json_depth = 16;

/// Parses the text. Beyond the limits it throws an `Error` that names no file, and for bad JSON it throws the
/// library's exceptions. It checks the limits first, since the library's parser callback takes quadratic
/// time.
inline nlohmann::json parse_json(std::string_view text) {
    int items = 0;
    int depth = 0;
    bool is_quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '\\') ++at;
        if (c == '"') is_quoted = !is_quoted;
        if (is_quoted) continue;
        const bool opens = c == '[' || c == '{';
        depth += static_cast<int>(opens) - static_cast<int>(c == ']' || c == '}');
        items += static_cast<int>(opens || c == ',');
        if (depth > max_json_depth || items > max_json_items) {
            throw Error("JSON is limited to " + std::to_string(max_json_items) + " items, nested " +
                        std::to_string(max_json_depth) + " deep");
        }
    }
    return nlohmann::json::parse(text);
}

}  // namespace flambeau
