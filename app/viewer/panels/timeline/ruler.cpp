// The frames' numbers, over which the playhead and the loop range are dragged.
#include <fmt/format.h>

#include <cmath>

#include "app/viewer/commands/timeline_commands.h"
#include "app/viewer/panels/timeline/timeline.h"

namespace flambeau::viewer {
namespace {

// Returns the least of 1, 2, 5, 10, 20 and so on that is no less than `least`.
double round_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(std::max(least, 1.0))));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) return factor * power;
    }
    return 10 * power;
}

class Ruler {
public:
    void draw(ViewerState& state, Genome& /*genome*/, const TimeAxis& axis, const Area& area) {
        Transport& transport = state.transport;
        const Timeline& timeline = *transport.schedule().timeline;
        ImGui::InvisibleButton("ruler", area.size,
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
        finish_control(
            false, "ruler",
            "Drag to go to a frame. Right-drag marks a loop range, and a right click clears it. The "
            "wheel zooms, and with Shift it scrolls.");
        const double frame = std::round(axis.frame_at(ImGui::GetMousePos().x));
        const auto held =
            static_cast<int>(std::clamp<double>(frame, timeline.first_frame, timeline.last_frame));
        if (ImGui::IsItemActivated()) {
            anchor_ = held;
            before_ = transport.range();
        }
        // The whole drag is one step of undo.
        if (ImGui::IsItemDeactivated() && transport.range() != before_) {
            const std::optional after = transport.range();
            transport.set_range(before_);
            commands::set_range(state, after);
        }
        if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
            const std::array ends{std::min(anchor_, held), std::max(anchor_, held)};
            const auto range = held == anchor_ ? std::nullopt : std::optional(ends);
            if (range != transport.range()) transport.set_range(range);
        } else if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
                   (ImGui::IsItemActivated() || ImGui::GetIO().MouseDelta.x != 0)) {
            transport.pause();
            transport.seek(frame);
        }

        ImDrawList* const list = ImGui::GetWindowDrawList();
        const auto shade = [&](double first, double last, ImU32 color) {
            list->AddRectFilled({axis.x_of(first), area.corner.y}, {axis.x_of(last + 1), area.end().y},
                                color);
        };
        shade(timeline.first_frame, timeline.last_frame, ImGui::GetColorU32(ImGuiCol_FrameBg));
        if (const auto& range = transport.range())
            shade((*range)[0], (*range)[1], ImGui::GetColorU32(ImGuiCol_Header));
        const double step = round_step(axis.frame_at(axis.left + em(3.5F)) - axis.first);
        const ImU32 dim = ImGui::GetColorU32(ImGuiCol_TextDisabled);
        for (int i = 0; i <= (axis.last - axis.first) / step + 1; ++i) {
            const double tick = (std::floor(axis.first / step) + i) * step + 0.0;
            const float x = axis.x_of(tick);
            list->AddLine({x, area.middle().y}, {x, area.end().y}, dim);
            list->AddText({x + em(0.2F), area.corner.y + em(0.2F)}, dim, fmt::format("{:.0f}", tick).c_str());
        }
        // Tests find any frame from the places of two.
        mark("frame 0", {{axis.x_of(0), area.corner.y}, {0, area.size.y}});
        mark("frame 10", {{axis.x_of(10), area.corner.y}, {0, area.size.y}});
    }

private:
    int anchor_ = 0;
    std::optional<std::array<int, 2>> before_;
};

}  // namespace

Track make_ruler() {
    return track_of<Ruler>();
}

}  // namespace flambeau::viewer
