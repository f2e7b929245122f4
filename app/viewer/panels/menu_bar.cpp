#include "app/viewer/actions.h"
#include "app/viewer/model/pack_edits.h"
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
    draw_name(at, width, name, ImGui::GetColorU32(ImGuiCol_Text));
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

void draw_dialect_menu(ViewerState& state) {
    list_menu("New blank flame as in", {"flam3", "Apophysis", "Fractorium", "JWildfire"}, [&](int i) {
        state.settings.new_dialect = static_cast<Dialect>(i + 1);
        perform(state, "New blank flame");
    });
}

void draw_pack_menu(ViewerState& state) {
    std::vector<std::shared_ptr<OpenFile>> packs = state.document.files();
    std::erase_if(packs, [](const std::shared_ptr<OpenFile>& file) { return !file->can_save(); });
    std::vector<std::string> names(packs.size());
    std::ranges::transform(packs, names.begin(), &OpenFile::label);
    list_menu("Move to", names, [&](int i) {
        state.later([&state, pack = packs[i]] { move_flames(state.document, pack, pack->entries().size()); });
    });
}

// Draws the submenu that follows an action, if it has one.
void draw_submenu_after(ViewerState& state, std::string_view action) {
    if (action == "New blank flame") draw_dialect_menu(state);
    if (action == "Move down") draw_pack_menu(state);
    if (action == "Open...") {
        list_menu("Open recent", state.settings.recent, [&](int i) {
            state.later([&state, path = state.settings.recent[i]] { state.open(path); });
        });
    }
    if (action == "Full screen") {
        list_menu("Full screen on", Window::monitor_names(), [&](int i) {
            state.later([&state, i] {
                state.window.enter_fullscreen(i);
                state.hides_panels = true;
            });
        });
    }
}

bool is_enabled(const ViewerState& state, const Action& action) {
    return action.is_enabled == nullptr || action.is_enabled(state);
}

}  // namespace

void draw_menu_item(ViewerState& state, std::string_view action) {
    const Action& own = action_named(action);
    if (ImGui::MenuItem(own.label, name_of(own.chord).c_str(),
                        own.is_checked != nullptr && own.is_checked(state), is_enabled(state, own)))
        perform(state, action);
    mark(own.label);
}

void draw_menu_items(ViewerState& state, std::string_view menu) {
    for (const Action& action : actions()) {
        if (action.menu != menu || *action.label == 0) continue;
        if (action.begins_group) ImGui::Separator();
        draw_menu_item(state, action.label);
        draw_submenu_after(state, action.label);
    }
}

void action_button(ViewerState& state, const char* label, const char* action, float width) {
    if (button(label, action + key_hint(action), is_enabled(state, action_named(action)), width))
        perform(state, action);
}

void draw_menu_bar(ViewerState& state) {
    if (!ImGui::BeginMainMenuBar()) return;
    for (const char* const menu : {"File", "Edit", "Flame", "Xform", "View", "Play", "Help"}) {
        if (ImGui::BeginMenu(menu)) {
            draw_menu_items(state, menu);
            ImGui::EndMenu();
        } else {
            mark(std::string(menu) + " menu");
        }
    }
    ImGui::EndMainMenuBar();
}

}  // namespace flambeau::viewer
