#pragma once

#include "app/viewer/gl.h"

namespace flambeau::viewer {

inline constexpr ImU32 accent = IM_COL32(255, 170, 60, 255);
inline constexpr ImU32 alarm = IM_COL32(255, 115, 100, 255);

/// Sets ImGui's colours, sizes and font. `scale` is points for each of the interface's units, and `density`
/// is pixels for each point.
void apply_theme(float scale, float density);

/// Returns that many times the font's height. All lengths are given in this unit, so that they follow the
/// scale.
inline float em(float count = 1) {
    return count * ImGui::GetFontSize();
}

/// Returns the colour that marks an xform in lists and on its triangle.
ImU32 xform_color(std::size_t number, float alpha = 1);

}  // namespace flambeau::viewer
