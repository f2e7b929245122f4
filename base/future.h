#pragma once

#include <chrono>
#include <future>

namespace flambeau {

/// Whether the result is there to be taken, or comes within `patience`.
template <class Future>
bool is_ready(const Future& result, std::chrono::milliseconds patience = {}) {
    return result.valid() && result.wait_for(patience) == std::future_status::ready;
}

}  // namespace flambeau
