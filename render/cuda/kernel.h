#pragma once

#include "base/portable.h"

namespace flambeau::cuda {

/// How a kernel comes by its variations.
enum class Binding : u8 {
    inlined,      ///< It has flam3's and the renderer's own, for flat walkers in single precision with MWC.
    linked,       ///< It calls any variation by its address.
    specialised,  ///< NVRTC compiles it for the flame.
};

struct Kernel {
    Binding binding = Binding::inlined;
    bool is_dealt = false;   ///< Otherwise it is sorted.
    bool is_solid = false;   ///< Whether its walkers are.
    bool has_mwc = true;     ///< Otherwise it has `AnyEngine`, and is sorted.
    bool keeps_code = true;  ///< In shared memory. Otherwise it is sorted.
};

}  // namespace flambeau::cuda
