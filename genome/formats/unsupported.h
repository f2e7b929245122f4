// What is left of a flame after reading, and would change the picture in its own program.
#pragma once

#include <string>
#include <vector>

#include "genome/formats/dialect.h"

namespace flambeau::formats {

/// The names of the xform's variations that have weight and that Flambeau lacks.
std::vector<std::string> unknown_variations(const Xform& xform);

std::vector<std::string> unsupported_features(const Xform& xform, const Idiom& idiom);

/// Leaving its xforms aside.
std::vector<std::string> unsupported_features(const Genome& genome, const Idiom& idiom);

}  // namespace flambeau::formats
