// A kernel that cannot be specialised costs only speed, so it is reported and not thrown.
#pragma once

#include <functional>
#include <string>

namespace flambeau {

/// `listener` is told of the next failure alone, since later ones mostly have its cause. Any thread may call
/// it. The message has the compiler's log, in lines.
void on_first_kernel_failure(std::function<void(const std::string& message)> listener);

void report_kernel_failure(const std::string& message);

}  // namespace flambeau
