// The choices that pilots make before a picture is drawn: its precision and its guide.
#pragma once

#include <span>

#include "genome/genome.h"
#include "render/options.h"

namespace flambeau {

/// Whether the flame comes far closer to the middle of the view than most of it does. A view that no sample
/// reaches may then only be too small.
bool is_view_within_flame(const Genome& genome);

/// Returns the options with a precision and a guide, unless they have them. They depend on no seed or
/// processor. `earlier` is a guide for a like view, from which the pilot goes on. `poll` is called now and
/// then, on any thread, and may throw.
RenderOptions piloted(const Genome& frame, std::span<const Genome> instants, RenderOptions options,
                      const Guide* earlier = nullptr, const std::function<void()>& poll = {});

}  // namespace flambeau
