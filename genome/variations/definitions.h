#pragma once

#include "genome/variations/catalog.h"

namespace flambeau {

/// An entry for each line of list.h. The renderer's own steps come last, and are not in the catalog.
std::span<const VariationInfo> variation_definitions();

/// The name of a definition's struct, for code that is compiled while the program runs.
std::string_view variation_type_name(std::size_t id);

}  // namespace flambeau
