#pragma once

#include "genome/variations/catalog.h"

namespace flambeau {

/// An entry for each line of list.h. The renderer's own steps come last, and are not in the catalog.
std::span<const VariationInfo> variation_definitions();

}  // namespace flambeau
