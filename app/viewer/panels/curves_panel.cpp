#include <algorithm>
#include <cmath>

#include "app/viewer/model/color_curves.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

using formats::Knots;

// No two points come closer along x.
constexpr double knot_gap = 0.002;

ImVec2 place_in(const Area& graph, Point point) {
    return {graph.corner.x + static_cast<float>(point.x) * graph.size.x,
            graph.end().y - static_cast<float>(point.y) * graph.size.y};
}

void move_knot(Knots& knots, std::size_t index, Point to) {
    const double low = index > 0 ? knots[index - 1].x + knot_gap : 0;
    const double high = index + 1 < knots.size() ? knots[index + 1].x - knot_gap : 1;
    knots[index] = {low <= high ? std::clamp(to.x, low, high) : knots[index].x, std::clamp(to.y, 0.0, 1.0)};
}

void draw_curve(const Area& graph, const Knots& knots, ImU32 tint, float thickness) {
    std::array<ImVec2, 65> line{};
    for (std::size_t i = 0; i < line.size(); ++i) {
        const double x = static_cast<double>(i) / (line.size() - 1);
        line[i] = place_in(graph, {x, std::clamp(formats::spline_at(knots, x), 0.0, 1.0)});
    }
    ImGui::GetWindowDrawList()->AddPolyline(line.data(), line.size(), tint, 0, thickness);
}

class CurvesPanel {
public:
    void draw(ViewerState& /*state*/, Genome& genome) {
        static constexpr std::array channels{"All", "Red", "Green", "Blue"};
        one_of(channel_, channels, "The curve to edit. The one for all channels comes first.");
        CurveKnots all = knots_of(genome);
        Knots& knots = all.at(channel_);
        knot_ = std::min(knot_, knots.size() - 1);
        const float rim = em(0.4F);
        const Area graph{ImGui::GetCursorScreenPos() + ImVec2(rim, rim),
                         {ImGui::GetContentRegionAvail().x - 2 * rim, em(11)}};
        ImGui::InvisibleButton("graph", graph.size + ImVec2(2 * rim, 2 * rim),
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
        finish_control(false, "curve",
                       "Drag a point to move it, click to add one, and right-click one to remove it.");
        bool is_changed = follow_mouse(graph, knots);
        draw_graph(graph, all);

        Point point = knots[knot_];
        const bool has_input = slider("Input", point.x, {0, 1}, "The level that the selected point changes");
        if (slider("Output", point.y, {0, 1}, "The level that it becomes") || has_input) {
            move_knot(knots, knot_, point);
            is_changed = true;
        }
        if (button("Straighten", "Make all four curves straight", !genome.curves.empty(), share_of_row(1))) {
            all = straight_knots();
            is_changed = true;
        }
        if (is_changed) set_knots(genome, all);
    }

private:
    // Returns whether the points have changed.
    bool follow_mouse(const Area& graph, Knots& knots) {
        const ImVec2 mouse = ImGui::GetMousePos();
        const auto level = [](float share) {
            return std::round(std::clamp(static_cast<double>(share), 0.0, 1.0) * 1000) / 1000;
        };
        const Point point{level((mouse.x - graph.corner.x) / graph.size.x),
                          level((graph.end().y - mouse.y) / graph.size.y)};
        if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
            move_knot(knots, knot_, point);
            return true;
        }
        if (!ImGui::IsItemActivated()) return false;
        const auto nearest =
            std::ranges::min_element(knots, {}, [&](Point knot) { return std::abs(knot.x - point.x); });
        const bool is_on_knot = std::abs(place_in(graph, *nearest).x - mouse.x) < em(0.6F);
        if (ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
            if (!is_on_knot || knots.size() <= 2) return false;
            knots.erase(nearest);
            knot_ = 0;
            return true;
        }
        const auto chosen =
            is_on_knot ? nearest
                       : knots.insert(std::ranges::upper_bound(knots, point.x, {}, &Point::x), point);
        knot_ = static_cast<std::size_t>(chosen - knots.begin());
        return !is_on_knot;
    }

    void draw_graph(const Area& graph, const CurveKnots& all) const {
        static constexpr std::array tints{IM_COL32(235, 235, 235, 255), IM_COL32(255, 95, 85, 255),
                                          IM_COL32(95, 220, 105, 255), IM_COL32(100, 150, 255, 255)};
        ImDrawList* const list = ImGui::GetWindowDrawList();
        list->AddRectFilled(graph.corner, graph.end(), ImGui::GetColorU32(ImGuiCol_MenuBarBg));
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            const ImU32 grid = ImGui::GetColorU32(ImGuiCol_FrameBg);
            list->AddLine(place_in(graph, {share, 0}), place_in(graph, {share, 1}), grid);
            list->AddLine(place_in(graph, {0, share}), place_in(graph, {1, share}), grid);
        }
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (i != channel_)
                draw_curve(graph, all[i], (tints[i] & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, 110), 1);
        }
        const Knots& knots = all.at(channel_);
        draw_curve(graph, knots, tints.at(channel_), em(0.12F));
        for (std::size_t i = 0; i < knots.size(); ++i)
            list->AddCircleFilled(place_in(graph, knots[i]), em(0.3F),
                                  i == knot_ ? accent : tints.at(channel_));
    }

    std::size_t channel_ = 0, knot_ = 0;
};

}  // namespace

Panel make_curves_panel() {
    return panel_of<CurvesPanel>();
}

}  // namespace flambeau::viewer
