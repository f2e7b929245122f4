// What lies around a file's flames.
#pragma once

#include <span>
#include <string_view>

#include "genome/genome.h"

namespace flambeau::formats {

/// The texts before the first flame, between each two, and after the last.
using Gaps = std::span<const std::string_view>;

/// Whether they and the flames make one XML document.
bool is_document(Gaps gaps);

/// The attributes of the elements that hold the flames, and all other elements, comments and text.
Extras extras_in(Gaps gaps);

}  // namespace flambeau::formats
