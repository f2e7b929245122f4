// A layer's xforms as the back ends run them. Its opacity rule, colouring, 3D camera and jitter become steps
// and xforms, and what cannot show is left out.
#pragma once

#include "genome/genome.h"
#include "render/program/staged.h"

namespace flambeau {

struct Staging {
    std::vector<StagedXform> xforms, final_xforms;
    bool is_painted = false;  ///< Whether its colour coordinates are those of the `ColorCube`.
};

/// Whether some z other than zero can reach the picture.
bool has_depth(const Genome& genome);

/// Stages a genome of one layer. `gain` is what the program's colours are divided by.
Staging stage(const Genome& genome, int supersample, double gain);

}  // namespace flambeau
