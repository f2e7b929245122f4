#include <algorithm>

#include "app/viewer/panels/panels.h"
#include "app/viewer/parameter_controls.h"

namespace flambeau::viewer {
namespace {

class DepthPanel {
public:
    void draw(ViewerState& state, Genome& genome) {
        const Notation notation = state.notation();
        section_controls(genome, Section::projection, notation);
        folding_sections("Focus", genome, {Section::focus}, notation);
        folding_sections("Bokeh", genome, {Section::bokeh}, notation);
        folding_sections("Dimming", genome, {Section::dimming}, notation);
        heading("Solid rendering");
        section_controls(genome, Section::solid, notation);
        if (!genome.solid.is_on) return;
        if (folding("Lights"))
            draw_one_of("Light", light_, genome.solid.light_count, Section::light, genome, notation);
        if (folding("Materials"))
            draw_one_of("Material", material_, genome.solid.material_count, Section::material, genome,
                        notation);
        folding_sections("Occlusion", genome, {Section::occlusion}, notation);
        folding_sections("Shadows", genome, {Section::shadows}, notation);
        folding_sections("Glints", genome, {Section::glints}, notation);
    }

private:
    static void draw_one_of(const char* label, int& shown, int count, Section section, Genome& genome,
                            const Notation& notation) {
        if (count == 0) return;
        shown = std::min(shown, count);
        whole_number(label, shown, 1, count, "The one whose settings follow");
        section_controls(genome, section, notation, std::to_string(shown - 1));
    }

    int light_ = 1, material_ = 1;
};

}  // namespace

Panel make_depth_panel() {
    return panel_of<DepthPanel>();
}

}  // namespace flambeau::viewer
