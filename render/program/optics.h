// The steps of post symmetry and of the 3D camera, which follow the final xforms.
#pragma once

#include "genome/camera.h"
#include "render/program/staged.h"

namespace flambeau {

/// Returns the map from the flame's space to the camera's, before the perspective.
SpaceMap view_map(const Projection& projection);

/// Returns the constants of a `Sighting`.
std::vector<double> sighting_constants(const Camera& camera);

/// Each of these returns no steps if there is nothing to do.
StagedSteps symmetry_steps(const PostSymmetry& symmetry);
StagedSteps projection_steps(const Camera& camera);

}  // namespace flambeau
