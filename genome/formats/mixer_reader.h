#pragma once

#include "genome/genome.h"

namespace flambeau::formats {

/// Gives the channel mixer, unless they change nothing, the curves that JWildfire's `mixer_rr_curve_*` and so
/// on describe.
void read_mixer_curves(Genome& genome);

}  // namespace flambeau::formats
