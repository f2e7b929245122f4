// Finding a variation, and adding it to an xform.
#pragma once

#include "genome/genome.h"

namespace flambeau::viewer {

/// Returns the variation as the editor of the flame's program adds it: at a weight of 1, with the defaults
/// that tutorials assume. The name may begin with `pre_` or `post_`. Throws if it is unknown.
VariationUse new_variation(std::string_view name, const Genome& flame);

/// Adds the variation at the place that a saved file would give it, unless the xform has it already.
void add_variation(Xform& xform, VariationUse use);

struct FoundVariation {
    const VariationInfo* info;
    std::string name;  ///< Its spelling, after the stage if the search named one.
};

/// Returns the variations whose names begin with the text, then those whose names contain it, and then those
/// whose descriptions do.
std::vector<FoundVariation> search_variations(std::string_view text);

}  // namespace flambeau::viewer
