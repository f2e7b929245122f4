#include "app/viewer/theme.h"

#include <cmath>
#include <string_view>

#include "base/embed.h"

FLAMBEAU_EMBED(char, flambeau_font, "font");

namespace flambeau::viewer {
namespace {

void load_font(float scale, float density) {
    // The ranges are Latin, Greek and Cyrillic, for flames' names, and then punctuation, arrows and stars.
    static constexpr ImWchar ranges[] = {0x20,   0x17f,  0x370,  0x4ff,  0x2010, 0x2030,
                                         0x2190, 0x2193, 0x2605, 0x2606, 0};
    ImGuiIO& io = ImGui::GetIO();
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.RasterizerMultiply = 1.15F;
    const float size = std::round(16 * scale);
    const auto add = [&](float pixels) {
        const std::string_view font(flambeau_font, flambeau_font_end);
        io.Fonts->AddFontFromMemoryTTF(const_cast<char*>(font.data()), static_cast<int>(font.size()), pixels,
                                       &config, ranges);
    };
#if IMGUI_VERSION_NUM < 19200
    io.Fonts->Clear();
    add(size * density);
    io.FontGlobalScale = 1 / density;
#else
    static_cast<void>(density);
    if (io.Fonts->Fonts.empty()) add(size);
    ImGui::GetStyle().FontSizeBase = size;
#endif
}

// The greys have no tint, so that they do not colour the judgement of a picture.
void set_colors(ImVec4* colors) {
    const auto set = [&](ImVec4 color, std::initializer_list<ImGuiCol> places) {
        for (const ImGuiCol place : places) colors[place] = color;
    };
    const auto grey = [](float level, float alpha = 1) { return ImVec4(level, level, level, alpha); };
    set(grey(0.9F), {ImGuiCol_Text});
    set(grey(0.58F), {ImGuiCol_TextDisabled});
    set(grey(0.105F), {ImGuiCol_WindowBg});
    set(grey(0.075F), {ImGuiCol_MenuBarBg});
    set(grey(0.135F), {ImGuiCol_PopupBg});
    set(grey(0, 0), {ImGuiCol_ScrollbarBg, ImGuiCol_ResizeGrip});
    set(grey(0.19F), {ImGuiCol_FrameBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    set(grey(0.24F), {ImGuiCol_Button, ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_FrameBgHovered});
    set(grey(0.31F),
        {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_FrameBgActive, ImGuiCol_ScrollbarGrab});
    set({0.38F, 0.26F, 0.11F, 1}, {ImGuiCol_Header, ImGuiCol_TextSelectedBg});
    set({0.55F, 0.36F, 0.13F, 1},
        {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram});
    set(ImGui::ColorConvertU32ToFloat4(accent), {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive});
    set(grey(0, 0.55F), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

void apply_theme(float scale, float density) {
    ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
    set_colors(style.Colors);
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 3};
    style.ItemSpacing = {6, 5};
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = style.ChildRounding = 4;
    style.ScrollbarSize = 11;
    style.GrabMinSize = 8;
    style.ScaleAllSizes(scale);
    load_font(scale, density);
}

ImU32 xform_color(std::size_t number, float alpha) {
    return ImColor::HSV(std::fmod(0.09F + 0.382F * static_cast<float>(number), 1.0F), 0.62F, 1, alpha);
}

}  // namespace flambeau::viewer
