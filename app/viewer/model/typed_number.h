#pragma once

#include <cmath>
#include <optional>
#include <string_view>

#include "base/parse.h"

namespace flambeau::viewer {

/// Reads a finite number, or a fraction of two such as `1/3`.
inline std::optional<double> typed_number(std::string_view text) {
    const std::size_t slash = text.find('/');
    const std::optional<double> top = parse_number<double>(text.substr(0, slash));
    const std::optional<double> bottom =
        slash == std::string_view::npos ? 1 : parse_number<double>(text.substr(slash + 1));
    if (!top || !bottom || *bottom == 0 || !std::isfinite(*top / *bottom)) return std::nullopt;
    return *top / *bottom;
}

}  // namespace flambeau::viewer
