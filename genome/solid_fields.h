// The rows of a solid's fields. Each light and each material has its own, whose names end with its number.
#pragma once

#include "genome/fields.h"

namespace flambeau {

Fields<Genome> solid_fields();

/// Whether the field describes a solid that is on, or one of the lights and materials that it counts.
/// JWildfire reads those right only if a file has them all.
bool is_in_use(const Solid& solid, std::string_view field);

}  // namespace flambeau
