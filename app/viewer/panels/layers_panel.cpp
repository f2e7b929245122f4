#include <fmt/format.h>

#include "app/viewer/model/layer_edits.h"
#include "app/viewer/panels/panels.h"
#include "app/viewer/parameter_controls.h"
#include "genome/parameter_path.h"

namespace flambeau::viewer {
namespace {

void draw_layer_row(ViewerState& state, const LayerSettings& settings, const Palette& palette,
                    std::size_t index, bool is_current) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    if (ImGui::Selectable(fmt::format("##{}", index).c_str(), is_current))
        state.later([&state, index] { state.layer = index; });
    mark(fmt::format("layer {}", index));
    draw_name(at, 0.6F * width, fmt::format("{}  {}", index + 1, settings.name),
              ImGui::GetColorU32(settings.is_visible ? ImGuiCol_Text : ImGuiCol_TextDisabled));
    draw_palette({at + ImVec2(0.62F * width, 0), {0.38F * width, em()}}, palette);
}

void draw_layer_buttons(ViewerState& state, std::size_t layer, std::size_t count) {
    const auto change = [&state](const std::function<void(Genome&)>& edit, std::size_t then_selected) {
        state.later([&state, edit, then_selected] {
            Genome genome = state.document.genome();
            edit(genome);
            // The curves move with their layers, so nothing is carried over to them.
            state.document.edit(std::move(genome));
            state.layer = then_selected;
        });
    };
    float width = share_of_row(3);
    if (button("Add", "A layer of one xform, which the Xforms, Xaos and Colour tabs then edit", true, width))
        change([layer](Genome& genome) { add_layer(genome, layer); }, layer + 1);
    ImGui::SameLine();
    if (button("Duplicate", "A copy of this layer", true, width))
        change([layer](Genome& genome) { duplicate_layer(genome, layer); }, layer + 1);
    ImGui::SameLine();
    if (button("Delete", "Delete this layer", count > 1, width))
        change([layer](Genome& genome) { delete_layer(genome, layer); }, std::max<std::size_t>(layer, 1) - 1);
    width = share_of_row(2);
    if (button("Up", "Programs without layers draw only the first", layer > 0, width))
        change([layer](Genome& genome) { swap_layers(genome, layer, layer - 1); }, layer - 1);
    ImGui::SameLine();
    if (button("Down", "Programs without layers draw only the first", layer + 1 < count, width))
        change([layer](Genome& genome) { swap_layers(genome, layer, layer + 1); }, layer + 1);
}

}  // namespace

void draw_layers_panel(ViewerState& state, Genome& genome) {
    const std::size_t count = count_layers(genome);
    const std::size_t current = std::min(state.layer, count - 1);
    ImGui::BeginChild("list", {0, em(10)}, true);
    for_each_layer(genome, [&](const auto& layer, std::size_t index) {
        draw_layer_row(state, settings_of(layer), layer.palette, index, index == current);
    });
    ImGui::EndChild();
    draw_layer_buttons(state, current, count);
    ImGui::Spacing();
    ImGui::PushID(static_cast<int>(current));
    const LayerInFront in_front(genome, current);
    text_field("Name", genome.layer.name, "The layer's name");
    const KeyOwner owner(layer_prefix(current));
    section_controls(genome.layer, genome);
    ImGui::PopID();
}

}  // namespace flambeau::viewer
