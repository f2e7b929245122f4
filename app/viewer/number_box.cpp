#include "app/viewer/number_box.h"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "app/viewer/key_buttons.h"
#include "app/viewer/model/typed_number.h"
#include "app/viewer/panes.h"
#include "app/viewer/widgets.h"

namespace flambeau::viewer {
namespace {

// What a box keeps while it is in use. A Tab has two in use for a frame.
struct BoxInUse {
    int frame = 0;
    double dragged = 0;  // It is not rounded, so that small moves add up.
    std::optional<std::string> first_text;
    std::string typed;
};

std::map<ImGuiID, BoxInUse>& boxes_in_use() {
    static std::map<ImGuiID, BoxInUse> boxes;
    std::erase_if(boxes, [](const auto& box) { return box.second.frame < ImGui::GetFrameCount() - 1; });
    return boxes;
}

// Returns the format of as many digits as the box has room for.
std::string format_for(double value, int decimals, float width) {
    if (value == std::round(value) && std::abs(value) < 1e10 &&
        ImGui::CalcTextSize(fmt::format("{:.0f}", value).c_str()).x <= width)
        return "%.0f";
    int digits = std::max(7, decimals + 2);
    while (digits > 1 && ImGui::CalcTextSize(fmt::format("{:.{}g}", value, digits).c_str()).x > width)
        --digits;
    return fmt::format("%.{}g", digits);
}

double share_of(const Bar& bar, double value) {
    const double held = std::clamp(value, bar.low, bar.high);
    return bar.is_logarithmic ? std::log(held / bar.low) / std::log(bar.high / bar.low)
                              : (held - bar.low) / (bar.high - bar.low);
}

// At this speed the bar's end keeps pace with the mouse.
double speed_of(const Bar& bar, double value, float width) {
    return (bar.is_logarithmic ? std::max(value, bar.low) * std::log(bar.high / bar.low)
                               : bar.high - bar.low) /
           static_cast<double>(width);
}

void draw_box(const Area& area, const std::optional<Bar>& bar, double value) {
    ImDrawList* const list = ImGui::GetWindowDrawList();
    const float rounding = ImGui::GetStyle().FrameRounding;
    list->AddRectFilled(area.corner, area.end(), ImGui::GetColorU32(ImGuiCol_FrameBg), rounding);
    if (!bar) return;
    const auto x_of = [&](double number) {
        return area.corner.x + area.size.x * static_cast<float>(share_of(*bar, number));
    };
    const float zero = x_of(bar->low == -bar->high ? 0 : bar->low);
    if (std::abs(x_of(value) - zero) < 1) return;
    list->AddRectFilled({std::min(zero, x_of(value)), area.corner.y},
                        {std::max(zero, x_of(value)), area.end().y}, ImGui::GetColorU32(ImGuiCol_Header),
                        rounding);
}

double within(const NumberStyle& style, double value) {
    const Range& range = style.range;
    if (range.open && value <= range.low) return range.low + std::pow(10.0, -style.decimals);
    // Adding zero turns -0 into 0.
    return std::clamp(value, range.low, range.high) + 0.0;
}

double rounded(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return std::abs(value) < 1e15 ? std::round(value * scale) / scale : value;
}

}  // namespace

bool bare_number(const std::string& id, double& value, const NumberStyle& style) {
    const double before = value;
    key_button(style.key_paths);
    const Area area{ImGui::GetCursorScreenPos(), {ImGui::CalcItemWidth(), ImGui::GetFrameHeight()}};
    const ImGuiID key = ImGui::GetID(id.c_str());
    std::map<ImGuiID, BoxInUse>& boxes = boxes_in_use();
    BoxInUse box = boxes.contains(key) ? boxes.at(key) : BoxInUse{0, value, {}, {}};
    draw_box(area, style.bar, value);
    // Half the world's keypads have a decimal comma.
    if (box.first_text) std::ranges::replace(ImGui::GetIO().InputQueueCharacters, ImWchar{','}, ImWchar{'.'});

    const std::string format = format_for(value, style.decimals, area.size.x - 2);
    const double speed = style.bar ? speed_of(*style.bar, value, area.size.x) : style.speed;
    double moved = value + 0.0;
    ImGui::PushStyleColor(ImGuiCol_FrameBg, box.first_text ? ImGui::GetColorU32(ImGuiCol_FrameBgActive) : 0);
    ImGui::PushStyleColor(ImGuiCol_FrameBgHovered, IM_COL32(255, 255, 255, 16));
    ImGui::PushStyleColor(ImGuiCol_FrameBgActive, IM_COL32(255, 255, 255, 32));
    const bool has_moved =
        ImGui::DragScalar(id.c_str(), ImGuiDataType_Double, &moved, static_cast<float>(speed), nullptr,
                          nullptr, format.c_str(), ImGuiSliderFlags_NoRoundToFormat);
    ImGui::PopStyleColor(3);

    const bool is_typing = ImGui::TempInputIsActive(key);
    if (const ImGuiInputTextState* const input = ImGui::GetInputTextState(key);
        input != nullptr && (is_typing || box.first_text)) {
        box.typed = input->TextA.Size > 0 ? input->TextA.Data : "";
        if (!box.first_text) box.first_text = box.typed;
    }
    if (box.first_text && !is_typing) {
        // The text has fewer digits than the number, so it counts only if it was changed.
        const bool is_new = box.typed != box.first_text && !is_pressed(ImGuiKey_Escape);
        if (const std::optional<double> typed = typed_number(box.typed); typed && is_new)
            value = within(style, *typed);
    } else if (has_moved && !is_typing && std::isfinite(moved)) {
        box.dragged = within(style, box.dragged + (moved - value));
        if (style.bar)
            box.dragged =
                std::clamp(box.dragged, std::min(style.bar->low, value), std::max(style.bar->high, value));
        value = within(style, rounded(box.dragged, style.decimals));
    }
    box.frame = ImGui::GetFrameCount();
    boxes.erase(key);
    if (active_control() == key) boxes.emplace(key, std::move(box));
    return value != before;
}

bool number(const std::string& label, double& value, const NumberStyle& style, const std::string& help) {
    return finish_control(bare_number(row(label), value, style), label, help);
}

bool whole_number(const std::string& label, int& value, int low, int high, const std::string& help) {
    double real = value;
    number(label, real, {std::max(0.05, 0.005 * real), {1.0 * low, 1.0 * high}, 0}, help);
    const int before = std::exchange(value, static_cast<int>(std::lround(real)));
    return value != before;
}

bool slider(const std::string& label, double& value, const Bar& bar, const std::string& help) {
    return number(label, value, {.range = {bar.low, bar.high}, .bar = bar}, help);
}

}  // namespace flambeau::viewer
