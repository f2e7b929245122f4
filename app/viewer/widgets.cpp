#include "app/viewer/widgets.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace flambeau::viewer {
namespace {

bool finish_control(bool is_changed, const std::string& label, const std::string& help) {
    mark(label);
    tip(help);
    return is_changed;
}

void checkbox_control(const std::string& label, double& value, const std::string& help) {
    bool is_on = value != 0;
    if (finish_control(ImGui::Checkbox(row(label).c_str(), &is_on), label, help)) value = is_on ? 1 : 0;
}

void slider_control(const std::string& label, double& value, const ParameterSpec& spec,
                    const Palette& palette) {
    const Control& control = spec.control;
    slider(label, value, control.usual.low, control.usual.high, std::string(control.help),
           control.widget == Widget::log_slider);
    if (control.widget != Widget::palette_slider) return;
    const ImVec2 corner(ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y - em(0.15F));
    draw_palette({corner, {ImGui::GetItemRectSize().x, em(0.3F)}}, palette);
}

// The genome gives the view to a position, and the palette to a slider along it.
void number_control(const std::string& label, double& value, const ParameterSpec& spec,
                    const Genome& genome) {
    const std::string help(spec.control.help);
    const Widget widget = spec.control.widget;
    if (!spec.choices.empty()) {
        auto index = static_cast<std::size_t>(value);
        if (choice(label, index, spec.choices, help)) value = static_cast<double>(index);
    } else if (spec.is_whole) {
        auto whole = static_cast<int>(value);
        if (whole_number(label, whole, static_cast<int>(spec.range.low), static_cast<int>(spec.range.high),
                         help))
            value = whole;
    } else if (widget == Widget::checkbox) {
        checkbox_control(label, value, help);
    } else if (widget == Widget::position) {
        const double pixel = 1 / genome.camera.pixels_per_unit();
        number(label, value, pixel, spec.range, help,
               static_cast<int>(std::clamp(std::ceil(1 - std::log10(pixel)), 3.0, 15.0)));
    } else if (widget == Widget::slider || widget == Widget::log_slider || widget == Widget::palette_slider) {
        slider_control(label, value, spec, genome.palette);
    } else {
        finish_control(bare_parameter(row(label), value, spec), label, help);
    }
}

template <class Owner>
bool field_controls(const Field<Owner>& field, Owner& owner, const Genome& genome) {
    const Control& control = field.spec.control;
    std::vector<double> values(field.count());
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = field.get(owner, i);
    const std::vector<double> before = values;
    if (control.widget == Widget::color) {
        color(std::string(control.label), {values.data(), &values.at(1), &values.at(2)}, 1,
              std::string(control.help));
    } else {
        for (std::size_t i = 0; i < values.size(); ++i) {
            const std::string label(field.components.empty() ? control.label : field.components[i].label);
            number_control(label, values[i], field.spec, genome);
        }
    }
    for (std::size_t i = 0; i < values.size(); ++i) field.set(owner, i, values[i]);
    return values != before;
}

}  // namespace

std::map<std::string, Area>& landmarks() {
    static std::map<std::string, Area> all;
    return all;
}

void mark(const std::string& name) {
    if (ImGui::IsItemVisible()) landmarks()[name] = {ImGui::GetItemRectMin(), ImGui::GetItemRectSize()};
}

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

void text(const std::string& words, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color != 0 ? color : ImGui::GetColorU32(ImGuiCol_Text));
    ImGui::TextUnformatted(words.c_str());
    ImGui::PopStyleColor();
}

void note(const std::string& words) {
    ImGui::PushTextWrapPos();
    text(words, ImGui::GetColorU32(ImGuiCol_TextDisabled));
    ImGui::PopTextWrapPos();
}

void heading(const char* title) {
    ImGui::Dummy({0, em(0.25F)});
    text(title, accent);
    ImGui::Separator();
}

void draw_label(ImVec2 at, float width, const std::string& words, ImU32 color) {
    ImDrawList* const list = ImGui::GetWindowDrawList();
    list->PushClipRect(at, at + ImVec2(width, em(1.2F)), true);
    list->AddText(at, color, words.c_str());
    list->PopClipRect();
}

