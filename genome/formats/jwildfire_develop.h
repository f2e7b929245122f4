#pragma once

#include "genome/genome.h"

namespace flambeau::formats {

/// Gives a flame that was read as JWildfire's the filter, tone and background that its attributes mean there.
void interpret_jwildfire_developing(Genome& genome);

}  // namespace flambeau::formats
