#pragma once

#include "genome/genome.h"

namespace flambeau::animation {

/// With its `<motion>` elements applied, `phase` of the way through a loop, and then removed.
Genome with_motion(Genome genome, double phase);

/// Turns the affine's axes about its origin.
void turn_axes(Affine& affine, double turns);

}  // namespace flambeau::animation
