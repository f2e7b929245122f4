#pragma once

#include "app/cli/terminal.h"
#include "render/options.h"

namespace flambeau::cli {

/// Runs work that may be stopped by a signal, under a progress bar. The signal then ends the program. With
/// `frames`, the work reports how many of them are done, and otherwise its share.
void with_progress(const std::string& label, bool quiet,
                   const std::function<void(const Progress&, ProgressBar&)>& work, int frames = 0);

}  // namespace flambeau::cli
