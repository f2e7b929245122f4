#include "app/viewer/panels/handles.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/viewer/model/edits.h"
#include "app/viewer/widgets.h"

namespace flambeau::viewer {
namespace {

using CornerPlaces = std::array<ImVec2, 3>;

float length_of(ImVec2 v) {
    return std::hypot(v.x, v.y);
}

CornerPlaces places_of(const Affine& triangle, const ViewMap& map) {
    CornerPlaces at{};
    std::ranges::transform(all_corners, at.begin(),
                           [&](Corner corner) { return map.to_window(corner_of(triangle, corner)); });
    return at;
}

// A corner that is out of view has its handle at the edge, beside those that are there already.
CornerPlaces pinned(CornerPlaces at, const Area& area) {
    const ImVec2 inset(std::min(em(0.7F), area.size.x / 2), std::min(em(0.7F), area.size.y / 2));
    const ImVec2 low = area.corner + inset;
    const ImVec2 high = area.end() - inset;
    std::vector<ImVec2> taken;
    std::ranges::copy_if(at, std::back_inserter(taken), [&](ImVec2 place) { return area.contains(place); });
    for (ImVec2& place : at) {
        if (area.contains(place)) continue;
        place = {std::clamp(place.x, low.x, high.x), std::clamp(place.y, low.y, high.y)};
        const ImVec2 inward = area.middle() - place;
        const bool is_at_side = place.x == low.x || place.x == high.x;
        const ImVec2 step = is_at_side ? ImVec2(0, std::copysign(em(0.1F), inward.y))
                                       : ImVec2(std::copysign(em(0.1F), inward.x), 0);
        while (std::ranges::any_of(taken, [&](ImVec2 other) { return length_of(other - place) < em(1.3F); }))
            place = place + step;
        taken.push_back(place);
    }
    return at;
}

float distance_to_side(ImVec2 point, ImVec2 from, ImVec2 to) {
    const ImVec2 side = to - from;
    const ImVec2 arm = point - from;
    const float along =
        (arm.x * side.x + arm.y * side.y) / std::max(side.x * side.x + side.y * side.y, 1e-6F);
    return length_of(arm - std::clamp(along, 0.0F, 1.0F) * side);
}

struct Handle {
    std::size_t xform;
    Grip grip;
};

std::optional<Grip> corner_under_mouse(const CornerPlaces& at) {
    const auto distance = [](ImVec2 place) { return length_of(place - ImGui::GetMousePos()); };
    const auto* const nearest = std::ranges::min_element(at, {}, distance);
    return distance(*nearest) < em(0.7F) ? std::optional(static_cast<Grip>(nearest - at.begin()))
                                         : std::nullopt;
}

std::optional<Grip> body_under_mouse(const Affine& triangle, const ViewMap& map) {
    const ImVec2 mouse = ImGui::GetMousePos();
    const CornerPlaces at = places_of(triangle, map);
    for (std::size_t i = 0; i < at.size(); ++i) {
        if (distance_to_side(mouse, at[i], at[(i + 1) % 3]) < em(0.3F))
            return i == 1 ? Grip::third_side : Grip::axis;
    }
    const Point own = inverse(triangle)(map.to_plane(mouse));
    return own.x > 0 && own.y > 0 && own.x + own.y < 1 ? std::optional(Grip::origin) : std::nullopt;
}

// Corners win over sides, and the current xform over the others.
std::optional<Handle> handle_under_mouse(const ViewerState& state, Genome& genome, const ViewMap& map,
                                         bool only_corners) {
    std::optional<Handle> body;
    const std::size_t count = xform_count(genome);
    for (std::size_t n = 0; n < count; ++n) {
        const std::size_t number = (state.xforms.current() + n) % count;
        const std::optional<Affine> triangle = shown_triangle(state, genome, number);
        if (!triangle) continue;
        const CornerPlaces at = places_of(*triangle, map);
        if (const std::optional<Grip> grip = corner_under_mouse(n == 0 ? pinned(at, map.area) : at))
            return Handle{number, *grip};
        if (only_corners || body) continue;
        if (const std::optional<Grip> grip = body_under_mouse(*triangle, map)) body = Handle{number, *grip};
    }
    return body;
}

void draw_sides(const CornerPlaces& at, std::size_t number, bool is_selected, bool is_filled) {
    ImDrawList* const list = ImGui::GetWindowDrawList();
    if (is_filled)
        list->AddTriangleFilled(at[0], at[1], at[2], xform_color(number, is_selected ? 0.16F : 0.05F));
    for (std::size_t i = 0; i < at.size(); ++i) {
        if (is_selected) list->AddLine(at[i], at[(i + 1) % 3], IM_COL32(0, 0, 0, 150), em(0.22F));
        list->AddLine(at[i], at[(i + 1) % 3], xform_color(number, is_selected ? 1 : 0.55F),
                      is_selected && i != 1 ? em(0.11F) : 1);
    }
}

void draw_corner(ImVec2 place, float radius, ImU32 tint) {
    ImGui::GetWindowDrawList()->AddCircleFilled(place, radius + 1, IM_COL32(0, 0, 0, 150));
    ImGui::GetWindowDrawList()->AddCircleFilled(place, radius, tint);
}

void draw_lettered_corners(const CornerPlaces& at, std::size_t number, std::string_view landmark) {
    const float radius = em(0.55F);
    for (std::size_t i = 0; i < at.size(); ++i) {
        const std::string letter(1, "OXY"[i]);
        draw_corner(at[i], radius, xform_color(number));
        ImGui::GetWindowDrawList()->AddText(at[i] - 0.5F * ImGui::CalcTextSize(letter.c_str()),
                                            IM_COL32_BLACK, letter.c_str());
        landmarks().controls[fmt::format("{} {}", landmark, letter)] = {at[i] - ImVec2(radius, radius),
                                                                        {2 * radius, 2 * radius}};
    }
}

}  // namespace

ViewMap::ViewMap(const Camera& camera, const Area& shown, const Affine& to_flame) : area(shown) {
    const double fit = std::min(static_cast<double>(area.size.x) / camera.size[0],
                                static_cast<double>(area.size.y) / camera.size[1]);
    to_window_ =
        composed({fit, 0, 0, fit, static_cast<double>(area.middle().x), static_cast<double>(area.middle().y)},
                 composed(camera.to_pixels(), to_flame));
    from_window_ = inverse(to_window_);
}

ImVec2 ViewMap::to_window(Point point) const {
    const Point at = to_window_(point);
    const auto narrowed = [](double value) { return static_cast<float>(std::clamp(value, -1e6, 1e6)); };
    return {narrowed(at.x), narrowed(at.y)};
}

std::optional<Affine> shown_triangle(const ViewerState& state, Genome& genome, std::size_t number) {
    Xform& xform = xform_at(genome, number);
    // Symmetry's xforms would only pile up on one another.
    const bool is_symmetry = number < genome.xforms.size() && xform.animate == 0 && xform.color_speed == 0 &&
                             xform.xaos.empty() && xform.affine.ox == 0 && xform.affine.oy == 0;
    if (is_symmetry && !state.xforms.has(number)) return std::nullopt;
    return state.notation().triangle_of(state.edited_affine(xform));
}

bool Handles::grab(ViewerState& state, Genome& genome, const ViewMap& map) {
    const std::optional<Handle> handle = handle_under_mouse(state, genome, map, is_over_picture_);
    if (!handle) return false;
    before_.clear();
    if (ImGui::GetIO().KeyCtrl) {
        state.xforms.toggle(handle->xform);
        return true;
    }
    state.xforms.has(handle->xform) ? state.xforms.add(handle->xform) : state.xforms.choose(handle->xform);
    for (const std::size_t number : state.xforms.numbers())
        before_[number] = state.notation().triangle_of(state.edited_affine(xform_at(genome, number)));
    drag_ = {handle->grip, before_.at(handle->xform), map.to_plane(ImGui::GetMousePos()), {}, state.pivot};
    return true;
}

void Handles::drag(const ViewerState& state, Genome& genome, const ViewMap& map) {
    // A click that only selects must not move anything.
    if (!ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) return;
    const Settings& settings = state.settings;
    drag_.to = map.to_plane(ImGui::GetMousePos());
    drag_.is_rigid = ImGui::GetIO().KeyShift;
    drag_.grid = settings.snaps ? settings.grid : 0;
    drag_.degrees = settings.snaps ? settings.turn_step : 0;
    for (const auto& [number, triangle] : before_) {
        if (number >= xform_count(genome)) continue;
        state.edited_affine(xform_at(genome, number)) = state.notation().triangle_of(
            number == state.xforms.current() ? drag_.moved_held() : drag_.moved_other(triangle));
    }
}

void Handles::draw(const ViewerState& state, Genome& genome, const ViewMap& map, bool is_dragging) const {
    const std::size_t count = xform_count(genome);
    for (std::size_t n = 1; n <= count; ++n) {
        const std::size_t number = (state.xforms.current() + n) % count;
        const std::optional<Affine> triangle = shown_triangle(state, genome, number);
        if (!triangle) continue;
        const CornerPlaces at = places_of(*triangle, map);
        const bool is_selected = state.xforms.has(number);
        draw_sides(at, number, is_selected, !is_over_picture_);
        for (const ImVec2 place : at)
            draw_corner(place, em(0.2F), xform_color(number, is_selected ? 1 : 0.55F));
        if (n == count)
            draw_lettered_corners(pinned(at, map.area), number, is_over_picture_ ? "handle" : "triangle");
    }
    const std::optional<Handle> hovered = ImGui::IsItemHovered() && !ImGui::IsItemActive()
                                              ? handle_under_mouse(state, genome, map, is_over_picture_)
                                              : std::nullopt;
    if (hovered || is_dragging) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (!hovered) return;
    constexpr const char* tip_help = "drag this axis, or with Shift turn and scale both";
    constexpr std::array helps{"drag to move it", tip_help, tip_help, "drag to turn it about the pivot",
                               "drag to scale it about the pivot"};
    tip(fmt::format("Xform {}: {}", hovered->xform + 1, helps.at(static_cast<std::size_t>(hovered->grip))));
}

}  // namespace flambeau::viewer