bool button(const char* label, const std::string& help, bool is_enabled, float width) {
    ImGui::BeginDisabled(!is_enabled);
    const bool is_clicked = ImGui::Button(label, {width, 0});
    ImGui::EndDisabled();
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

std::string row(const std::string& label) {
    const float width = em(6.6F);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    draw_label(at + ImVec2(0, ImGui::GetStyle().FramePadding.y), width - em(0.2F), label,
               ImGui::GetColorU32(ImGuiCol_Text, 0.8F));
    ImGui::SetCursorScreenPos(at + ImVec2(width, 0));
    ImGui::SetNextItemWidth(-1);
    return "##" + label;
}

float share_of_row(int count) {
    const auto parts = static_cast<float>(count);
    return std::floor((ImGui::GetContentRegionAvail().x - (parts - 1) * ImGui::GetStyle().ItemSpacing.x) /
                      parts);
}

bool bare_number(const std::string& id, double& value, double speed, Range range, int decimals) {
    const std::string format = fmt::format("%.{}f", decimals);
    const double low = range.open ? range.low + std::pow(10.0, -decimals) : range.low;
    // Adding zero turns -0 into 0.
    double changed = value + 0.0;
    if (!ImGui::DragScalar(id.c_str(), ImGuiDataType_Double, &changed, static_cast<float>(speed), nullptr,
                           nullptr, format.c_str()))
        return false;
    if (!std::isfinite(changed)) return false;
    value = std::clamp(changed, low, range.high);
    return true;
}

bool number(const std::string& label, double& value, double speed, Range range, const std::string& help,
            int decimals) {
    return finish_control(bare_number(row(label), value, speed, range, decimals), label, help);
}

bool whole_number(const std::string& label, int& value, int low, int high, const std::string& help) {
    const bool is_changed = ImGui::InputInt(row(label).c_str(), &value);
    if (is_changed) value = std::clamp(value, low, high);
    return finish_control(is_changed, label, help);
}

bool slider(const std::string& label, double& value, double low, double high, const std::string& help,
            bool is_logarithmic) {
    const bool is_changed = ImGui::SliderScalar(row(label).c_str(), ImGuiDataType_Double, &value, &low, &high,
                                                "%.3f", is_logarithmic ? ImGuiSliderFlags_Logarithmic : 0);
    return finish_control(is_changed, label, help + " Ctrl-click to type a value.");
}

bool choice(const std::string& label, std::size_t& index, std::span<const std::string_view> names,
            const std::string& help) {
    const std::size_t before = index;
    const bool is_open = ImGui::BeginCombo(label.starts_with("##") ? label.c_str() : row(label).c_str(),
                                           std::string(names[index]).c_str(), ImGuiComboFlags_HeightLarge);
    if (!is_open) return finish_control(false, label, help);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (ImGui::Selectable(std::string(names[i]).c_str(), i == before)) index = i;
        mark(std::string(names[i]));
    }
    ImGui::EndCombo();
    return index != before;
}

bool color(const std::string& label, std::array<double*, 3> channels, double full, const std::string& help) {
    std::array<float, 3> levels{};
    std::ranges::transform(channels, levels.begin(),
                           [&](const double* channel) { return static_cast<float>(*channel / full); });
    const bool is_changed = ImGui::ColorEdit3(row(label).c_str(), levels.data(),
                                              ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions);
    for (std::size_t i = 0; i < 3 && is_changed; ++i)
        *channels[i] = std::round(static_cast<double>(levels[i]) * 255) / 255 * full;
    return finish_control(is_changed, label, help);
}

bool bare_parameter(const std::string& id, double& value, const ParameterSpec& spec) {
    // A drag of so many points spans the usual values.
    constexpr double drag_points = 500;
    const variations::UsualValues& usual = spec.control.usual;
    const double speed = spec.control.widget == Widget::relative ? 0.005 * std::max(value, usual.low)
                                                                 : (usual.high - usual.low) / drag_points;
    const bool looks_whole = usual.are_whole && value == std::round(value);
    return bare_number(id, value, speed, spec.range, looks_whole ? 0 : spec.control.decimals);
}

bool section_controls(Genome& genome, Section section) {
    bool is_changed = false;
    for (const Field<Genome>& field : flame_fields()) {
        if (field.spec.control.section == section && field_controls(field, genome, genome)) is_changed = true;
    }
    return is_changed;
}

bool section_controls(Xform& xform, Section section, const Genome& genome) {
    const bool is_final =
        std::ranges::any_of(genome.final_xforms, [&](const Xform& other) { return &other == &xform; });
    bool is_changed = false;
    for (const Field<Xform>& field : xform_fields()) {
        if (field.spec.control.section != section || (is_final && !is_in_final_xforms(field))) continue;
        if (field_controls(field, xform, genome)) is_changed = true;
    }
    return is_changed;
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

void begin_pane(const char* name, const Area& area, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(area.corner);
    ImGui::SetNextWindowSize(area.size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, ImVec2(1, 1));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
}

bool begin_dialog(const char* title, bool& is_open, float width) {
    if (is_open && !ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
    const ImVec2 room = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos(0.5F * room, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({std::min(width, room.x), 0}, {std::min(width, room.x), room.y});
    if (!ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove))
        return false;
    if (is_pressed(ImGuiKey_Escape)) is_open = false;
    if (!is_open) ImGui::CloseCurrentPopup();
    return true;
}

bool is_pressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM < 18700
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
#else
    return ImGui::IsKeyPressed(key, false);
#endif
}

}  // namespace flambeau::viewer
