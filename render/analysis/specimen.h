// What lists of variations show: which there are, and a picture of each.
#pragma once

#include "genome/genome.h"

namespace flambeau {

/// Returns one form for each name, the plain one if there is one. flam3's keep their numbers, and the rest go
/// by family.
std::vector<const VariationInfo*> listed_variations();

/// Returns a Sierpinski carpet, 3 units wide, seen through the variation.
Genome specimen_of(const VariationUse& use);

}  // namespace flambeau
