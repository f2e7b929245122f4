// The triangles on a grid, with a view of their own.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/viewer/model/edits.h"
#include "app/viewer/panels/handles.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

// Draws the lines at multiples of `step` that cross the view, across one axis.
void draw_grid_lines(const ViewMap& map, double step, bool is_along_x, ImU32 tint, bool has_numbers) {
    const Area& area = map.area;
    const Point low = map.to_plane({area.corner.x, area.end().y});
    const Point high = map.to_plane({area.end().x, area.corner.y});
    const double first = std::ceil((is_along_x ? low.x : low.y) / step);
    const auto count =
        static_cast<int>(std::clamp((is_along_x ? high.x : high.y) / step - first + 1, 0.0, 2000.0));
    ImDrawList* const list = ImGui::GetWindowDrawList();
    for (int i = 0; i < count; ++i) {
        const double value = (first + i) * step + 0.0;
        const ImVec2 at = map.to_window({value, value});
        const ImVec2 from =
            is_along_x ? ImVec2(std::floor(at.x), area.corner.y) : ImVec2(area.corner.x, std::floor(at.y));
        const ImVec2 to = is_along_x ? ImVec2(from.x, area.end().y) : ImVec2(area.end().x, from.y);
        list->AddRectFilled(from, to + ImVec2(1, 1), value == 0 ? IM_COL32(110, 110, 110, 255) : tint);
        const ImVec2 label =
            is_along_x ? to + ImVec2(em(0.2F), -em(1.1F)) : from + ImVec2(em(0.2F), -em(1.1F));
        const std::string digits = fmt::format("{:.6g}", value);
        const bool is_in_corner =
            is_along_x ? label.x < area.corner.x + em(3) : label.y > area.end().y - em(2.2F);
        if (has_numbers && !is_in_corner && area.contains(label) &&
            area.contains(label + ImGui::CalcTextSize(digits.c_str())))
            list->AddText(label, ImGui::GetColorU32(ImGuiCol_TextDisabled), digits.c_str());
    }
}

// Returns the least of 1, 2, 5, 10 and so on times the grid that is `least` long.
double spaced(double grid, double least) {
    const double decade = grid * std::pow(10, std::floor(std::log10(std::max(least / grid, 1.0))));
    for (const double multiple : {1, 2, 5}) {
        if (multiple * decade >= least) return multiple * decade;
    }
    return 10 * decade;
}

class TriangleEditor {
public:
    void draw(ViewerState& state, Genome& genome) {
        const Area area{ImGui::GetWindowPos(), ImGui::GetWindowSize()};
        ImGui::GetWindowDrawList()->AddRectFilled(area.corner, area.end(), IM_COL32(12, 12, 12, 255));
        const std::pair<const Entry*, std::size_t> subject(state.document.current().entry.get(),
                                                           state.edited_layer());
        if (std::exchange(fitted_to_, subject) != subject) follows_triangles_ = true;
        ImGui::InvisibleButton("triangles", area.size,
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                                   ImGuiButtonFlags_MouseButtonMiddle);
        mark("triangles");
        if (std::exchange(state.fits_triangles, false)) follows_triangles_ = true;
        if (follows_triangles_ && !ImGui::IsAnyMouseDown()) fit(state, genome, area);
        follow_mouse(state, genome, area);

        const ViewMap map = map_of(area);
        const double in_em = static_cast<double>(em()) / points_per_unit_;
        for (const bool is_along_x : {true, false})
            draw_grid_lines(map, spaced(state.settings.grid, 0.5 * in_em), is_along_x,
                            IM_COL32(30, 30, 30, 255), false);
        for (const bool is_along_x : {true, false})
            draw_grid_lines(map, spaced(state.settings.grid, 3.5 * in_em), is_along_x,
                            IM_COL32(52, 52, 52, 255), true);
        ImDrawList* const list = ImGui::GetWindowDrawList();
        list->AddTriangle(map.to_window({0, 0}), map.to_window({1, 0}), map.to_window({0, 1}),
                          IM_COL32(130, 130, 130, 255));
        handles_.draw(state, genome, map, holds_triangle_);
        if (state.pivot.kind != Pivot::Kind::origin) {
            const Affine triangle = shown_triangle(state, genome, state.xforms.current()).value_or(Affine{});
            list->AddCircle(map.to_window(state.pivot.of(triangle)), em(0.3F), IM_COL32_WHITE, 0, em(0.1F));
        }
        if (state.edits_post) list->AddText(area.corner + ImVec2(em(3), em(0.3F)), accent, "Post affines");
    }

private:
    ViewMap map_of(const Area& area) const {
        const double scale = points_per_unit_;
        return {Affine{scale, 0, 0, -scale, static_cast<double>(area.middle().x) - scale * center_.x,
                       static_cast<double>(area.middle().y) + scale * center_.y},
                area};
    }

    void set_zoom(double points_per_unit) { points_per_unit_ = std::clamp(points_per_unit, 1e-6, 1e9); }

    void fit(const ViewerState& state, Genome& genome, const Area& area) {
        Point low{-0.5, -0.5};
        Point high{1, 1};
        for (std::size_t number = 0; number < xform_count(genome); ++number) {
            for (const Corner corner : all_corners) {
                const Point at = corner_of(shown_triangle(state, genome, number).value_or(Affine{}), corner);
                const auto held = [](double value) { return std::clamp(value, -1e8, 1e8); };
                low = {std::min(low.x, held(at.x)), std::min(low.y, held(at.y))};
                high = {std::max(high.x, held(at.x)), std::max(high.y, held(at.y))};
            }
        }
        center_ = 0.5 * (low + high);
        const ImVec2 room = area.size - ImVec2(em(3), em(3));
        set_zoom(std::min(static_cast<double>(room.x) / (high.x - low.x),
                          static_cast<double>(room.y) / (high.y - low.y)));
    }

    void follow_mouse(ViewerState& state, Genome& genome, const Area& area) {
        const ImGuiIO& io = ImGui::GetIO();
        const ViewMap map = map_of(area);
        if (ImGui::IsItemActivated()) {
            holds_triangle_ = ImGui::IsMouseDown(ImGuiMouseButton_Left) && handles_.grab(state, genome, map);
            if (!holds_triangle_ && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
                state.fits_triangles = true;
        } else if (!ImGui::IsItemActive()) {
            holds_triangle_ = false;
        } else if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0) {
            follows_triangles_ = false;
            if (holds_triangle_) {
                handles_.drag(state, genome, map);
            } else {
                center_ = center_ - map.shift_of(io.MouseDelta);
            }
        }
        if (io.MouseWheel == 0 || !ImGui::IsItemHovered() || holds_triangle_) return;
        follows_triangles_ = false;
        set_zoom(points_per_unit_ * std::pow(1.2, static_cast<double>(io.MouseWheel)));
        center_ = center_ + (map.to_plane(io.MousePos) - map_of(area).to_plane(io.MousePos));
    }

    Handles handles_{false};
    Point center_{};
    double points_per_unit_ = 100;
    bool holds_triangle_ = false;
    bool follows_triangles_ = true;  // The view keeps them all in sight until the user drags or zooms in it.
    std::pair<const Entry*, std::size_t> fitted_to_;
};

}  // namespace

Panel make_triangle_editor() {
    return panel_of<TriangleEditor>();
}

}  // namespace flambeau::viewer
