#include "app/jobs/pattern.h"

#include <fmt/format.h>

#include "base/parse.h"

namespace flambeau::jobs {

std::optional<std::string> numbered(const std::string& pattern, long long number) {
    for (std::size_t at = pattern.find('%'); at != std::string::npos; at = pattern.find('%', at + 1)) {
        const std::size_t end = pattern.find_first_not_of("0123456789", at + 1);
        const std::string digits = pattern.substr(at + 1, end - at - 1);
        const bool is_width = digits.empty() || (digits.starts_with('0') && digits.size() <= 3);
        if (end == std::string::npos || pattern[end] != 'd' || !is_width) continue;
        return fmt::format("{}{:0{}}{}", pattern.substr(0, at), number, parse_number<int>(digits).value_or(1),
                           pattern.substr(end + 1));
    }
    return std::nullopt;
}

}  // namespace flambeau::jobs
