// The one control for every number. It is dragged sideways, or typed after a click or a Tab. A typed number
// counts only when it is left, so that its first digits are no edit.
#pragma once

#include <optional>
#include <string>

#include "genome/parameters.h"

namespace flambeau::viewer {

/// A bar behind the digits, whose ends bound a drag and not what is typed.
struct Bar {
    double low, high;
    bool is_logarithmic = false;
};

struct NumberStyle {
    double speed = 0.01;  ///< The change for each point of a drag, unless there is a bar.
    Range range{};
    int decimals = 3;          ///< A drag rounds to so many.
    std::optional<Bar> bar{};  // NOLINT(readability-redundant-member-init): GCC needs it.

    /// The parameters of the key button before the box. Without any, there is none.
    std::vector<std::string> key_paths{};  // NOLINT(readability-redundant-member-init): GCC needs it.
};

bool bare_number(const std::string& id, double& value, const NumberStyle& style);
bool number(const std::string& label, double& value, const NumberStyle& style, const std::string& help);
bool whole_number(const std::string& label, int& value, int low, int high, const std::string& help);

/// Its ends bound what is typed too.
bool slider(const std::string& label, double& value, const Bar& bar, const std::string& help);

}  // namespace flambeau::viewer
