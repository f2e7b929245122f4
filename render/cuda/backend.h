#pragma once

#include "base/cuda/device.h"
#include "render/backend.h"

namespace flambeau::cuda {

/// For the current card, which `device` describes. Describing it as smaller makes it work as a smaller would.
std::unique_ptr<Backend> make_backend(const Device& device);

}  // namespace flambeau::cuda
