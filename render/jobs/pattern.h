#pragma once

#include <optional>
#include <string>
#include <vector>

namespace flambeau::jobs {

/// Fills in the first %0Nd, or %d that no letter follows, if there is one. Any other percent sign is text,
/// and never reaches printf.
std::optional<std::string> numbered(const std::string& pattern, long long number);

/// Returns the numbers for which the pattern names a file that is there, in order.
std::vector<int> numbers_present(const std::string& pattern);

}  // namespace flambeau::jobs
