#include "app/viewer/model/pack_edits.h"
#include "app/viewer/panels/panels.h"
#include "base/encoding.h"

namespace flambeau::viewer {
namespace {

class RenameDialog {
public:
    void draw(ViewerState& state, Genome& genome) {
        if (!begin_dialog("Rename the flame", state.shows_rename, em(24))) return;
        if (ImGui::IsWindowAppearing()) {
            name_ = displayable(genome.name);
            ImGui::SetKeyboardFocusHere();
            state.window.input().expect_typing();
        }
        ImGui::SetNextItemWidth(-FLT_MIN);
        ImGui::InputText("##name", &name_, ImGuiInputTextFlags_AutoSelectAll);
        mark("new name");
        const float half = share_of_row(2);
        if (button("Rename", "", true, half) || is_enter_pressed()) {
            // A name that was not edited keeps its bytes.
            if (name_ != displayable(genome.name))
                state.later([&state, name = name_] { rename_flame(state.document, name); });
            state.shows_rename = false;
        }
        ImGui::SameLine();
        if (button("Cancel", "", true, half)) state.shows_rename = false;
        if (!state.shows_rename) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }

private:
    std::string name_;
};

}  // namespace

Panel make_rename_dialog() {
    return panel_of<RenameDialog>();
}

}  // namespace flambeau::viewer
