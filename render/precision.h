// Whether single precision draws a flame as double does. docs/backends.md has the method.
#pragma once

#include "genome/genome.h"
#include "render/options.h"

namespace flambeau {

/// Whether the view alone is finer than a float's steps, which takes no pilot to tell.
bool is_deep_zoom(const Genome& genome, bool is_guided = false);

/// Returns the options' precision, or if that is `automatic` the one that a pilot on the CPU finds. The
/// genome must be valid.
Precision precision_for(const Genome& genome, const RenderOptions& options);

/// Returns what the pilot finds for a job of so many iterations, however deep the zoom. `poll` is called now
/// and then, on any thread, and may throw.
Precision precision_by_pilot(const Genome& genome, double iterations, int threads,
                             const std::function<void()>& poll);

}  // namespace flambeau
