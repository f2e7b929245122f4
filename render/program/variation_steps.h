// Puts an xform's variations in their order, as steps.
#pragma once

#include "genome/genome.h"
#include "render/program/staged.h"

namespace flambeau {

/// Unless the flame `is_deep`, the variations that change only z are left out.
StagedSteps variation_steps(const Xform& xform, bool is_deep, const Genome& genome);

/// Returns the step of one variation, where the use's stage puts it.
StagedStep step_of(const VariationUse& use, const Affine& affine, const Genome& genome);

}  // namespace flambeau
