#pragma once

#include <vector>

namespace flambeau::jobs {

/// Consecutive numbers, with both ends included.
struct Run {
    int first, last;
};

/// The numbers must rise.
template <class Numbers>
std::vector<Run> runs_of(const Numbers& numbers) {
    std::vector<Run> runs;
    for (const int number : numbers) {
        if (runs.empty() || number - 1 != runs.back().last) runs.push_back({number, number});
        runs.back().last = number;
    }
    return runs;
}

}  // namespace flambeau::jobs
