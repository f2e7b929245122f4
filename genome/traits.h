// Questions about a genome that the readers and the renderer both ask.
#pragma once

#include <algorithm>

#include "genome/genome.h"

namespace flambeau {

inline std::size_t count_xforms(const Genome& genome) {
    return genome.xforms.size() + genome.final_xforms.size();
}

/// Final xforms count on from the others.
template <class SomeGenome>
auto& xform_at(SomeGenome& genome, std::size_t index) {
    const std::size_t count = genome.xforms.size();
    return index < count ? genome.xforms[index] : genome.final_xforms.at(index - count);
}

/// Whether some variation that acts passes the test.
template <class Test>
bool any_use(const Genome& genome, const Test& test) {
    const auto has_one = [&](const Xform& xform) {
        return std::ranges::any_of(xform.variations,
                                   [&](const VariationUse& use) { return use.acts() && test(*use.info); });
    };
    return std::ranges::any_of(genome.xforms, has_one) || std::ranges::any_of(genome.final_xforms, has_one);
}

inline bool makes_z(const Genome& genome) {
    return any_use(
        genome, [](const VariationInfo& info) { return info.is_solid && !info.has(variations::flattens_z); });
}

}  // namespace flambeau
