#include <algorithm>

#include "app/viewer/panels/panels.h"
#include "base/parse.h"

namespace flambeau::viewer {
namespace {

class PaletteList {
public:
    void draw(ViewerState& state, Genome& genome) {
        const std::size_t count = state.imported_palettes.size();
        if (std::exchange(imported_count_, count) != count) source_ = imported;
        static constexpr std::array sources{"Built in", "flam3's", "Imported"};
        one_of(source_, sources, "Where the palettes come from");
        if (source_ == flam3 && !std::exchange(has_looked_for_flam3s_, true))
            state.attempt([&] { flam3s_ = flam3_palettes(); });
        const std::array<const std::vector<NamedPalette>*, 3> lists{&built_in_palettes(), &flam3s_,
                                                                    &state.imported_palettes};
        const std::vector<NamedPalette>& all = *lists.at(source_);
        if (all.empty()) {
            note(source_ == flam3
                     ? "flam3's palettes are not installed. On Debian they are in the package flam3-palette."
                     : "Import takes the palettes of a gradient file, a picture or a flame file.");
            return;
        }
        ImGui::SetNextItemWidth(-FLT_MIN);
        ImGui::InputTextWithHint("##search", "Search by name", &search_);
        mark("palette search");
        std::vector<const NamedPalette*> found;
        const std::string wanted = lower_case(search_);
        for (const NamedPalette& palette : all) {
            if (lower_case(palette.name).find(wanted) != std::string::npos) found.push_back(&palette);
        }
        draw_rows(found, genome);
    }

private:
    static constexpr std::size_t flam3 = 1, imported = 2;

    static void draw_rows(const std::vector<const NamedPalette*>& found, Genome& genome) {
        ImGui::BeginChild("palettes", {0, std::max(ImGui::GetContentRegionAvail().y, em(8))});
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(found.size()));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                const NamedPalette& palette = *found[i];
                const ImVec2 at = ImGui::GetCursorScreenPos();
                const float half = ImGui::GetContentRegionAvail().x / 2;
                ImGui::PushID(i);
                if (ImGui::Selectable("", palette.colors == genome.palette)) genome.palette = palette.colors;
                ImGui::PopID();
                finish_control(false, "palette " + palette.name, palette.name);
                draw_name(at, half - em(0.2F), palette.name, ImGui::GetColorU32(ImGuiCol_Text, 0.8F));
                draw_palette({at + ImVec2(half, 0), {half, em()}}, palette.colors);
            }
        }
        ImGui::EndChild();
    }

    std::size_t source_ = 0, imported_count_ = 0;
    std::vector<NamedPalette> flam3s_;
    bool has_looked_for_flam3s_ = false;
    std::string search_;
};

}  // namespace

Panel make_palette_list() {
    return panel_of<PaletteList>();
}

}  // namespace flambeau::viewer
