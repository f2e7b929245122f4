#include <fmt/format.h>

#include "app/viewer/model/edits.h"
#include "app/viewer/panels/panels.h"
#include "app/viewer/parameter_controls.h"
#include "genome/parameter_path.h"

namespace flambeau::viewer {
namespace {

void draw_cell(Genome& genome, std::size_t from, std::size_t to, float width) {
    double factor = genome.xforms[from].xaos_to(to);
    const ImU32 tint = ImGui::GetColorU32(factor == 1 ? ImGuiCol_FrameBg : ImGuiCol_Header);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, factor == 0 ? IM_COL32_BLACK : tint);
    ImGui::SetNextItemWidth(width);
    if (bare_parameter(fmt::format("##{} {}", from, to), factor, xaos_spec(),
                       fmt::format("xforms.{}.chaos.{}", from, to)))
        set_xaos(genome, from, to, factor);
    ImGui::PopStyleColor();
    // A cell that is cut off at the edge is reached by scrolling.
    if (ImGui::GetItemRectMax().x < ImGui::GetWindowPos().x + ImGui::GetWindowWidth())
        mark(fmt::format("xaos {} {}", from, to));
    tip(fmt::format("From xform {} to xform {}", from + 1, to + 1));
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) set_xaos(genome, from, to, factor == 0 ? 1 : 0);
}

}  // namespace

void draw_xaos_panel(ViewerState& state, Genome& genome) {
    const KeyOwner owner(state.edited_layer() == 0 ? "" : layer_prefix(state.edited_layer()));
    note(
        "Each cell scales the chance of going from its row's xform to its column's. Drag, click to type, or "
        "right-click for 0 and 1.");
    if (button("Clear", "Make every cell 1", genome.has_xaos())) {
        for (Xform& xform : genome.xforms) xform.xaos.clear();
    }
    // An ImGui table holds too few columns.
    ImGui::BeginChild("grid", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
    const std::size_t count = genome.xforms.size();
    const ImVec2 cell(em(3.6F), ImGui::GetFrameHeight() + 2);
    const ImVec2 head(count < 100 ? em(1.8F) : em(2.8F), cell.y);
    const ImVec2 scroll(ImGui::GetScrollX(), ImGui::GetScrollY());
    const ImVec2 window = ImGui::GetWindowPos();
    const auto place = [&](std::size_t from, std::size_t to) {
        return head + ImVec2(cell.x * static_cast<float>(to), cell.y * static_cast<float>(from));
    };
    const auto first_row = static_cast<std::size_t>(scroll.y / cell.y);
    const auto first_column = static_cast<std::size_t>(scroll.x / cell.x);
    const std::size_t end_row =
        std::min(count, first_row + 2 + static_cast<std::size_t>(ImGui::GetWindowHeight() / cell.y));
    const std::size_t end_column =
        std::min(count, first_column + 2 + static_cast<std::size_t>(ImGui::GetWindowWidth() / cell.x));
    for (std::size_t to = first_column; to < end_column; ++to)
        draw_label(window + ImVec2(place(0, to).x - scroll.x + em(1.8F), 0), cell.x, std::to_string(to + 1),
                   xform_color(to));
    for (std::size_t from = first_row; from < end_row; ++from)
        draw_label(window + ImVec2(0, place(from, 0).y - scroll.y + em(0.2F)), head.x,
                   std::to_string(from + 1), xform_color(from));
    ImGui::PushClipRect(window + head, window + ImGui::GetWindowSize(), true);
    for (std::size_t from = first_row; from < end_row; ++from) {
        for (std::size_t to = first_column; to < end_column; ++to) {
            ImGui::SetCursorPos(place(from, to));
            draw_cell(genome, from, to, cell.x - 2);
        }
    }
    ImGui::PopClipRect();
    ImGui::SetCursorPos(place(count, count));
    ImGui::Dummy({0, 0});
    ImGui::EndChild();
}

}  // namespace flambeau::viewer
