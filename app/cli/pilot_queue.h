#pragma once

#include <deque>
#include <future>
#include <span>

#include "app/cli/inputs.h"

namespace flambeau::cli {

struct PilotedFlame {
    Drawable flame;
    std::future<RenderOptions> options;  ///< They have the precision and the guide.
};

/// A card draws a picture sooner than the CPU runs its pilot, so a batch's pilots run ahead, side by side.
class PilotQueue {
public:
    /// The inputs and the options must outlive the queue.
    PilotQueue(std::span<const Input> inputs, const DrawOptions& options)
        : inputs_(inputs), options_(options) {}

    /// Returns each input in turn, prepared for drawing. Its pilot may still be running.
    PilotedFlame next();

private:
    std::span<const Input> inputs_;  // The inputs that have no pilot yet.
    const DrawOptions& options_;
    std::deque<std::future<PilotedFlame>> begun_;
};

}  // namespace flambeau::cli
