// From a script's curves to genomes.
#pragma once

#include "genome/animation/timeline.h"
#include "genome/formats/cuburn/script.h"
#include "genome/formats/cuburn_profile.h"
#include "genome/formats/flame_file.h"

namespace flambeau::cuburn {

/// The flame at the script's start.
Flame first_flame(const Script& script, const CuburnProfile& profile);

/// Frame 0 is the script's start, and the frame after the last would be its end.
Timeline timeline_of(const Script& script, const CuburnProfile& profile);

}  // namespace flambeau::cuburn
