// What we add to flam3's XML, under names that flam3 passes over. See docs/files.md.
#pragma once

namespace flambeau::formats::extension {

inline constexpr int version = 1;
inline constexpr const char* version_attribute = "flambeau";

inline constexpr const char* palette = "flambeau_palette";
inline constexpr const char* final_xform = "flambeau_finalxform";
inline constexpr const char* layer = "flambeau_layer";

}  // namespace flambeau::formats::extension
