// What a background picture and background xforms put behind the flame. It is painted once for a part, on the
// host, whichever back end draws the flame.
#pragma once

#include "render/scene.h"

namespace flambeau::cpu {

/// Returns `Scene::backdrop` for those rows of the frame. A pixel does not depend on the part that it is in.
std::vector<float> paint_backdrop(const Genome& frame, Part rows, int threads);

}  // namespace flambeau::cpu
