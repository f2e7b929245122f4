#include "genome/formats/layer_settings.h"

#include "base/parse.h"
#include "genome/formats/motion_curves.h"
#include "genome/formats/values.h"
#include "genome/layer_fields.h"

namespace flambeau::formats {

void read_layer_settings(pugi::xml_node layer, const ReadingRules& rules, Genome& genome) {
    LayerSettings& settings = genome.layer;
    std::optional<MotionCurves> listed = take_listed_curves(layer);
    std::optional<PaletteMode> mode;
    for (const pugi::xml_attribute given : layer.attributes()) {
        const Attribute attribute(given);
        const std::string name = lower_case(attribute.name);
        if (const Field<LayerSettings>* const field = find_field(layer_fields(), name)) {
            if (!attribute.is_blank()) attribute.read(*field, settings);
        } else if (name == "name") {
            settings.name = attribute.value;
        } else if (name == "palette_mode") {
            mode = attribute.choice<PaletteMode>();
            if (!mode && !attribute.is_blank()) attribute.reject("expected step or linear");
        } else {
            settings.extras.attributes.emplace_back(attribute.name, attribute.value);
        }
    }
    genome.palette_mode = mode.value_or(implied_palette_mode(settings.extras).value_or(genome.palette_mode));
    if (!rules.is_strict && has_enabled_curve(settings.extras))
        settings.motion_curves = take_curves(settings.extras, layer_curve_names());
    if (listed) settings.motion_curves = std::move(*listed);
}

std::optional<PaletteMode> implied_palette_mode(const Extras& extras) {
    const Attribute smooth = attribute_in(extras, "smooth_gradient");
    if (smooth.is_blank()) return std::nullopt;
    return smooth.word() == "1" ? PaletteMode::linear : PaletteMode::step;
}

}  // namespace flambeau::formats
