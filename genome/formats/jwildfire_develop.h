#pragma once

#include "genome/formats/dialect.h"

namespace flambeau::formats {

/// Gives a flame that was read as JWildfire's the filter, tone and background that its attributes mean there.
void interpret_jwildfire_developing(Genome& genome);

/// Takes the background's picture and zoom from the extras, before they are interpreted.
void read_backdrop(pugi::xml_node flame, const ReadingRules& rules, Genome& genome);

}  // namespace flambeau::formats
