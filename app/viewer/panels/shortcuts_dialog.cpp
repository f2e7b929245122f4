#include "app/viewer/actions.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

void draw_line(const std::string& keys, const std::string& meaning) {
    const float left = ImGui::GetCursorPosX();
    text(keys, ImGui::GetColorU32(ImGuiCol_TextDisabled));
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + em(6.4F));
    text(meaning.substr(0, meaning.find("...")));
}

void draw_menus(std::initializer_list<const char*> menus) {
    ImGui::TableNextColumn();
    for (const char* const menu : menus) {
        heading(menu);
        for (const Action& action : actions()) {
            if (action.menu == menu && action.chord.key != 0) draw_line(name_of(action.chord), action.label);
        }
    }
}

}  // namespace

void draw_shortcuts_dialog(ViewerState& state) {
    if (!begin_dialog("Shortcuts", state.shows_shortcuts, em(50))) return;
    if (ImGui::BeginTable("columns", 3, ImGuiTableFlags_SizingStretchSame)) {
        draw_menus({"File", "Edit", "Play"});
        draw_menus({"Xform", "View"});
        ImGui::TableNextColumn();
        heading("On the picture");
        for (const auto& [keys, meaning] : {std::pair{"Drag", "Pan"},
                                            {"Right-drag", "Rotate"},
                                            {"Wheel", "Zoom at the pointer"},
                                            {"Drag O", "Move an xform"},
                                            {"Drag X or Y", "Move one axis"},
                                            {"Shift-drag", "Turn and scale it"},
                                            {"Drop a file", "Open it"},
                                            {"Esc", "Leave full screen"}}) {
            draw_line(keys, meaning);
        }
        heading("On a number");
        for (const auto& [keys, meaning] : {std::pair{"Drag", "Change it"},
                                            {"Shift-drag", "Faster"},
                                            {"Alt-drag", "Slower"},
                                            {"Ctrl-click", "Type it"}})
            draw_line(keys, meaning);
        ImGui::EndTable();
    }
    ImGui::Spacing();
    if (button("Close", "", true, em(6))) state.shows_shortcuts = false;
    ImGui::EndPopup();
}

}  // namespace flambeau::viewer
