#pragma once

namespace flambeau::cli {

/// Ctrl-C ends the program at once, except while one of these exists: then it waits, so that no temporary
/// file is left behind.
class DeferredSignals {
public:
    DeferredSignals();
    DeferredSignals(const DeferredSignals&) = delete;
    DeferredSignals& operator=(const DeferredSignals&) = delete;
    ~DeferredSignals();

    /// Whether a signal is waiting, so that long work can stop.
    static bool is_pending();
};

}  // namespace flambeau::cli
