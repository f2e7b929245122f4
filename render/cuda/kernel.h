#pragma once

#include "render/plan.h"

namespace flambeau::cuda {

struct Kernel {
    KernelBinding binding = KernelBinding::inlined;
    bool is_dealt = false;    ///< Whether the kernel is dealt rather than sorted.
    bool is_solid = false;    ///< Whether its walkers are `SolidWalker`s.
    bool is_painted = false;  ///< Whether they are `PaintedWalker`s.
    bool has_mwc = true;      ///< Whether it uses MWC. A kernel with `AnyEngine` is always sorted.
    bool keeps_code = true;   ///< Whether code is in shared memory, as it always is in a dealt kernel.
};

}  // namespace flambeau::cuda
