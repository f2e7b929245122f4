#include "app/viewer/panels/handles.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/viewer/widgets.h"

namespace flambeau::viewer {
namespace {

constexpr std::array corners{Corner::origin, Corner::x, Corner::y};

Affine& affine_of(const ViewerState& state, Genome& genome, std::size_t number) {
    Xform& xform = xform_at(genome, number);
    return state.edits_post ? xform.post : xform.affine;
}

// A corner that is out of view is drawn at the edge.
ImVec2 pinned(ImVec2 point, const Area& area) {
    const ImVec2 inset(std::min(em(0.7F), area.size.x / 2), std::min(em(0.7F), area.size.y / 2));
    const ImVec2 low = area.corner + inset;
    const ImVec2 high = area.end() - inset;
    return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
}

// Symmetry's xforms have no triangles, which would only pile up on one another.
bool has_triangle(const ViewerState& state, const Genome& genome, std::size_t number) {
    return number == state.xform || number >= genome.xforms.size() || genome.xforms[number].animate != 0 ||
           genome.xforms[number].color_speed != 0;
}

struct Handle {
    std::size_t xform;
    Corner corner;
};

// The selected xform's handles win over any others.
std::optional<Handle> handle_under_mouse(const ViewerState& state, Genome& genome) {
    const ViewMap map(genome.camera, state.picture_area);
    std::optional<Handle> best;
    float nearest = em(0.7F);
    for (std::size_t n = 0; n < xform_count(genome); ++n) {
        const std::size_t number = (state.xform + n) % xform_count(genome);
        if (n == 1 && best) break;
        for (const Corner corner : corners) {
            const ImVec2 at = map.to_window(corner_of(affine_of(state, genome, number), corner));
            const ImVec2 gap = (n == 0 ? pinned(at, state.picture_area) : at) - ImGui::GetMousePos();
            if (const float distance = std::hypot(gap.x, gap.y);
                distance < nearest && has_triangle(state, genome, number)) {
                nearest = distance;
                best = {number, corner};
            }
        }
    }
    return best;
}

void draw_triangle(const ViewerState& state, Genome& genome, std::size_t number,
                   std::optional<Handle> highlighted) {
    const ViewMap map(genome.camera, state.picture_area);
    const bool is_selected = number == state.xform;
    const ImU32 tint = xform_color(number, is_selected ? 1 : 0.55F);
    constexpr ImU32 shadow = IM_COL32(0, 0, 0, 150);
    ImDrawList* const list = ImGui::GetWindowDrawList();
    std::array<ImVec2, 3> at{};
    std::ranges::transform(corners, at.begin(), [&](Corner corner) {
        return map.to_window(corner_of(affine_of(state, genome, number), corner));
    });
    for (std::size_t i = 0; i < 3; ++i) {
        if (is_selected) list->AddLine(at[i], at[(i + 1) % 3], shadow, em(0.22F));
        list->AddLine(at[i], at[(i + 1) % 3], tint, is_selected && i != 1 ? em(0.11F) : 1);
    }
    for (std::size_t i = 0; i < 3; ++i) {
        const ImVec2 place = is_selected ? pinned(at[i], state.picture_area) : at[i];
        const bool is_highlighted =
            highlighted && highlighted->xform == number && highlighted->corner == corners[i];
        const float radius = is_selected || is_highlighted ? em(0.55F) : em(0.2F);
        list->AddCircleFilled(place, radius + 1, shadow);
        list->AddCircleFilled(place, radius, is_highlighted ? IM_COL32_WHITE : tint);
        if (!is_selected) continue;
        const std::string letter(1, "OXY"[i]);
        list->AddText(place - 0.5F * ImGui::CalcTextSize(letter.c_str()), IM_COL32_BLACK, letter.c_str());
        landmarks()["handle " + letter] = {place - ImVec2(radius, radius), {2 * radius, 2 * radius}};
    }
}

}  // namespace

ViewMap::ViewMap(const Camera& camera, const Area& area) {
    const double fit = std::min(static_cast<double>(area.size.x) / camera.size[0],
                                static_cast<double>(area.size.y) / camera.size[1]);
    to_window_ =
        composed({fit, 0, 0, fit, static_cast<double>(area.middle().x), static_cast<double>(area.middle().y)},
                 camera.to_pixels());
    from_window_ = inverse(to_window_);
}

ImVec2 ViewMap::to_window(Point point) const {
    const Point at = to_window_(point);
    const auto narrowed = [](double value) { return static_cast<float>(std::clamp(value, -1e6, 1e6)); };
    return {narrowed(at.x), narrowed(at.y)};
}

bool Handles::grab(ViewerState& state, Genome& genome) {
    const std::optional<Handle> handle = handle_under_mouse(state, genome);
    if (!handle) return false;
    state.xform = handle->xform;
    corner_ = handle->corner;
    grab_offset_ = corner_of(affine_of(state, genome, state.xform), corner_) -
                   ViewMap(genome.camera, state.picture_area).to_flame(ImGui::GetMousePos());
    return true;
}

void Handles::drag(const ViewerState& state, Genome& genome) const {
    const Point to = ViewMap(genome.camera, state.picture_area).to_flame(ImGui::GetMousePos()) + grab_offset_;
    move_corner(affine_of(state, genome, state.xform), corner_, to, ImGui::GetIO().KeyShift);
}

void Handles::draw(const ViewerState& state, Genome& genome, bool is_dragging) const {
    std::optional<Handle> highlighted =
        is_dragging ? std::optional(Handle{state.xform, corner_}) : std::nullopt;
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) highlighted = handle_under_mouse(state, genome);
    for (std::size_t n = 1; n <= xform_count(genome); ++n) {
        const std::size_t number = (state.xform + n) % xform_count(genome);
        if (has_triangle(state, genome, number)) draw_triangle(state, genome, number, highlighted);
    }
    if (!highlighted) return;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    tip(fmt::format("Xform {}: {}", highlighted->xform + 1,
                    highlighted->corner == Corner::origin
                        ? "drag to move it"
                        : "drag this axis, or with Shift turn and scale both"));
}

}  // namespace flambeau::viewer
