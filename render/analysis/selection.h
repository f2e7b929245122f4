// Breeds until a flame is worth looking at.
#pragma once

#include <functional>

#include "genome/breeding/styles.h"

namespace flambeau {

struct Selection {
    bool keeps_view = false;  ///< Whether to keep the view and the brightness, or fit them to each flame.
    bool is_choosy = false;   ///< Whether to reject mere lines and haze, as most random flames are.
    int tries = 500;
};

/// Calls `breed` with seeds made from `seed` until its flame neither diverges, nor shrinks to a point, nor is
/// blank. A try takes some milliseconds, on one core. After the last it throws, saying what was wrong.
Genome select_flame(const std::function<Genome(u64 seed)>& breed, u64 seed, const Selection& selection = {});

struct StyleOptions {
    int tries = Selection{}.tries;
    std::function<void(Genome&)> adjust;  ///< Changes each try before it is framed, as in its size.
};

/// Returns a flame of the style that is framed, coloured, exposed and judged, on one core. A palette of
/// `breeding` is used as it is. It throws as `select_flame` does.
Genome random_flame(const Style& style, const Breeding& breeding, u64 seed, const StyleOptions& options = {});

}  // namespace flambeau
