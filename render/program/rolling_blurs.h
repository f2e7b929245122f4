// The choice of the blurs that are run with a rolling sum.
#pragma once

#include <span>

#include "genome/genome.h"
#include "render/program/staged.h"

namespace flambeau {

/// Replaces the blurs whose rolling sums would show by their rolling forms. The xforms are those of the
/// genome, in its order. Its walkers must have no other use for their paint.
void roll_blurs(const Genome& genome, std::span<StagedXform> xforms);

}  // namespace flambeau
