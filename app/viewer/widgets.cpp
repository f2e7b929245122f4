#include "app/viewer/widgets.h"

#include <algorithm>
#include <cmath>

#include "app/viewer/key_buttons.h"
#include "base/encoding.h"

namespace flambeau::viewer {

void tip(const std::string& text) {
    static double last_move = 0;
    const ImGuiIO& io = ImGui::GetIO();
    if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0 || io.MouseWheel != 0 || ImGui::IsAnyItemActive())
        last_move = ImGui::GetTime();
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
        ImGui::GetTime() < last_move + 0.45)
        return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(22));
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool finish_control(bool is_changed, const std::string& label, const std::string& help) {
    mark(label);
    tip(help);
    return is_changed;
}

void text(const std::string& words, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color != 0 ? color : ImGui::GetColorU32(ImGuiCol_Text));
    ImGui::TextUnformatted(words.c_str());
    ImGui::PopStyleColor();
}

void paragraph(const std::string& words, ImU32 color) {
    ImGui::PushTextWrapPos();
    text(words, color);
    ImGui::PopTextWrapPos();
}

void note(const std::string& words) {
    paragraph(words, ImGui::GetColorU32(ImGuiCol_TextDisabled));
}

void heading(const char* title) {
    ImGui::Dummy({0, em(0.25F)});
    text(title, accent);
    ImGui::Separator();
}

bool folding(const char* title) {
    ImGui::PushStyleColor(ImGuiCol_Header, ImGui::GetColorU32(ImGuiCol_PopupBg));
    ImGui::PushStyleColor(ImGuiCol_Text, accent);
    const bool is_open = ImGui::CollapsingHeader(title);
    ImGui::PopStyleColor(2);
    mark(std::string(title) + " section");
    return is_open;
}

void draw_label(ImVec2 at, float width, const std::string& words, ImU32 color) {
    check_fit(words, width);
    ImGui::GetWindowDrawList()->AddText(at, color, words.c_str());
}

void draw_name(ImVec2 at, float width, std::string words, ImU32 color) {
    constexpr std::size_t longest = 400;
    words = displayable(words.substr(0, std::min(words.find('\n'), longest)));
    const char* end = nullptr;
    const auto fit = [&](float room) {
        ImGui::GetFont()->CalcTextSizeA(em(), std::max(room, 0.0F), 0, words.c_str(), nullptr, &end);
        return static_cast<std::size_t>(end - words.c_str());
    };
    if (fit(width + 1) < words.size()) {
        // The names in a pack often differ only in a number near their end, so that part stays.
        constexpr const char* digits = "0123456789";
        const std::size_t number = words.find_last_not_of(digits, words.find_last_of(digits)) + 1;
        std::string tail = "…" + words.substr(number);
        if (ImGui::CalcTextSize(tail.c_str()).x > 0.6F * width) tail = "…";
        words = words.substr(0, fit(width - ImGui::CalcTextSize(tail.c_str()).x)) + tail;
    }
    ImGui::GetWindowDrawList()->AddText(at, color, words.c_str());
}

bool button(const char* label, const std::string& help, bool is_enabled, float width) {
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {width > 0 ? 1 : padding.x, padding.y});
    ImGui::BeginDisabled(!is_enabled);
    const bool is_clicked = ImGui::Button(label, {width, 0});
    ImGui::EndDisabled();
    ImGui::PopStyleVar();
    check_fit(label, ImGui::GetItemRectSize().x - 2);
    return finish_control(is_clicked, label, help);
}

bool toggle_button(const char* label, bool is_on, const std::string& help, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetColorU32(is_on ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          ImGui::GetColorU32(is_on ? ImGuiCol_ButtonActive : ImGuiCol_ButtonHovered));
    const bool is_clicked = button(label, help, true, width);
    ImGui::PopStyleColor(2);
    return is_clicked;
}

bool one_of(std::size_t& index, std::span<const char* const> names, const std::string& help) {
    const std::size_t before = index;
    const float width = share_of_row(static_cast<int>(names.size()));
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        if (toggle_button(names[i], i == before, help, width)) index = i;
    }
    return index != before;
}

std::string row(const std::string& label) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float end = at.x + ImGui::GetContentRegionAvail().x;
    const float column =
        ImGui::GetWindowPos().x + std::round(std::clamp(0.38F * ImGui::GetWindowWidth(), em(5), em(12)));
    const float start = std::max(column, at.x + ImGui::CalcTextSize(label.c_str()).x + em(0.4F));
    const ImU32 tint = ImGui::GetColorU32(ImGuiCol_Text, 0.8F);
    if (start > column && end - start < em(9)) {
        paragraph(label, tint);
        ImGui::SetCursorScreenPos({column, ImGui::GetCursorScreenPos().y});
    } else {
        draw_label(at + ImVec2(0, ImGui::GetStyle().FramePadding.y), start - at.x, label, tint);
        ImGui::SetCursorScreenPos({start, at.y});
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    return "##" + label;
}

