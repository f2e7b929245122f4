#pragma once

#include <chrono>
#include <future>

namespace flambeau {

/// Returns whether the future has its result, or gets it within `timeout`.
template <class Future>
bool is_ready(const Future& result, std::chrono::milliseconds timeout = {}) {
    return result.valid() && result.wait_for(timeout) == std::future_status::ready;
}

}  // namespace flambeau
