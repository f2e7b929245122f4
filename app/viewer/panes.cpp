#include "app/viewer/panes.h"

#include <imgui_internal.h>

#include <algorithm>

#include "app/viewer/landmarks.h"
#include "app/viewer/theme.h"

namespace flambeau::viewer {
namespace {

bool escapes_dialog = false;

}  // namespace

void begin_pane(const char* name, const Area& area, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(area.corner);
    ImGui::SetNextWindowSize(area.size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, ImVec2(1, 1));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
}

void begin_bare_pane(const char* name, const Area& area, ImGuiWindowFlags flags) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
    begin_pane(name, area, flags | no_scrolling);
    ImGui::PopStyleVar();
}

bool splitter(const char* name, const Area& area) {
    begin_bare_pane(name, area);
    ImGui::InvisibleButton(name, area.size);
    mark(name);
    const bool is_held = ImGui::IsItemActive();
    const bool is_lit = is_held || ImGui::IsItemHovered();
    if (is_lit)
        ImGui::SetMouseCursor(area.size.x < area.size.y ? ImGuiMouseCursor_ResizeEW
                                                        : ImGuiMouseCursor_ResizeNS);
    ImGui::GetWindowDrawList()->AddRectFilled(area.corner, area.end(),
                                              is_lit ? accent : ImGui::GetColorU32(ImGuiCol_FrameBg));
    ImGui::End();
    return is_held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1);
}

bool begin_dialog(const char* title, bool& is_open, float width) {
    if (is_open && !ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
    const ImVec2 room = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos(0.5F * room, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({std::min(width, room.x), 0}, {std::min(width, room.x), room.y});
    if (!ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove))
        return false;
    if (std::exchange(escapes_dialog, false)) is_open = false;
    if (!is_open) ImGui::CloseCurrentPopup();
    return true;
}

void handle_escape() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    escapes_dialog = false;
    if (!is_pressed(ImGuiKey_Escape) || (context.ActiveId != 0 && ImGui::TempInputIsActive(context.ActiveId)))
        return;
    const int open = context.OpenPopupStack.Size;
    ImGui::ClosePopupsExceptModals();
    escapes_dialog = context.OpenPopupStack.Size == open;
}

bool is_pressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM < 18700
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
#else
    return ImGui::IsKeyPressed(key, false);
#endif
}

bool is_enter_pressed() {
#if IMGUI_VERSION_NUM < 18700
    return is_pressed(ImGuiKey_Enter) || is_pressed(ImGuiKey_KeyPadEnter);
#else
    return is_pressed(ImGuiKey_Enter) || is_pressed(ImGuiKey_KeypadEnter);
#endif
}

bool is_item_tapped() {
    const ImGuiIO& io = ImGui::GetIO();
    return ImGui::IsItemDeactivated() && ImGui::IsItemHovered() &&
           ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
           io.MouseDragMaxDistanceSqr[0] < io.MouseDragThreshold * io.MouseDragThreshold;
}

ImGuiID active_control() {
    return ImGui::GetActiveID();
}

}  // namespace flambeau::viewer
