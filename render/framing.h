// Where a flame lies, from a few thousand of its points. The answer is the same on every back end.
#pragma once

#include "genome/genome.h"

namespace flambeau {

enum class Extent : u8 { fitted, point_like, diverging, hidden };

/// Centres and scales the view on all but the flame's outskirts. Unless the result is `fitted`, it stays.
Extent fit_view(Genome& genome);

}  // namespace flambeau
