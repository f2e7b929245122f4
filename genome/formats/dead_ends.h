#pragma once

#include <algorithm>

#include "genome/genome.h"

namespace flambeau::formats {

/// flam3 refuses an xform that xaos lets nothing follow. The other programs go on from their first.
inline void open_dead_ends(Genome& genome) {
    const auto first =
        std::ranges::find_if(genome.xforms, [](const Xform& xform) { return xform.weight > 0; });
    for (std::size_t i = 0; first != genome.xforms.end() && i < genome.xforms.size(); ++i) {
        if (genome.is_dead_end(i)) genome.xforms[i].xaos.at(first - genome.xforms.begin()) = 1;
    }
}

}  // namespace flambeau::formats
