#include "genome/formats/settings_reader.h"

#include <map>

#include "base/parse.h"
#include "genome/formats/extensions.h"
#include "genome/formats/jwildfire_develop.h"
#include "genome/formats/mixer_reader.h"
#include "genome/formats/solid_reader.h"
#include "genome/formats/values.h"

namespace flambeau::formats {
namespace {

void read_field(const Attribute& attribute, const Field<Genome>& field, Genome& genome,
                std::vector<std::string>& warnings) {
    if (attribute.is_blank()) return;
    const std::span choices = field.spec.choices;
    if (choices.empty()) {
        attribute.read(field, genome);
    } else if (const auto found = std::ranges::find(choices, attribute.word()); found != choices.end()) {
        field.set(genome, 0, static_cast<double>(found - choices.begin()));
    } else {
        field.set(genome, 0, 0);
        warnings.push_back(fmt::format("unknown {} \"{:.40}\"; using {}, as flam3 does", attribute.name,
                                       attribute.value, choices[0]));
    }
}

Curves read_curves(const Attribute& attribute) {
    if (attribute.word() == "none") return {};
    const std::vector<double> levels = attribute.numbers(3 * curve_points, 3 * curve_points);
    Curves curves(curve_points);
    for (std::size_t i = 0; i < levels.size(); ++i) curves[i / 3].at(i % 3) = levels[i];
    return curves;
}

}  // namespace

Genome read_settings(pugi::xml_node flame, const ReadingRules& rules, std::vector<std::string>& warnings) {
    if (const Attribute version = attribute_in(flame, extension::version_attribute);
        !version.is_blank() && version.integer() > extension::version)
        version.reject("this flame needs a later version of Flambeau");
    Genome genome = defaults_of(rules.dialect);
    if (!rules.is_strict) genome.solid = solid_defaults(flame);
    std::map<std::string, const Field<Genome>*> fields;  // The keys are attributes' names.
    for (const Field<Genome>& field : flame_fields()) {
        for (const std::string_view name : split(attributes_of(field, rules))) fields.emplace(name, &field);
        fields.emplace(std::string(extension::prefix).append(field.name), &field);
    }
    std::vector<std::pair<Attribute, const Field<Genome>*>> overruling;
    for (const pugi::xml_attribute given : flame.attributes()) {
        const Attribute attribute(given);
        const std::string name = lower_case(attribute.name);
        if (const auto found = fields.find(name); found != fields.end()) {
            if (name.starts_with(extension::prefix)) {
                overruling.emplace_back(attribute, found->second);
            } else {
                read_field(attribute, *found->second, genome, warnings);
            }
        } else if (name == "name") {
            genome.name = attribute.value;
        } else if (name != "palette" && name != "soloxform" && name != extension::version_attribute &&
                   name != extension::dialect && name != extension::curves) {
            genome.extras.attributes.emplace_back(attribute.name, attribute.value);
        }
    }
    read_backdrop(flame, rules, genome);
    interpret(genome, rules);
    for (const auto& [attribute, field] : overruling) read_field(attribute, *field, genome, warnings);
    read_mixer_curves(genome);
    if (const Attribute curves = attribute_in(flame, extension::curves); !curves.is_blank())
        genome.curves = read_curves(curves);
    return genome;
}

}  // namespace flambeau::formats
