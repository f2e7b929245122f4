// Whether single precision draws a flame as double does. docs/architecture.md has the method.
#pragma once

#include <span>

#include "genome/genome.h"
#include "render/options.h"

namespace flambeau {

/// Whether the view alone is finer than a float's steps, which takes no pilot to tell.
bool is_deep_zoom(const Genome& genome);

/// Returns the options' precision, or if that is `automatic` the one that a pilot on the CPU finds. The
/// genome must be valid. `poll` is called now and then, on any thread, and may throw.
Precision precision_for(const Genome& genome, const RenderOptions& options,
                        const std::function<void()>& poll = {});

/// Returns the precision for a frame, which stands for its instants unless one of them is a deep zoom.
Precision precision_for(const Genome& frame, std::span<const Genome> instants, const RenderOptions& options);

}  // namespace flambeau
