#pragma once

#include <vector>

#include "genome/formats/flame_file.h"

namespace flambeau {

/// The stills of flames/, which are built into the program.
std::vector<FlameFile> example_flames();

}  // namespace flambeau
