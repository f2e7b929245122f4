#include <algorithm>

#include "app/viewer/model/edits.h"
#include "app/viewer/panels/panels.h"
#include "app/viewer/parameter_controls.h"

namespace flambeau::viewer {
namespace {

void draw_denoising(Genome& genome, const Notation& notation) {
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
    if (kind == 1 && section_controls(genome, Section::estimator, notation)) {
        Estimator& estimator = genome.estimator;
        estimator.radius = std::max(estimator.radius, least);
        estimator.minimum = std::min(estimator.minimum, estimator.radius);
        estimator.curve = std::max(estimator.curve, least);
    } else if (kind == 2 && section_controls(genome, Section::bilateral, notation)) {
        genome.bilateral.radius = std::max(genome.bilateral.radius, least);
    }
}

}  // namespace

void draw_notation_choice(ViewerState& state) {
    static constexpr auto programs =
        std::to_array<std::string_view>({"", "flam3", "Apophysis", "Fractorium", "JWildfire"});
    const std::string own =
        "Own: " + std::string(programs.at(static_cast<std::size_t>(state.document.genome().dialect)));
    std::array names = programs;
    names[0] = own;
    choice(
        "Numbers as in", state.settings.notation, names,
        "Programs show one flame with different signs and units. Choose the one whose tutorial you follow.");
}

void draw_picture_panel(ViewerState& state, Genome& genome) {
    const Notation notation = state.notation();
    text_field("Name", genome.name, "The flame's name");
    if (std::string nick = attribute_of(genome.extras, "nick");
        text_field("Artist", nick, "Saved with the flame, and in its pictures"))
        set_attribute(genome.extras, "nick", nick);
    heading("Camera");
    draw_notation_choice(state);
    section_controls(genome, Section::camera, notation);
    action_button(state, "Fit the flame", "Fit the flame", share_of_row(1));
    heading("Output");
    section_controls(genome, Section::output, notation);
    heading("Noise");
    draw_denoising(genome, notation);
    ImGui::Spacing();
    folding_sections("Post symmetry", genome, {Section::post_symmetry}, notation);
    folding_sections("More filters", genome, {Section::further_filter}, notation);
    folding_sections(
        "Animation", genome,
        {Section::keyframe, Section::interpolation, Section::sequence, Section::shutter, Section::timing},
        notation);
    folding_sections("The program's rules", genome, {Section::rules}, notation);
}

}  // namespace flambeau::viewer
