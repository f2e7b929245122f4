#pragma once

#include "genome/genome.h"

namespace flambeau::viewer {

/// These stand beside the styles' names: a style by chance, and flam3's method, which has none.
inline constexpr std::string_view any_style = "any";
inline constexpr std::string_view no_style = "flam3";

/// Returns a framed flame that is named for its style and its seed. An unknown style counts as any.
Genome named_random_flame(std::string_view style, u64 seed);

}  // namespace flambeau::viewer
