// The buttons that turn, scale, move and flip the selected triangles by typed amounts.
#include "app/viewer/actions.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

struct Tool {
    const char* label;
    const char* name;  // It is the tooltip too.
    Affine change;
};

// The amount, if there is one, takes the first of the line's places.
void draw_tool_line(ViewerState& state, const char* label, double* amount, const NumberStyle& style,
                    std::initializer_list<Tool> tools) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    draw_label(at + ImVec2(0, ImGui::GetStyle().FramePadding.y), em(3.9F), label,
               ImGui::GetColorU32(ImGuiCol_Text, 0.8F));
    ImGui::SetCursorScreenPos(at + ImVec2(em(4), 0));
    ImGui::PushID(label);
    if (amount != nullptr) {
        ImGui::SetNextItemWidth(em(3.4F));
        finish_control(bare_number("##amount", *amount, style), label, "The amount of each step");
        ImGui::SameLine();
    }
    const float width = share_of_row(static_cast<int>(tools.size()));
    for (const Tool& tool : tools) {
        if (&tool != tools.begin()) ImGui::SameLine();
        if (button(tool.label, tool.name, true, width)) {
            state.edit_triangles([change = tool.change, pivot = state.pivot](const Affine& triangle) {
                return transformed(triangle, change, pivot);
            });
        }
        mark(tool.name);
    }
    ImGui::PopID();
}

void draw_pivot(Pivot& pivot) {
    static constexpr auto kinds = std::to_array<std::string_view>({"Its corner O", "Its middle", "A point"});
    choice("Pivot", pivot.kind, kinds, "What stays in place when a triangle is turned, scaled or flipped");
    if (pivot.kind != Pivot::Kind::point) return;
    row("Point");
    const float width = share_of_row(2);
    ImGui::SetNextItemWidth(width);
    finish_control(bare_number("##x", pivot.point.x, {}), "Pivot x", "The pivot's x");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(width);
    finish_control(bare_number("##y", pivot.point.y, {}), "Pivot y", "The pivot's y");
}

}  // namespace

void draw_triangle_tools(ViewerState& state) {
    Settings& settings = state.settings;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(em(0.2F), ImGui::GetStyle().ItemSpacing.y));
    draw_tool_line(state, "Turn, °", &settings.turn_step, {0.2, {-360, 360}, 1},
                   {{"Left", "Turn left", turn_by(settings.turn_step)},
                    {"Right", "Turn right", turn_by(-settings.turn_step)}});
    const double factor = settings.scale_step / 100;
    draw_tool_line(state, "Scale, %", &settings.scale_step, {0.3, {1e-3, 1e6}, 0},
                   {{"Smaller", "Scale down", {1 / factor, 0, 0, 1 / factor}},
                    {"Larger", "Scale up", {factor, 0, 0, factor}}});
    const double step = settings.move_step;
    draw_tool_line(state, "Move", &settings.move_step, {0.002},
                   {{"←", "Move left", {.ox = -step}},
                    {"→", "Move right", {.ox = step}},
                    {"↑", "Move upwards", {.oy = step}},
                    {"↓", "Move downwards", {.oy = -step}}});
    draw_tool_line(state, "Flip", nullptr, {},
                   {{"Horizontal", "Flip from left to right", {.xx = -1}},
                    {"Vertical", "Flip from top to bottom", {.yy = -1}}});
    draw_pivot(state.pivot);
    number("Grid", settings.grid, {0.002, {1e-6, 1e6}},
           "The distance between the places that a corner snaps to");
    const float width = share_of_row(2);
    settings.snaps ^= toggle_button(
        "Snap", settings.snaps,
        "Drags keep to the grid, and turns to their step" + key_hint("Snap to the grid"), width);
    ImGui::SameLine();
    if (button("Show all", "Bring every triangle into view, as a double click on the grid does", true, width))
        state.fits_triangles = true;
    draw_notation_choice(state);
    ImGui::PopStyleVar();
}

}  // namespace flambeau::viewer
