#include "app/viewer/landmarks.h"

#include <algorithm>

namespace flambeau::viewer {

Landmarks& landmarks() {
    static Landmarks all;
    return all;
}

void mark(const std::string& name) {
    const ImDrawList* const list = ImGui::GetWindowDrawList();
    const ImVec2 clip_low = list->GetClipRectMin();
    const ImVec2 clip_high = list->GetClipRectMax();
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const ImVec2 corner(std::max(low.x, clip_low.x), std::max(low.y, clip_low.y));
    const ImVec2 size = ImVec2(std::min(high.x, clip_high.x), std::min(high.y, clip_high.y)) - corner;
    // A sliver that has been scrolled almost out of view cannot be clicked.
    if (size.x > 0 && size.y >= std::min(high.y - low.y, ImGui::GetFontSize() / 2))
        landmarks().controls[name] = {corner, size};
    if (size.y > 0 && high.x > clip_high.x + ImGui::GetStyle().ItemSpacing.x && !ImGui::IsWindowAppearing())
        landmarks().clipped.insert(name);
}

void check_fit(const std::string& words, float width) {
    if (ImGui::CalcTextSize(words.c_str()).x > width + 1) landmarks().clipped.insert(words);
}

}  // namespace flambeau::viewer
