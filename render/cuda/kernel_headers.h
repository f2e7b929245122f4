#pragma once

#include "base/cuda/nvrtc.h"

namespace flambeau::cuda {

/// The text of every header that the iteration kernels include. The build writes the definition.
const HeaderSet& kernel_headers();

}  // namespace flambeau::cuda
