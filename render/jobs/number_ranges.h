#pragma once

#include <vector>

namespace flambeau::jobs {

/// Consecutive numbers, with both ends included.
struct NumberRange {
    int first, last;
};

/// Groups rising numbers into ranges.
template <class Numbers>
std::vector<NumberRange> ranges_of(const Numbers& numbers) {
    std::vector<NumberRange> ranges;
    for (const int number : numbers) {
        if (ranges.empty() || number - 1 != ranges.back().last) ranges.push_back({number, number});
        ranges.back().last = number;
    }
    return ranges;
}

}  // namespace flambeau::jobs
