#include "genome/formats/jwildfire_develop.h"

#include <algorithm>

#include "genome/formats/values.h"

namespace flambeau::formats {
namespace {

// The kernel alone decides whether the filter adapts. `filter_type` only sorts JWildfire's menu.
void interpret_kernel(const Attribute& kernel, SpatialFilter& filter) {
    using enum FilterShape;
    filter.shape = kernel.choice<FilterShape>().value_or(mitchell_smooth);
    if (kernel.word() == "mitchell_sinepow") filter.style = FilterStyle::adaptive;
    constexpr std::array sharpening{blackman, catrom,   hamming,  hanning,
                                    lanczos2, lanczos3, mitchell, mitchell_smooth};
    if (std::ranges::count(sharpening, filter.shape) != 0 && filter.radius > 0) filter.alpha_radius = 0.75;
}

// JWildfire's new flames have a gradient of one colour. As a plain colour it can be set by `background`.
void simplify_gradient(Tone& tone) {
    Compositing& gradient = tone.compositing;
    const std::array color = gradient.upper_left;
    if (gradient.type == BackgroundType::single_color || gradient.upper_right != color ||
        gradient.lower_left != color || gradient.lower_right != color ||
        (gradient.type == BackgroundType::gradient_2x2_c && gradient.middle != color))
        return;
    gradient.type = BackgroundType::single_color;
    tone.background = color;
}

}  // namespace

void interpret_jwildfire_developing(Genome& genome) {
    interpret_kernel(attribute_in(genome.extras, "filter_kernel"), genome.filter);
    simplify_gradient(genome.tone);
    genome.tone.vibrancy = std::clamp(genome.tone.vibrancy, 0.0, 1.0);
}

void read_backdrop(pugi::xml_node flame, const ReadingRules& rules, Genome& genome) {
    if (rules.is_strict) return;
    Compositing& compositing = genome.tone.compositing;
    if (const Attribute name = attribute_in(genome.extras, "background_image"); !name.is_blank())
        compositing.picture.emplace(std::string(name.value));
    // The camera's zoom becomes part of its scale, which the background xforms do not follow.
    const Attribute zoom = attribute_in(genome.extras, "cam_zoom");
    const auto paints = [](pugi::xml_node node) { return std::string_view(node.name()) == "bgxform"; };
    if (rules.dialect == Dialect::jwildfire && !zoom.is_blank() && flame.find_node(paints))
        compositing.zoom = zoom.number();
}

}  // namespace flambeau::formats
