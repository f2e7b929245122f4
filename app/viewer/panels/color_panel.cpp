#include <algorithm>
#include <cmath>

#include "app/viewer/model/palette_editor.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

void draw_adjustments(PaletteAdjustments& by) {
    slider("Rotation", by.rotation, {-0.5, 0.5}, "Slides the colours along the strip, in turns.");
    slider("Hue", by.hue, {-0.5, 0.5}, "Turns every colour round the hue circle.");
    slider("Saturation", by.saturation, {-1, 1}, "At -1 the colours are grey.");
    slider("Brightness", by.brightness, {-1, 1}, "Takes the colours towards black or white.");
    slider("Contrast", by.contrast, {-1, 1}, "Takes the colours towards middle grey, or away from it.");
    slider("Blur", by.blur, {0, 1}, "Blends each colour with its neighbours.");
    whole_number("Frequency", by.frequency, 1, 64, "Repeats the palette so many times.");
    const float width = share_of_row(3);
    by.is_inverted ^= toggle_button("Invert", by.is_inverted, "Each colour's opposite", width);
    ImGui::SameLine();
    by.is_reversed ^= toggle_button("Reverse", by.is_reversed, "End to end", width);
    ImGui::SameLine();
    if (button("Reset", "Back to the palette without these adjustments", by != PaletteAdjustments{}, width))
        by = {};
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
        slider("Its place", stops[stop_].position, {0, 1}, "Where the selected stop lies along the strip");
        if (stops != editor_.stops()) editor_.set_stops(stops);
        PaletteAdjustments adjustments = editor_.adjustments();
        draw_adjustments(adjustments);
        if (adjustments != editor_.adjustments()) editor_.adjust(adjustments);
        if (!ImGui::IsAnyMouseDown() && remembered_ != editor_.palette()) {
            editor_.remember();
            remembered_ = editor_.palette();
        }
        genome.palette = editor_.palette();
        const float width = share_of_row(3);
        const bool is_smooth = genome.palette_mode == PaletteMode::linear;
        if (toggle_button("Smooth", is_smooth, "Blend between the palette's entries", width))
            genome.palette_mode = is_smooth ? PaletteMode::step : PaletteMode::linear;
        ImGui::SameLine();
        action_button(state, "Import...", "Import palettes...", width);
        ImGui::SameLine();
        action_button(state, "Save...", "Save palette...", width);
        heading("Palettes");
        list_(state, genome);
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

        // The stops belong to the base, which lies under the adjusted palette.
        draw_palette(strip, editor_.base());
        draw_palette({strip.corner, {strip.size.x, 0.65F * strip.size.y}}, editor_.palette());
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
            const Palette& palette = editor_.base();
            stop_ = stops.size();
            stops.push_back(
                {place, palette[static_cast<std::size_t>(place * static_cast<double>(palette.size() - 1))]});
        }
    }

    PaletteEditor editor_;
    Palette remembered_;
    Panel list_ = make_palette_list();
    std::size_t stop_ = 0;
};

}  // namespace

Panel make_color_panel() {
    return panel_of<ColorPanel>();
}

}  // namespace flambeau::viewer
