// The steps of an xform's weighting field.
#pragma once

#include <optional>

#include "genome/genome.h"
#include "render/program/staged.h"

namespace flambeau {

/// Tells whether the field changes anything, and is of a kind that is drawn.
bool is_drawn(const WeightingField& field);

/// Returns the steps that find the field's value, which come before the variations.
StagedSteps field_steps_before(const WeightingField& field);

/// Returns the steps that change the colour and add the jitter, which come after the post affine.
StagedSteps field_steps_after(const WeightingField& field);

/// Returns the step that must come before the use's, if the xform's field changes its numbers.
std::optional<StagedStep> modulation_step(const Xform& xform, const VariationUse& use, const Genome& genome);

}  // namespace flambeau
