// What we add to flam3's XML, under names that flam3 passes over. See docs/files.md.
#pragma once

#include <array>
#include <string_view>

namespace flambeau::formats::extension {

inline constexpr int version = 2;
inline constexpr const char* version_attribute = "flambeau";

/// A field's name after this prefix overrules whatever the dialect makes of the other attributes.
inline constexpr std::string_view prefix = "flambeau_";
inline constexpr const char* dialect = "flambeau_dialect";
inline constexpr const char* curves = "flambeau_curves";
inline constexpr std::array since_version_2{"flambeau_guards", "flambeau_bilateral_share",
                                            "flambeau_blur_curve_share", "flambeau_logscale_k2_share"};

inline constexpr const char* variations = "flambeau_variations";
inline constexpr const char* palette = "flambeau_palette";
inline constexpr const char* final_xform = "flambeau_finalxform";
inline constexpr const char* layer = "flambeau_layer";

}  // namespace flambeau::formats::extension
