#include "app/viewer/actions.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

// The name is drawn over an item without a label, since ImGui would take a `##` in it for the start of an id.
bool named_item(int id, const std::string& name) {
    ImGui::PushID(id);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = std::min(ImGui::CalcTextSize(name.c_str()).x, em(40));
    const bool is_clicked = ImGui::Selectable("", false, 0, {width, 0});
    mark(name);
    draw_label(at, width, name, ImGui::GetColorU32(ImGuiCol_Text));
    ImGui::PopID();
    return is_clicked;
}

void list_menu(const char* title, const std::vector<std::string>& names,
               const std::function<void(int)>& choose) {
    const bool is_open = ImGui::BeginMenu(title, !names.empty());
    if (!is_open) {
        mark(title);
        return;
    }
    for (int i = 0; i < std::ssize(names); ++i) {
        if (named_item(i, names[i])) choose(i);
    }
    ImGui::EndMenu();
}

void draw_items(ViewerState& state, std::string_view menu) {
    for (const Action& action : actions()) {
        if (action.menu != menu) continue;
        if (action.begins_group) ImGui::Separator();
        const bool is_checked = action.is_checked != nullptr && action.is_checked(state);
        if (ImGui::MenuItem(action.label, name_of(action.chord).c_str(), is_checked,
                            action.is_enabled == nullptr || action.is_enabled(state)))
            perform(state, action.label);
        mark(action.label);
        if (std::string_view(action.label) == "Open...") {
            list_menu("Open recent", state.settings.recent, [&](int i) {
                state.later([&state, path = state.settings.recent[i]] { state.open(path); });
            });
        } else if (std::string_view(action.label) == "Full screen") {
            list_menu("Full screen on", Window::monitor_names(), [&](int i) {
                state.later([&state, i] {
                    state.window.enter_fullscreen(i);
                    state.hides_panels = true;
                });
            });
        }
    }
}

}  // namespace

void draw_menu_bar(ViewerState& state) {
    if (!ImGui::BeginMainMenuBar()) return;
    for (const char* const menu : {"File", "Edit", "Xform", "View", "Play", "Help"}) {
        if (ImGui::BeginMenu(menu)) {
            draw_items(state, menu);
            ImGui::EndMenu();
        } else {
            mark(std::string(menu) + " menu");
        }
    }
    ImGui::EndMainMenuBar();
}

}  // namespace flambeau::viewer
