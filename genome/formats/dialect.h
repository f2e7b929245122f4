// What other programs put in a flame that flam3 has not.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "genome/genome.h"

namespace flambeau::formats {

/// "flam3", "apophysis", "fractorium" or "jwildfire", from the attributes that the program left.
std::string_view detect_dialect(const Extras& flame);

/// The names of the xform's variations that have weight and that Flambeau lacks.
std::vector<std::string> unknown_variations(const Extras& xform);

/// The attributes of a flame or an xform that change the picture in their own program, and not in flam3.
std::vector<std::string> foreign_features(const Extras& extras, std::string_view dialect);

}  // namespace flambeau::formats
