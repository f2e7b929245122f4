#pragma once

#include "app/viewer/gl.h"

namespace flambeau::viewer {

inline constexpr ImU32 accent = IM_COL32(255, 170, 60, 255);
inline constexpr ImU32 alarm = IM_COL32(255, 115, 100, 255);

/// `scale` is points for each of the interface's units, and `density` is pixels for each point.
void apply_theme(float scale, float density);

/// That many times the font's height. All lengths are given so, to follow the scale.
inline float em(float count = 1) {
    return count * ImGui::GetFontSize();
}

/// Tells xforms apart, in lists and on their triangles.
ImU32 xform_color(std::size_t number, float alpha = 1);

}  // namespace flambeau::viewer
