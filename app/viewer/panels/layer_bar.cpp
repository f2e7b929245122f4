#include <fmt/format.h>

#include <algorithm>

#include "app/viewer/model/edits.h"
#include "app/viewer/panels/panels.h"
#include "base/encoding.h"
#include "genome/layer_fields.h"

namespace flambeau::viewer {
namespace {

void draw_layer_choice(ViewerState& state) {
    const std::vector<std::size_t> layers = editable_layers(state.document.genome());
    std::vector<std::string> labels(layers.size());
    std::ranges::transform(layers, labels.begin(),
                           [](std::size_t index) { return std::to_string(index + 1); });
    const std::vector<std::string_view> names(labels.begin(), labels.end());
    auto place = static_cast<std::size_t>(std::ranges::find(layers, state.edited_layer()) - layers.begin());
    // The other panels have yet to draw the layer that is in front.
    if (choice("Layer", place, names, "The layer whose xforms and palette are edited"))
        state.later([&state, chosen = layers[place]] { state.layer = chosen; });
}

}  // namespace

void draw_layer_bar(ViewerState& state, Genome& genome) {
    const LayerSettings& layer = genome.layer;
    if (genome.more_layers.empty() && layer.weight == 1 && layer.density == 1) return;
    ImGui::PushID("layer");
    draw_layer_choice(state);
    if (!layer.name.empty()) note(displayable(layer.name));
    for (const Field<LayerSettings>& field : layer_fields()) {
        const Control& control = field.spec.control;
        const std::string id = row(fmt::format("Layer {}", field.name));
        double value = field.get(layer, 0);
        if (bool is_on = value != 0; control.widget == Widget::checkbox) {
            ImGui::Checkbox(id.c_str(), &is_on);
            value = is_on ? 1 : 0;
        } else {
            bare_parameter(id, value, field.spec);
        }
        tip(std::string(control.help));
        field.set(genome.layer, 0, value);
    }
    ImGui::Separator();
    ImGui::PopID();
}

}  // namespace flambeau::viewer
