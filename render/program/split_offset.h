#pragma once

#include "base/math.h"

namespace flambeau {

/// Takes the whole bins out of a camera's offset, to be added after the floor. A flame's axes often lie on a
/// bin's edge, and points just before them would otherwise be rounded across it.
template <class Real>
FLAMBEAU_INLINE u32 split_offset(Real& offset) {
    const Real whole = math::floor(math::saturate(offset * Real(0x1p-21)) * Real(0x1p21));
    // Points that flam3's doubles would round across it still go there.
    offset = offset - whole + whole * Real(0x1p-53);
    return static_cast<u32>(whole);
}

}  // namespace flambeau
