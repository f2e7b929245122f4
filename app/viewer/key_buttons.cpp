#include "app/viewer/key_buttons.h"

#include "app/viewer/widgets.h"

namespace flambeau::viewer {

KeyButtons& key_buttons() {
    static KeyButtons all;
    return all;
}

void draw_diamond(ImVec2 middle, float radius, ImU32 color, bool is_filled) {
    constexpr int sides = 4;
    ImDrawList* const list = ImGui::GetWindowDrawList();
    is_filled ? list->AddNgonFilled(middle, radius, color, sides)
              : list->AddNgon(middle, radius, color, sides, em(0.08F));
}

void key_button(const std::vector<std::string>& paths) {
    if (paths.empty()) return;
    KeyButtons& all = key_buttons();
    const std::string first = all.prefix + paths[0];
    const float width = ImGui::CalcItemWidth();
    const Area area{ImGui::GetCursorScreenPos(), {em(0.85F), ImGui::GetFrameHeight()}};
    if (ImGui::InvisibleButton(("key " + paths[0]).c_str(), area.size)) {
        all.pressed.clear();
        for (const std::string& path : paths) all.pressed.push_back(all.prefix + path);
    }
    const auto curve = all.has_key.find(first);
    const bool has_curve = curve != all.has_key.end();
    const bool has_key = has_curve && curve->second;
    const ImU32 plain = ImGui::GetColorU32(ImGuiCol_Text, ImGui::IsItemHovered() ? 1 : 0.3F);
    draw_diamond(area.middle() - ImVec2(em(0.05F), 0), em(0.3F), has_curve ? accent : plain, has_key);
    finish_control(false, "key " + first,
                   (has_key ? "Remove this frame's key of " : "Add a key at this frame to ") + first);
    ImGui::SameLine(0, 0);
    ImGui::SetNextItemWidth(width - area.size.x);
}

}  // namespace flambeau::viewer
