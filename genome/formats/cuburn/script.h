// Nodes, edges and animations all come down to this: a curve for each number.
#pragma once

#include "genome/formats/cuburn/document.h"
#include "genome/formats/cuburn/spline.h"

namespace flambeau::cuburn {

struct Script {
    Document source;      ///< It gives the place, the name, the author and the palettes.
    double duration = 1;  ///< The unit is a node's loop.
    std::map<std::string, Spline> splines;
    std::vector<std::string> xforms;  ///< The xforms' ids.
};

/// A node gives its loop.
Script script_of(const Flock& flock, std::size_t index);

}  // namespace flambeau::cuburn
