#include "app/viewer/workspace.h"

#include <algorithm>
#include <cmath>

#include "app/viewer/commands/timeline_commands.h"
#include "app/viewer/key_buttons.h"
#include "app/viewer/model/edits.h"
#include "genome/curve_edits.h"
#include "genome/curve_owners.h"

namespace flambeau::viewer {
namespace {

enum class Side : u8 { left, right, bottom };

// Returns a strip of the area, which is left with the rest.
Area take_strip(Area& rest, Side side, float length) {
    Area strip = rest;
    float ImVec2::* const axis = side == Side::bottom ? &ImVec2::y : &ImVec2::x;
    strip.size.*axis = std::round(length);
    rest.size.*axis -= strip.size.*axis;
    if (side == Side::left) {
        rest.corner.x += strip.size.x;
    } else {
        strip.corner.*axis += rest.size.*axis;
    }
    return strip;
}

struct Lengths {
    float least, most;
};

// Returns a pane of `length` times `unit`, and draws the splitter that changes that length.
Area take_pane(Area& rest, Side side, const char* splitter_name, double& length, float unit, Lengths limits) {
    const auto held = [&](float points) {
        return std::clamp(points, limits.least, std::max(limits.least, limits.most));
    };
    const Area pane = take_strip(rest, side, held(static_cast<float>(length) * unit));
    const Area bar = take_strip(rest, side, em(0.3F));
    if (splitter(splitter_name, bar)) {
        const ImVec2 shift = ImGui::GetMousePos() - bar.middle();
        const std::array wanted{pane.size.x + shift.x, pane.size.x - shift.x, pane.size.y - shift.y};
        length = static_cast<double>(held(wanted.at(static_cast<std::size_t>(side))) / unit);
    }
    return pane;
}

void take_focus_on_click(ViewerState& state, Focus focus) {
    const bool is_clicked =
        ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    if (is_clicked && ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows |
                                             ImGuiHoveredFlags_AllowWhenBlockedByActiveItem))
        state.focus = focus;
}

void draw_bar(const char* name, Area& rest, const std::function<void()>& draw) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(em(0.6F), em(0.25F)));
    begin_pane(name, take_strip(rest, Side::bottom, ImGui::GetFrameHeight() + em(0.5F)), no_scrolling);
    ImGui::PopStyleVar();
    draw();
    ImGui::End();
}

void prepare_key_buttons(const ViewerState& state) {
    KeyButtons& buttons = key_buttons() = {};
    const double frame = state.curve_frame();
    for_each_owner(state.document.genome(), [&](const MotionCurves& curves, const auto& whole) {
        for (const MotionCurve& curve : curves)
            buttons.has_key.emplace(whole(curve.path), key_at(curve, frame).has_value());
    });
}

}  // namespace

void Workspace::draw_triangle_editor(ViewerState& state, Genome& genome, Area& rest) {
    const LayerInFront in_front(genome, state.edited_layer());
    Area area = take_pane(rest, Side::bottom, "triangles splitter", state.settings.triangle_share,
                          rest.size.y, {em(6), rest.size.y - em(6)});
    begin_pane("triangle tools", take_strip(area, Side::right, std::min(em(18), 0.7F * area.size.x)));
    draw_triangle_tools(state);
    take_focus_on_click(state, Focus::xforms);
    ImGui::End();
    begin_bare_pane("triangles", area, ImGuiWindowFlags_NoBackground);
    triangles_(state, genome);
    take_focus_on_click(state, Focus::xforms);
    ImGui::End();
}

Area Workspace::draw_panels(ViewerState& state, Genome& genome) {
    Settings& settings = state.settings;
    draw_menu_bar(state);
    const ImVec2 top(0, ImGui::GetFrameHeight());
    Area rest{top, ImGui::GetIO().DisplaySize - top};
    ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetColorU32(ImGuiCol_MenuBarBg));
    draw_bar("status", rest, [&] { status_(state, genome); });
    ImGui::PopStyleColor();
    const bool has_inspector = settings.shows_inspector && rest.size.x > em(28);
    if (has_inspector) {
        begin_pane("inspector", take_pane(rest, Side::right, "inspector splitter", settings.inspector_width,
                                          em(), {em(21), rest.size.x - em(12)}));
        inspector_(state, genome);
        take_focus_on_click(state, Focus::xforms);
        ImGui::End();
    }
    draw_bar("transport", rest, [&] { draw_transport_bar(state, genome); });
    if (settings.shows_timeline && rest.size.y > em(14)) {
        begin_pane("timeline",
                   take_pane(rest, Side::bottom, "timeline splitter", settings.timeline_height, em(),
                             {em(7), rest.size.y - em(6)}),
                   no_scrolling);
        timeline_(state, genome);
        ImGui::End();
    }
    if (settings.shows_library && rest.size.x > em(31)) {
        begin_pane("library",
                   take_pane(rest, Side::left, "library splitter", settings.library_width, em(),
                             {em(8), rest.size.x - em(20)}),
                   ImGuiWindowFlags_AlwaysVerticalScrollbar);
        library_(state, genome);
        take_focus_on_click(state, Focus::library);
        ImGui::End();
    } else {
        state.focus = Focus::xforms;
    }
    if (has_inspector && state.tab() == Tab::xforms && settings.shows_triangle_editor && rest.size.y > em(14))
        draw_triangle_editor(state, genome, rest);
    return rest;
}

void Workspace::draw(ViewerState& state) {
    landmarks() = {};
    Genome genome = state.edited_flame();
    prepare_key_buttons(state);
    const std::pair<const Entry*, std::size_t> edited(state.document.current().entry.get(),
                                                      state.edited_layer());
    if (std::exchange(edited_, edited) != edited) state.xforms.choose(0);
    {
        const LayerInFront in_front(genome, edited.second);
        state.xforms.limit_to(xform_count(genome));
    }
    if (state.hides_panels) state.focus = Focus::xforms;
    Area rest = state.hides_panels ? Area{{0, 0}, ImGui::GetIO().DisplaySize} : draw_panels(state, genome);
    rest.size = {std::max(rest.size.x, 1.0F), std::max(rest.size.y, 1.0F)};
    const std::optional<std::array<int, 2>>& size = state.options.draw.changes.size;
    state.picture_area =
        size ? rest.fitting(static_cast<float>((*size)[0]), static_cast<float>((*size)[1])) : rest;
    begin_bare_pane("viewport", rest, ImGuiWindowFlags_NoBackground);
    {
        const LayerInFront in_front(genome, edited.second);
        viewport_(state, genome);
    }
    take_focus_on_click(state, Focus::xforms);
    ImGui::End();
    draw_messages(state, rest);
    // There is room for one dialog, and the others come back after it.
    if (!state.asks_to_quit) {
        for (const Panel& dialog : dialogs_) dialog(state, genome);
        draw_shortcuts_dialog(state);
    }
    draw_quit_dialog(state);
    if (const std::vector<std::string>& paths = key_buttons().pressed; !paths.empty())
        state.later([&state, paths] { commands::toggle_keys(state, paths); });
    state.thumbnailer.order(std::exchange(state.thumbnail_orders, {}));
    state.attempt([&] { state.commit(std::move(genome)); });
}

}  // namespace flambeau::viewer
