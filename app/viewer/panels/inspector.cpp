// The tabs on the right of the window.
#include <fmt/format.h>

#include <algorithm>

#include "app/viewer/model/layer_edits.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

void draw_layer_choice(ViewerState& state) {
    const std::vector<std::size_t> layers = editable_layers(state.document.genome());
    std::vector<std::string> labels(layers.size());
    std::ranges::transform(layers, labels.begin(),
                           [](std::size_t index) { return fmt::format("Layer {}", index + 1); });
    const std::vector<std::string_view> names(labels.begin(), labels.end());
    auto place = static_cast<std::size_t>(std::ranges::find(layers, state.edited_layer()) - layers.begin());
    // The other panels have yet to draw the layer that is in front.
    if (choice("Layer", place, names, "The layer whose xforms and palette are edited"))
        state.later([&state, chosen = layers[place]] { state.layer = chosen; });
}

class Inspector {
public:
    void draw(ViewerState& state, Genome& genome) {
        if (std::ranges::count(pages_, state.tab(), &Page::tab) == 0) state.show_tab(Tab::xforms);
        constexpr int in_row = 5;
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.15F), em(0.15F)));
        const float width = share_of_row(in_row);
        for (std::size_t i = 0; i < pages_.size(); ++i) {
            const Page& page = pages_[i];
            if (i % in_row != 0) ImGui::SameLine();
            if (toggle_button(page.name, page.tab == state.tab(), page.help, width)) state.show_tab(page.tab);
            mark(std::string(page.name) + " tab");
        }
        ImGui::PopStyleVar();
        ImGui::Spacing();
        const Page& page = *std::ranges::find(pages_, state.tab(), &Page::tab);
        const LayerInFront in_front(genome, page.is_for_layer ? state.edited_layer() : 0);
        ImGui::BeginChild(page.name);
        if (page.is_for_layer && !genome.more_layers.empty()) draw_layer_choice(state);
        page.panel(state, genome);
        ImGui::EndChild();
        mark("inspector");
    }

private:
    struct Page {
        Tab tab;
        const char *name, *help;
        Panel panel;
        bool is_for_layer = false;
    };

    std::array<Page, 10> pages_{
        {{Tab::xforms, "Xforms", "The flame's functions, their variations and its symmetry",
          make_xform_panel(), true},
         {Tab::xaos, "Xaos", "Which xform may follow which", draw_xaos_panel, true},
         {Tab::color, "Colour", "The palette", make_color_panel(), true},
         {Tab::tone, "Tone", "The brightness, the curves and the background", make_tone_panel()},
         {Tab::layers, "Layers", "Several flames in one picture", draw_layers_panel},
         {Tab::picture, "Picture", "The camera, the size and the filters", draw_picture_panel},
         {Tab::depth, "3D", "The 3D camera, depth of field and solid rendering", make_depth_panel()},
         {Tab::random, "Random", "New flames of a style to choose from", make_random_panel()},
         {Tab::mutate, "Mutate", "Variants of this flame, or crosses of two", make_mutation_panel()},
         {Tab::queue, "Queue", "The pictures and animations that are being exported", draw_queue_panel}}};
};

}  // namespace

Panel make_inspector() {
    return panel_of<Inspector>();
}

}  // namespace flambeau::viewer
