#pragma once

#include "genome/genome.h"

namespace flambeau::formats {

/// Returns the start of a new flame, which has no xform yet and is drawn by that program's rules.
Genome empty_flame(Dialect dialect);

}  // namespace flambeau::formats
