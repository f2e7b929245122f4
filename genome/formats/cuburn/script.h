// Nodes, edges and animations all come down to this: a curve for each number.
#pragma once

#include "genome/formats/cuburn/document.h"
#include "genome/formats/cuburn/spline.h"

namespace flambeau::cuburn {

struct Script {
    Document source;      ///< For its place, name, author and palettes.
    double duration = 1;  ///< In a node's loops.
    std::map<std::string, Spline> splines;
    std::vector<std::string> xforms;  ///< Their ids.
};

/// A node gives its loop.
Script script_of(const Flock& flock, std::size_t index);

}  // namespace flambeau::cuburn
