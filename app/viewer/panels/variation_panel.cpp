// The current xform's variations, with their parameters and resources.
#include <fmt/format.h>

#include "app/viewer/model/edits.h"
#include "app/viewer/panels/panels.h"
#include "app/viewer/parameter_controls.h"
#include "base/encoding.h"
#include "base/files.h"
#include "genome/linked_files.h"
#include "genome/parameter_path.h"

namespace flambeau::viewer {
namespace {

void set_resource(const ViewerState& state, ResourceValue& resource, std::string bytes) {
    std::shared_ptr<LinkedFiles> files = resource.linked_files();
    const std::filesystem::path& path = state.document.current().file->path();
    if (!files)
        files =
            std::make_shared<LinkedFiles>(path.empty() ? std::nullopt : std::optional(path.parent_path()));
    resource = ResourceValue(std::move(bytes));
    resource.link(std::move(files));
}

void ask_for_resource(ViewerState& state, std::size_t variation, std::size_t index) {
    state.file_request = {
        FileRequest::Purpose::open,
        "Embed a file",
        {".png", ".jpg", ".jpeg", ".svg", ".flame", ".txt"},
        "",
        [&state, variation, index](const std::filesystem::path& path, bool /*replaces*/) {
            state.edit([&](Genome& genome) {
                VariationUse& use = xform_at(genome, state.xforms.current()).variations.at(variation);
                set_resource(state, use.resources.at(index), read_file(path, max_linked_bytes));
            });
        }};
}

// A text counts only once it is entered, since half a formula is an error.
void draw_resource(ViewerState& state, VariationUse& use, std::size_t variation, std::size_t index) {
    const std::string name = use.info->resources[index].name;
    const std::string_view bytes = use.resources[index].bytes();
    constexpr std::size_t longest_text = 2000;
    const bool is_text = bytes.size() < longest_text &&
                         bytes.find_first_of({"\0\n", 2}) == std::string_view::npos &&
                         displayable(bytes) == bytes;
    std::string shown = is_text ? std::string(bytes) : fmt::format("{} bytes", bytes.size());
    const bool takes_file = !name.ends_with("filename");
    const std::string id = row(name);
    if (takes_file) ImGui::SetNextItemWidth(-em(3.4F));
    ImGui::InputText(id.c_str(), &shown,
                     ImGuiInputTextFlags_AutoSelectAll | (is_text ? 0 : ImGuiInputTextFlags_ReadOnly));
    // ImGui gives the text back only while it is being edited.
    static std::string typed;
    if (ImGui::IsItemEdited()) typed = shown;
    if (ImGui::IsItemDeactivatedAfterEdit() && !is_pressed(ImGuiKey_Escape))
        set_resource(state, use.resources[index], typed);
    finish_control(false, fmt::format("{}_{}", use.info->spelling, name),
                   takes_file ? "A text, which counts once you press Enter"
                              : "The name of a file in or below the flame's folder");
    if (!takes_file) return;
    ImGui::SameLine();
    ImGui::PushID(name.c_str());
    if (button("File...", "Put a file's content here", true, share_of_row(1)))
        ask_for_resource(state, variation, index);
    ImGui::PopID();
}

// Returns whether the variation is to change places with the one before it.
bool draw_options(VariationUse& use, bool can_move_up) {
    ImGui::SetNextWindowSize({em(18), 0});
    if (!ImGui::BeginPopup("options")) return false;
    note(std::string(use.info->description));
    static constexpr auto stages = names_of(Stage{});
    if (use.info->stage == Stage::regular)
        choice("Stage", use.stage, stages,
               "Pre steps move the point in turn, regular ones are summed, and post steps move the sum");
    const bool moves_up =
        button("Move earlier", "Pre and post steps act in their order", can_move_up, share_of_row(1));
    if (moves_up) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return moves_up;
}

void draw_parameters(VariationUse& use, const std::string& path) {
    for (std::size_t i = 0; i < use.parameters.size(); ++i) {
        const ParameterSpec spec = variation_parameter_spec(*use.info, i);
        const std::string& full_name = use.info->parameters[i].name;
        finish_control(bare_parameter(row(std::string(spec.control.label)), use.parameters[i], spec,
                                      fmt::format("{}.{}", path, spec.control.label)),
                       full_name,
                       fmt::format("{}: usually from {:.3g} to {:.3g}", full_name, spec.control.usual.low,
                                   spec.control.usual.high));
    }
}

}  // namespace

void draw_variation_panel(ViewerState& state, Xform& xform) {
    std::vector<VariationUse>& uses = xform.variations;
    for (std::size_t i = 0; i < uses.size(); ++i) {
        const std::string name = name_in_path(uses[i]);
        const std::string path = variation_paths(xform)[i];
        ImGui::PushID(static_cast<int>(i));
        const std::string id = row(name);
        const float side = ImGui::GetFrameHeight();
        ImGui::SetNextItemWidth(-2 * (side + ImGui::GetStyle().ItemSpacing.x));
        finish_control(bare_parameter(id, uses[i].weight, variation_weight_spec(), path), "weight of " + name,
                       fmt::format("The weight of {}. {}", name, uses[i].info->description));
        ImGui::SameLine();
        if (button("…", "Its stage and its order", true, side)) ImGui::OpenPopup("options");
        mark("options of " + name);
        const bool moves_up = draw_options(uses[i], i > 0 && !xform.is_flam3s());
        ImGui::SameLine();
        const bool is_removed = button("×", "Remove " + name, true, side);
        mark("remove " + name);
        ImGui::Indent(em(0.8F));
        draw_parameters(uses[i], path);
        for (std::size_t n = 0; n < uses[i].resources.size(); ++n) draw_resource(state, uses[i], i, n);
        ImGui::Unindent(em(0.8F));
        ImGui::PopID();
        if (moves_up) std::swap(uses[i], uses[i - 1]);
        if (is_removed) uses.erase(uses.begin() + static_cast<std::ptrdiff_t>(i));
    }
    action_button(state, "Add variation...", "Add variation...", share_of_row(1));
}

}  // namespace flambeau::viewer
