#pragma once

#include "app/viewer/options.h"

namespace flambeau::viewer {

/// Opens the window, and returns when it has been closed.
void run_viewer(const Options& options);

}  // namespace flambeau::viewer
