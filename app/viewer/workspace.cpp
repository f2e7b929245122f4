#include "app/viewer/workspace.h"

#include <algorithm>
#include <cmath>

#include "app/viewer/model/edits.h"
#include "genome/layers.h"

namespace flambeau::viewer {

void Workspace::draw_inspector(ViewerState& state, Genome& genome, const Area& area) {
    static constexpr std::array<std::pair<const char*, const char*>, 5> names{
        {{"Xforms", "The flame's functions, their variations and its symmetry"},
         {"Colour", "The palette and the tone"},
         {"Picture", "The camera, the size and the filters"},
         {"Xaos", "Which xform may follow which"},
         {"Mutate", "Variants of this flame to choose from"}}};
    int& tab = state.settings.inspector_tab;
    tab = std::clamp<int>(tab, 0, names.size() - 1);
    begin_pane("inspector", area);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.15F), em(0.4F)));
    const float width = share_of_row(names.size());
    for (int i = 0; i < std::ssize(names); ++i) {
        if (i > 0) ImGui::SameLine();
        if (toggle_button(names[i].first, i == tab, names[i].second, width)) tab = i;
        mark(std::string(names[i].first) + " tab");
    }
    ImGui::PopStyleVar();
    const bool is_for_layer = state.tab() != Tab::picture && state.tab() != Tab::mutate;
    const LayerInFront in_front(genome, is_for_layer ? state.edited_layer() : 0);
    if (is_for_layer) draw_layer_bar(state, genome);
    ImGui::BeginChild(names[tab].first);
    tabs_[tab](state, genome);
    ImGui::EndChild();
    ImGui::End();
}

void Workspace::draw(ViewerState& state) {
    landmarks().clear();
    Genome genome = state.document.genome();
    {
        const LayerInFront in_front(genome, state.edited_layer());
        state.xform = std::min(state.xform, xform_count(genome) - 1);
    }
    const auto pane = [&](const char* name, const Area& area, const Panel& panel, ImGuiWindowFlags flags) {
        begin_pane(name, area, flags);
        panel(state, genome);
        ImGui::End();
    };
    constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    Area rest{{0, 0}, ImGui::GetIO().DisplaySize};
    if (!state.hides_panels) {
        draw_menu_bar(state);
        const float top = ImGui::GetFrameHeight();
        const float bar = std::round(ImGui::GetFrameHeight() + em(0.5F));
        rest = {{0, top}, rest.size - ImVec2(0, top + bar)};
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(em(0.6F), em(0.25F)));
        ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetColorU32(ImGuiCol_MenuBarBg));
        pane("status", {{0, rest.end().y}, {rest.size.x, bar}}, status_, fixed);
        ImGui::PopStyleColor();
        ImGui::PopStyleVar();
        if (const float width = std::round(em(21.5F));
            state.settings.shows_inspector && rest.size.x > 1.3F * width) {
            rest.size.x -= width;
            draw_inspector(state, genome, {{rest.end().x, top}, {width, rest.size.y}});
        }
        if (const float width = std::round(em(10.5F));
            state.settings.shows_library && rest.size.x > 3 * width) {
            pane("library", {rest.corner, {width, rest.size.y}}, library_, 0);
            rest = {rest.corner + ImVec2(width, 0), rest.size - ImVec2(width, 0)};
        }
        rest.size.y -= bar;
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(em(0.6F), em(0.25F)));
        pane("transport", {{rest.corner.x, rest.end().y}, {rest.size.x, bar}}, draw_transport_bar, fixed);
        ImGui::PopStyleVar();
    }
    rest.size = {std::max(rest.size.x, 1.0F), std::max(rest.size.y, 1.0F)};
    const std::optional<std::array<int, 2>>& size = state.options.draw.changes.size;
    state.picture_area =
        size ? rest.fitting(static_cast<float>((*size)[0]), static_cast<float>((*size)[1])) : rest;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
    begin_pane("viewport", rest, fixed | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
    {
        const LayerInFront in_front(genome, state.edited_layer());
        viewport_(state, genome);
    }
    ImGui::End();
    draw_messages(state, rest);
    // There is room for one dialog, and the others come back after it.
    if (!state.asks_to_quit) {
        export_(state, genome);
        files_(state, genome);
        draw_shortcuts_dialog(state);
    }
    draw_quit_dialog(state);
    state.attempt([&] { state.commit(std::move(genome)); });
}

}  // namespace flambeau::viewer
