#include <algorithm>
#include <cmath>

#include "app/viewer/actions.h"
#include "app/viewer/model/palette_editor.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

void draw_library(const ViewerState& state, Genome& genome) {
    ImGui::BeginChild("palettes", {0, std::max(ImGui::GetContentRegionAvail().y, em(10))});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(state.palettes.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const NamedPalette& palette = state.palettes[i];
            const ImVec2 at = ImGui::GetCursorScreenPos();
            const float width = ImGui::GetContentRegionAvail().x;
            ImGui::PushID(i);
            if (ImGui::Selectable("", palette.colors == genome.palette)) genome.palette = palette.colors;
            ImGui::PopID();
            mark("palette " + palette.name);
            draw_label(at, em(6.4F), palette.name, ImGui::GetColorU32(ImGuiCol_Text, 0.8F));
            draw_palette({at + ImVec2(em(6.6F), 0), {width - em(6.6F), em()}}, palette.colors);
        }
    }
    ImGui::EndChild();
}

class ColorPanel {
public:
    void draw(ViewerState& state, Genome& genome) {
        editor_.follow(genome.palette);
        std::vector<Stop> stops = editor_.stops();
        stop_ = std::min(stop_, stops.size() - 1);
        draw_strip(stops);
        Color& own = stops[stop_].color;
        color("Stop", {&own.red, &own.green, &own.blue}, 255, "The colour of the selected stop");
        if (stops != editor_.stops()) editor_.set_stops(stops);
        double rotation = editor_.rotation();
        double hue = editor_.hue();
        slider("Rotation", rotation, -0.5, 0.5, "Slides the colours along the strip, in turns.");
        slider("Hue", hue, -0.5, 0.5, "Turns every colour round the hue circle.");
        if ((rotation != editor_.rotation() || hue != editor_.hue()) && std::isfinite(rotation + hue))
            editor_.adjust(rotation, hue);
        genome.palette = editor_.palette();
        const float width = share_of_row(3);
        if (button("Reverse", "End to end", true, width)) std::ranges::reverse(genome.palette);
        ImGui::SameLine();
        const bool is_smooth = genome.palette_mode == PaletteMode::linear;
        if (toggle_button("Smooth", is_smooth, "Blend between the palette's entries", width))
            genome.palette_mode = is_smooth ? PaletteMode::step : PaletteMode::linear;
        ImGui::SameLine();
        if (button("Import...", "From a .ugr, .gradient or .map file, a picture or a flame", true, width))
            perform(state, "Import palettes...");
        heading("Tone");
        section_controls(genome, Section::tone);
        section_controls(genome, Section::background);
        heading("Palettes");
        draw_library(state, genome);
    }

private:
    void draw_strip(std::vector<Stop>& stops) {
        const float radius = em(0.4F);
        const Area strip{ImGui::GetCursorScreenPos() + ImVec2(radius, 0),
                         {ImGui::GetContentRegionAvail().x - 2 * radius, em(2.2F)}};
        ImGui::InvisibleButton("strip", strip.size + ImVec2(2 * radius, 2.6F * radius),
                               ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
        mark("palette strip");
        tip("Drag a stop to move it, click between stops to add one, and right-click one to remove it.");
        const double place = std::clamp(
            static_cast<double>((ImGui::GetMousePos().x - strip.corner.x) / strip.size.x), 0.0, 1.0);
        if (ImGui::IsItemActivated()) press(stops, place, static_cast<double>(1.2F * radius / strip.size.x));
        if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2))
            stops[stop_].position = place;

        draw_palette(strip, editor_.palette());
        ImDrawList* const list = ImGui::GetWindowDrawList();
        for (std::size_t n = 1; n <= stops.size(); ++n) {
            const Stop& stop = stops[(stop_ + n) % stops.size()];
            const ImVec2 at(strip.corner.x + static_cast<float>(stop.position) * strip.size.x,
                            strip.end().y + 1.3F * radius);
            const ImU32 rim = n == stops.size() ? IM_COL32_WHITE : IM_COL32(120, 120, 120, 255);
            list->AddLine({at.x, strip.end().y}, at, rim);
            list->AddCircleFilled(at, radius, rim);
            list->AddCircleFilled(at, radius - em(0.1F), packed(stop.color));
        }
    }

    void press(std::vector<Stop>& stops, double place, double reach) {
        const auto nearest = std::ranges::min_element(
            stops, {}, [&](const Stop& stop) { return std::abs(stop.position - place); });
        const bool is_on_stop = std::abs(nearest->position - place) < reach;
        if (ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
            if (is_on_stop && stops.size() > 2) stops.erase(nearest);
            stop_ = std::min(stop_, stops.size() - 1);
        } else if (is_on_stop) {
            stop_ = static_cast<std::size_t>(nearest - stops.begin());
        } else {
            const Palette& palette = editor_.palette();
            stop_ = stops.size();
            stops.push_back(
                {place, palette[static_cast<std::size_t>(place * static_cast<double>(palette.size() - 1))]});
        }
    }

    PaletteEditor editor_;
    std::size_t stop_ = 0;
};

}  // namespace

Panel make_color_panel() {
    return panel_of<ColorPanel>();
}

}  // namespace flambeau::viewer
