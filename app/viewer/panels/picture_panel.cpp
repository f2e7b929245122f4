#include <cmath>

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

void draw_camera(ViewerState& state, Camera& camera) {
    const double pixel = 1 / camera.pixels_per_unit();
    const int decimals = static_cast<int>(std::clamp(std::ceil(1 - std::log10(pixel)), 3.0, 15.0));
    number("Centre x", camera.center[0], pixel, {}, "Or drag the picture", decimals);
    number("Centre y", camera.center[1], pixel, {}, "Or drag the picture", decimals);
    number("Scale", camera.scale, 0.004 * camera.scale, above_zero(),
           "Pixels to a unit. Or turn the wheel over the picture.");
    number("Rotation", camera.rotate, 0.25, {}, "Degrees. Or drag the picture with the right button.", 1);
    if (button("Fit the flame", "Centre and scale the view" + key_hint("Fit the flame"), true, -1))
        perform(state, "Fit the flame");
}

void draw_projection(Projection& projection) {
    number("Pitch", projection.pitch, 0.004, {}, "Radians, about the picture's x axis");
    number("Yaw", projection.yaw, 0.004, {}, "Radians, about the flame's z axis");
    number("Perspective", projection.perspective, 0.002, {}, "One over the eye's distance");
    number("Z position", projection.z_position, 0.004, {}, "Of the camera, along the flame's z axis");
    number("Depth of field", projection.blur, 0.004, {}, "More blurs what is out of focus more");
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
    if (kind == 1) {
        Estimator& estimator = genome.estimator;
        number("Radius", estimator.radius, 0.05, above_zero(64), "The widest blur, in pixels", 2);
        number("Minimum", estimator.minimum, 0.01, {0, estimator.radius}, "The narrowest blur, in pixels", 2);
        estimator.minimum = std::min(estimator.minimum, estimator.radius);
        number("Curve", estimator.curve, 0.003, above_zero(4),
               "More narrows the blur sooner as the density grows", 2);
    } else if (kind == 2) {
        Bilateral& bilateral = genome.bilateral;
        number("Radius", bilateral.radius, 0.01, above_zero(16), "In pixels", 2);
        number("Colours", bilateral.color, 0.001, above_zero(10), "More lets unlike colours mix");
        number("Densities", bilateral.density, 0.01, above_zero(1000), "More lets unlike densities mix", 2);
        number("Edges", bilateral.gradient, 0.03, {-100, 100},
               "More keeps bright areas from bleeding into dim ones", 1);
    }
}

}  // namespace

void draw_picture_panel(ViewerState& state, Genome& genome) {
    // A name keeps its bytes until it is edited.
    if (std::string name = displayable(genome.name); ImGui::InputText(row("Name").c_str(), &name))
        genome.name = name;
    mark("Name");
    draw_credit(genome.extras);
    number("Time", genome.time, 0.5, {}, "Its frame, as a keyframe", 0);
    heading("Camera");
    draw_camera(state, genome.camera);
    heading("Output");
    whole_number("Width", genome.camera.size[0], 1, max_side,
                 "Of the flame's own picture. The window shades what lies outside it.");
    whole_number("Height", genome.camera.size[1], 1, max_side, "Of the flame's own picture");
    number("Quality", genome.quality, 0.01 * std::max(genome.quality, 100.0), {1, 1e6},
           "Iterations for each pixel. The window goes on to 200 at least.", 0);
    whole_number("Supersample", genome.supersample, 1, max_supersample,
                 "Histogram bins along a pixel's side");
    number("Filter radius", genome.filter.radius, 0.005, {0, 32}, "More is softer", 2);
    static constexpr auto shapes = names_of(FilterShape{});
    choice("Filter shape", genome.filter.shape, shapes, "Of the filter from bins to pixels");
    heading("Noise");
    draw_denoising(genome);
    heading("3D camera");
    draw_projection(genome.camera.projection);
}

}  // namespace flambeau::viewer
