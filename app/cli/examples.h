#pragma once

#include "genome/formats/flame_file.h"

namespace flambeau::cli {

/// The stills of flames/, which are built into the programs.
FlameFile example_flames();

}  // namespace flambeau::cli
