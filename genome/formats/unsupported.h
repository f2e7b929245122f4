// What is left of a flame after reading, and would change the picture in its own program.
#pragma once

#include <string>
#include <vector>

#include "genome/formats/dialect.h"

namespace flambeau::formats {

/// The xform's attributes that are set and that Flambeau lacks: variations, or parameters of its variations.
std::vector<std::string> unknown_variations(const Xform& xform);

std::vector<std::string> unsupported_features(const Xform& xform, const ReadingRules& rules);

/// Of a node that is not read: itself, in brackets, if it looks like a part of the picture.
std::vector<std::string> unknown_elements(pugi::xml_node node);

/// The flame's numeric attributes that are a slip of the hand from a setting which it lacks.
std::vector<std::string> misspelt_settings(pugi::xml_node flame);

/// Leaving its xforms aside.
std::vector<std::string> unsupported_features(const Genome& genome, const ReadingRules& rules);

/// Says where the xform may be drawn otherwise than it was meant, unless that has been said.
void append_warnings(const Xform& xform, std::vector<std::string>& warnings);

}  // namespace flambeau::formats
