#pragma once

#include <optional>
#include <string>

namespace flambeau::jobs {

/// Fills in the first %d or %0Nd, if there is one. Any other percent sign is text, and never reaches printf.
std::optional<std::string> numbered(const std::string& pattern, long long number);

}  // namespace flambeau::jobs
