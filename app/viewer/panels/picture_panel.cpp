#include <algorithm>

#include "app/viewer/actions.h"
#include "app/viewer/panels/panels.h"
#include "base/encoding.h"

namespace flambeau::viewer {
namespace {

void draw_credit(Extras& extras) {
    const auto found =
        std::ranges::find(extras.attributes, "nick", &decltype(extras.attributes)::value_type::first);
    std::string nick = found != extras.attributes.end() ? displayable(found->second) : "";
    const bool is_changed = ImGui::InputText(row("Artist").c_str(), &nick);
    tip("Saved with the flame, and in its pictures");
    if (is_changed)
        (found != extras.attributes.end() ? *found : extras.attributes.emplace_back("nick", "")).second =
            nick;
}

void draw_denoising(Genome& genome) {
    static constexpr auto names =
        std::to_array<std::string_view>({"None", "Density estimation", "Bilateral"});
    const cli::Denoising kinds[] = {cli::Denoising::off, cli::Denoising::estimator,
                                    cli::Denoising::bilateral};
    std::size_t kind = genome.estimator.radius > 0 ? 1 : 0;
    if (genome.bilateral.radius > 0) kind = 2;
    if (choice("Method", kind, names, "Blurs the sparse parts, to hide their noise")) {
        cli::GenomeOptions change;
        change.denoising = kinds[kind];
        change.apply_to(genome);
    }
    // A radius of zero would change the method, and take the control away in the middle of a drag.
    constexpr double least = 0.01;
    if (kind == 1 && section_controls(genome, Section::estimator)) {
        Estimator& estimator = genome.estimator;
        estimator.radius = std::max(estimator.radius, least);
        estimator.minimum = std::min(estimator.minimum, estimator.radius);
        estimator.curve = std::max(estimator.curve, least);
    } else if (kind == 2 && section_controls(genome, Section::bilateral)) {
        genome.bilateral.radius = std::max(genome.bilateral.radius, least);
    }
}

}  // namespace

void draw_picture_panel(ViewerState& state, Genome& genome) {
    // A name keeps its bytes until it is edited.
    if (std::string name = displayable(genome.name); ImGui::InputText(row("Name").c_str(), &name))
        genome.name = name;
    mark("Name");
    draw_credit(genome.extras);
    section_controls(genome, Section::keyframe);
    heading("Camera");
    section_controls(genome, Section::camera);
    if (button("Fit the flame", "Centre and scale the view" + key_hint("Fit the flame"), true, -1))
        perform(state, "Fit the flame");
    heading("Output");
    section_controls(genome, Section::output);
    heading("Noise");
    draw_denoising(genome);
    heading("3D camera");
    section_controls(genome, Section::projection);
}

}  // namespace flambeau::viewer