float share_of_row(int count) {
    const auto parts = static_cast<float>(count);
    return std::floor((ImGui::GetContentRegionAvail().x - (parts - 1) * ImGui::GetStyle().ItemSpacing.x) /
                      parts);
}

bool checkbox(const std::string& label, bool& is_on, const std::string& help) {
    return finish_control(ImGui::Checkbox(row(label).c_str(), &is_on), label, help);
}

bool text_field(const std::string& label, std::string& words, const std::string& help) {
    std::string shown = displayable(words);
    const bool is_changed = ImGui::InputText(row(label).c_str(), &shown, ImGuiInputTextFlags_AutoSelectAll);
    if (is_changed) words = shown;
    return finish_control(is_changed, label, help);
}

bool choice(const std::string& label, std::size_t& index, std::span<const std::string_view> names,
            const std::string& help) {
    const std::size_t before = index;
    const std::string id = label.starts_with("##") ? label : row(label);
    const std::string shown(names[index]);
    check_fit(shown, ImGui::CalcItemWidth() - ImGui::GetFrameHeight() - ImGui::GetStyle().FramePadding.x);
    if (!ImGui::BeginCombo(id.c_str(), shown.c_str(), ImGuiComboFlags_HeightLarge))
        return finish_control(false, label, help);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (ImGui::Selectable(std::string(names[i]).c_str(), i == before)) index = i;
        mark(std::string(names[i]));
    }
    ImGui::EndCombo();
    return index != before;
}

std::optional<std::size_t> name_choice(const std::string& label, const std::string& shown, std::size_t count,
                                       const std::function<std::string(std::size_t)>& name_of,
                                       const std::string& help) {
    const std::string id = row(label);
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec2 at = ImGui::GetCursorScreenPos() + padding;
    const float width = ImGui::CalcItemWidth() - ImGui::GetFrameHeight() - padding.x;
    const ImU32 tint = ImGui::GetColorU32(ImGuiCol_Text);
    std::optional<std::size_t> chosen;
    if (ImGui::BeginCombo(id.c_str(), "", ImGuiComboFlags_HeightLarge)) {
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(count));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                const std::string name = name_of(static_cast<std::size_t>(i));
                const ImVec2 corner = ImGui::GetCursorScreenPos();
                if (ImGui::Selectable(("##" + std::to_string(i)).c_str(), name == shown, 0, {em(18), 0}))
                    chosen = i;
                mark("choose " + name);
                draw_name(corner, em(18), name, tint);
            }
        }
        ImGui::EndCombo();
    } else {
        finish_control(false, label, help);
    }
    draw_name(at, width, shown, tint);
    return chosen;
}

bool color(const std::string& label, std::array<double*, 3> channels, double full, const std::string& help,
           const std::vector<std::string>& key_paths) {
    std::array<float, 3> levels{};
    std::ranges::transform(channels, levels.begin(),
                           [&](const double* channel) { return static_cast<float>(*channel / full); });
    const std::string id = row(label);
    key_button(key_paths);
    const bool is_changed = ImGui::ColorEdit3(id.c_str(), levels.data(),
                                              ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions);
    for (std::size_t i = 0; i < 3 && is_changed; ++i)
        *channels[i] = std::round(static_cast<double>(levels[i]) * 255) / 255 * full;
    return finish_control(is_changed, label, help);
}

ImU32 packed(const Color& color) {
    const auto level = [](double channel) { return static_cast<int>(std::clamp(channel, 0.0, 255.0)); };
    return IM_COL32(level(color.red), level(color.green), level(color.blue), 255);
}

void draw_palette(const Area& area, const Palette& palette) {
    constexpr int bands = 85;
    const auto shade = [&](int band) { return packed(palette[band * (palette.size() - 1) / bands]); };
    const auto left = [&](int band) {
        return area.corner.x + area.size.x * static_cast<float>(band) / bands;
    };
    for (int i = 0; i < bands; ++i)
        ImGui::GetWindowDrawList()->AddRectFilledMultiColor({left(i), area.corner.y},
                                                            {left(i + 1), area.end().y}, shade(i),
                                                            shade(i + 1), shade(i + 1), shade(i));
}

}  // namespace flambeau::viewer
