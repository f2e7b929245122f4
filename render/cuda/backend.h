#pragma once

#include "base/cuda/device.h"
#include "render/backend.h"

namespace flambeau::cuda {

/// Makes a back end for the current card. If `device` describes a smaller card, it works as that one would.
std::unique_ptr<Backend> make_backend(const Device& device);

}  // namespace flambeau::cuda
