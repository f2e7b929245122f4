// Turns a measurement into a place in the palette.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

/// The range from `low` to `high`, in either order, spans the palette. Values beyond it wrap round, or stop
/// at its ends.
template <class Real>
FLAMBEAU_INLINE Real measured_color(Real value, Real low, Real high, bool wraps) {
    const Real least = min(low, high);
    const Real most = max(high, low);
    const Real share = (value - least) / (most - least);
    if (!wraps) return value >= most ? Real(1) : saturate(share);
    return saturate(value < least || value > most ? fraction(share) : share);
}

}  // namespace flambeau::variations
