#pragma once

#include "render/plan.h"

namespace flambeau::cuda {

struct Kernel {
    KernelBinding binding = KernelBinding::inlined;
    bool is_dealt = false;   ///< Otherwise it is sorted.
    bool is_solid = false;   ///< Whether its walkers are.
    bool has_mwc = true;     ///< Otherwise it has `AnyEngine`, and is sorted.
    bool keeps_code = true;  ///< In shared memory. Otherwise it is sorted.
};

}  // namespace flambeau::cuda
