#pragma once

#include "genome/formats/dialect.h"
#include "genome/formats/values.h"

namespace flambeau::formats {

/// Takes the variations and their parameters out of an xform's attributes, and leaves the rest.
std::vector<VariationUse> read_variations(std::vector<Attribute>& attributes, const ReadingRules& rules);

/// From our own element, which holds what the attributes cannot.
std::vector<VariationUse> read_listed_variations(pugi::xml_node list);

/// Adds the `flatten` and `linear` that a dialect leaves unsaid. `has_z` is of the whole flame.
void add_implied_variations(Xform& xform, const ReadingRules& rules, bool has_z);

/// Returns the value that the dialect's program gives a parameter that a file leaves out.
double default_in(Dialect dialect, const VariationUse& use, std::size_t parameter);

}  // namespace flambeau::formats
