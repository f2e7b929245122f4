#include <fmt/format.h>

#include "app/viewer/actions.h"
#include "app/viewer/model/edits.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

// Returns whether it is to be removed.
bool draw_use(VariationUse& use, int index) {
    const std::string name(use.info->name);
    ImGui::PushID(index);
    const std::string id = row(name);
    const float side = ImGui::GetFrameHeight();
    ImGui::SetNextItemWidth(-side - ImGui::GetStyle().ItemSpacing.x - 1);
    bare_parameter(id, use.weight, variation_weight_spec());
    mark("weight of " + name);
    tip("The weight of " + name + ". Drag, or click to type.");
    ImGui::SameLine();
    const bool is_removed = button("×", "Remove " + name, true, side);
    mark("remove " + name);
    if (use.info->stage == Stage::regular) {
        static constexpr auto stages = names_of(Stage{});
        choice("    stage", use.stage, stages,
               "Pre steps move the point in turn, regular ones are summed, and post steps move the sum");
    }
    for (std::size_t i = 0; i < use.parameters.size(); ++i) {
        const ParameterSpec spec = variation_parameter_spec(*use.info, i);
        bare_parameter(row(fmt::format("    {}", spec.control.label)), use.parameters[i], spec);
        const std::string& full_name = use.info->parameters[i].name;
        mark(full_name);
        tip(fmt::format("{}: usually from {:.3g} to {:.3g}", full_name, spec.control.usual.low,
                        spec.control.usual.high));
    }
    ImGui::PopID();
    return is_removed;
}

class VariationPanel {
public:
    void draw(ViewerState& state, Genome& genome) {
        Xform& xform = xform_at(genome, state.xform);
        for (auto use = xform.variations.begin(); use != xform.variations.end();)
            use = draw_use(*use, static_cast<int>(use - xform.variations.begin()))
                      ? xform.variations.erase(use)
                      : use + 1;
        const bool is_clicked =
            button("Add variation...", "Search by name" + key_hint("Add variation..."), true, -1);
        if (std::exchange(state.wants_variation_search, false) || is_clicked) {
            search_.clear();
            state.window.input().expect_typing();
            ImGui::OpenPopup("search");
        }
        const float height = em(20);
        ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x,
                                 std::min(ImGui::GetItemRectMin().y, ImGui::GetIO().DisplaySize.y - height)});
        ImGui::SetNextWindowSize({ImGui::GetItemRectSize().x, height});
        if (!ImGui::BeginPopup("search")) return;
        const VariationInfo* const chosen = draw_search();
        if (chosen != nullptr) add_variation(xform, *chosen);
        if (chosen != nullptr || is_pressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }

private:
    const VariationInfo* draw_search() {
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        ImGui::InputTextWithHint("##name", "Type a name; Enter takes the first", &search_);
        const bool is_entered = is_pressed(ImGuiKey_Enter);
        mark("variation search");
        const std::vector<const VariationInfo*> found = search_variations(search_);
        const VariationInfo* chosen = is_entered && !found.empty() ? found[0] : nullptr;
        ImGui::BeginChild("found");
        for (const VariationInfo* const info : found) {
            if (ImGui::Selectable(info->name.c_str(), info == found[0] && !search_.empty())) chosen = info;
        }
        if (found.empty()) note("No variation has that in its name.");
        ImGui::EndChild();
        return chosen;
    }

    std::string search_;
};

}  // namespace

Panel make_variation_panel() {
    return panel_of<VariationPanel>();
}

}  // namespace flambeau::viewer
