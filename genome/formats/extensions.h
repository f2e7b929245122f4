// What we add to flam3's XML, under names that flam3 passes over. See docs/files.md.
#pragma once

#include <string_view>

namespace flambeau::formats::extension {

inline constexpr int version = 1;
inline constexpr std::string_view version_attribute = "flambeau";

inline constexpr std::string_view palette = "flambeau_palette";
inline constexpr std::string_view final_xform = "flambeau_finalxform";
inline constexpr std::string_view layer = "flambeau_layer";

}  // namespace flambeau::formats::extension
