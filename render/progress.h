#pragma once

#include "base/error.h"
#include "render/options.h"

namespace flambeau {

/// Calls the callback, if there is one, and throws `Cancelled` if it asks to stop.
inline void report_progress(const Progress& progress, double done) {
    if (progress && !progress(done)) throw Cancelled();
}

}  // namespace flambeau
