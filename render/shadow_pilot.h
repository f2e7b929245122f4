#pragma once

#include "render/solid/solid_scene.h"

namespace flambeau {

/// Returns the bounds of each light that casts shadows: those of a short walk's points as the light sees
/// them. They depend on no seed, so the parts of a picture agree.
std::vector<ShadowBounds> find_shadow_bounds(const Genome& genome);

}  // namespace flambeau
