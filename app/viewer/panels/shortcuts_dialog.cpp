#include "app/viewer/actions.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

void draw_line(const std::string& keys, const std::string& meaning) {
    const float left = ImGui::GetCursorPosX();
    text(keys, ImGui::GetColorU32(ImGuiCol_TextDisabled));
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + em(6.4F));
    check_fit(meaning, ImGui::GetContentRegionAvail().x);
    text(meaning.substr(0, meaning.find("...")));
}

void draw_menus(std::initializer_list<const char*> menus) {
    ImGui::TableNextColumn();
    for (const char* const menu : menus) {
        heading(menu);
        for (const Action& action : actions()) {
            if (action.menu == menu && action.chord.key != 0 && *action.label != 0)
                draw_line(name_of(action.chord), action.label);
        }
    }
}

void draw_gestures(const char* place, std::initializer_list<std::pair<const char*, const char*>> gestures) {
    heading(place);
    for (const auto& [gesture, meaning] : gestures) draw_line(gesture, meaning);
}

}  // namespace

void draw_shortcuts_dialog(ViewerState& state) {
    if (!begin_dialog("Shortcuts", state.shows_shortcuts, em(76))) return;
    const int columns = ImGui::GetContentRegionAvail().x > em(72) ? 4 : 2;
    if (ImGui::BeginTable("columns", columns, ImGuiTableFlags_SizingStretchSame)) {
        draw_menus({"File", "Edit"});
        draw_gestures("On a number", {{"Click or Tab", "Type it"},
                                      {"Drag", "Change it"},
                                      {"Shift-drag", "Faster"},
                                      {"Alt-drag", "Slower"}});
        draw_gestures("On the timeline",
                      {{"Wheel", "Zoom"}, {"Right-drag", "Mark a loop range"}, {"Ctrl-drag", "Copy a key"}});
        draw_menus({"Flame", "Xform"});
        draw_menus({"View", "Play"});
        ImGui::TableNextColumn();
        draw_gestures("On the picture", {{"Drag", "Pan"},
                                         {"Right-drag", "Rotate"},
                                         {"Wheel", "Zoom at the pointer"},
                                         {"Drop a file", "Open it"},
                                         {"Esc", "Leave full screen"}});
        draw_gestures("On a triangle", {{"Drag O", "Move it"},
                                        {"Drag X or Y", "Move one axis"},
                                        {"Shift-drag", "Turn and scale it"},
                                        {"Drag an axis", "Turn it"},
                                        {"Drag side XY", "Scale it"},
                                        {"Ctrl-click", "Select several"}});
        draw_gestures(
            "In the library",
            {{"Drag", "Move flames"}, {"Ctrl-click", "Select several"}, {"Right-click", "Their menu"}});
        ImGui::EndTable();
    }
    ImGui::Spacing();
    if (button("Close", "", true, em(6))) state.shows_shortcuts = false;
    ImGui::EndPopup();
}

}  // namespace flambeau::viewer
