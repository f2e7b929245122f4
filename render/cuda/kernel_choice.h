// Which kernel draws a scene. It depends on the job and the card alone, never on timing or the kernel cache.
#pragma once

#include "base/cuda/device.h"
#include "render/cuda/kernel.h"
#include "render/scene.h"

namespace flambeau::cuda {

Kernel choose_kernel(const Scene& scene, bool is_specialised = false);

/// Whether the picture would be finished sooner, by a forecast, if it waited for NVRTC.
bool repays_specialising(const Scene& scene, const Device& device);

}  // namespace flambeau::cuda
