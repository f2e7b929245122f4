#include "app/cli/signals.h"

#include <array>
#include <atomic>
#include <csignal>

namespace flambeau::cli {
namespace {

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXCPU};
std::array<struct sigaction, ending_signals.size()> usual_actions;
std::atomic<int> pending = 0;

}  // namespace

// This uses a handler rather than a mask, because CUDA's threads would take a masked signal.
DeferredSignals::DeferredSignals() {
    struct sigaction deferring{};
    deferring.sa_handler = [](int number) { pending = number; };
    for (std::size_t i = 0; i < ending_signals.size(); ++i) {
        sigaction(ending_signals[i], nullptr, &usual_actions[i]);
        // Under nohup, for one, the signal must stay ignored.
        if (usual_actions[i].sa_handler != SIG_IGN) sigaction(ending_signals[i], &deferring, nullptr);
    }
}

bool DeferredSignals::is_pending() {
    return pending != 0;
}

DeferredSignals::~DeferredSignals() {
    for (std::size_t i = 0; i < ending_signals.size(); ++i)
        sigaction(ending_signals[i], &usual_actions[i], nullptr);
    if (const int number = pending.exchange(0)) static_cast<void>(std::raise(number));
}

}  // namespace flambeau::cli
