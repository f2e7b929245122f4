// Affine maps of the plane.
#pragma once

#include "genome/variations/geometry.h"

namespace flambeau {

using Affine = AffineMap<double>;

/// Returns the map that applies `inner`, and then `outer`.
Affine composed(const Affine& outer, const Affine& inner);

double determinant(const Affine& affine);

/// The result is not finite if the determinant is zero.
Affine inverse(const Affine& affine);

}  // namespace flambeau
