// Generates the geometric shapes that JWildfire numbers, at its sizes, on the host.
#pragma once

#include "genome/variations/shared/mesh_builder.h"

namespace flambeau::variations {

inline constexpr int primitive_count = 26;

/// The cube's corners are at plus and minus `reach` on each axis.
Mesh cube_mesh(double reach);

/// Returns nothing for the gears, the Mandelbulb and the drop, which are modelled and follow from no formula.
std::optional<Mesh> primitive_mesh(int number);

/// Tells whether the shape has large flat faces that can be cut into triangles in several ways.
bool has_arbitrary_diagonals(int number);

}  // namespace flambeau::variations
