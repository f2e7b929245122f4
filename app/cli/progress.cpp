#include "app/cli/progress.h"

#include <fmt/format.h>

#include "app/cli/signals.h"
#include "app/cli/terminal.h"
#include "base/error.h"

namespace flambeau::cli {

void with_progress(const std::string& label, bool quiet,
                   const std::function<void(const Progress&, ProgressBar&)>& work, int frames) {
    const DeferredSignals deferred;
    ProgressBar bar(label, !quiet);
    try {
        work(
            [&](double done) {
                if (frames > 0)
                    bar.set_label(
                        fmt::format("frame {} of {}", std::min(static_cast<int>(done) + 1, frames), frames));
                bar.show(done / std::max(frames, 1));
                return !DeferredSignals::is_pending();
            },
            bar);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        // The signal would end the program before a failure to save was reported.
        if (DeferredSignals::is_pending()) report_error(error.what());
        throw;
    }
}

}  // namespace flambeau::cli
