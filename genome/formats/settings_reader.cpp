#include "genome/formats/settings_reader.h"

#include <map>

#include "base/parse.h"
#include "genome/formats/extensions.h"
#include "genome/formats/values.h"

namespace flambeau::formats {
namespace {

template <class Field>
void read_field(const Attribute& attribute, Field& field, std::vector<std::string>& warnings) {
    if (attribute.is_blank()) return;
    if constexpr (std::is_enum_v<Field>) {
        if (const std::optional<Field> chosen = attribute.choice<Field>()) {
            field = *chosen;
        } else {
            field = {};
            warnings.push_back(fmt::format("unknown {} \"{:.40}\"; using {}, as flam3 does", attribute.name,
                                           attribute.value, names_of(field)[0]));
        }
    } else {
        attribute.read(field);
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

Genome read_settings(pugi::xml_node flame, const Idiom& idiom, std::vector<std::string>& warnings) {
    if (const Attribute version = attribute_in(flame, extension::version_attribute);
        !version.is_blank() && version.integer() > extension::version)
        version.reject("this flame needs a later version of Flambeau");
    Genome genome = defaults_of(idiom.dialect);
    std::map<std::string, std::string_view> fields;  // By attribute.
    for_each_flame_field(genome, [&](std::string_view field, const auto& /*value*/, Range /*range*/) {
        for (const std::string_view name : split(attributes_of(field, idiom))) fields.emplace(name, field);
        fields.emplace(std::string(extension::prefix).append(field), field);
    });
    const auto read = [&](const Attribute& attribute, std::string_view wanted) {
        for_each_flame_field(genome, [&](std::string_view field, auto& value, Range /*range*/) {
            if (field == wanted) read_field(attribute, value, warnings);
        });
    };
    std::vector<std::pair<Attribute, std::string_view>> overruling;
    for (const pugi::xml_attribute given : flame.attributes()) {
        const Attribute attribute(given);
        const std::string name = lower_case(attribute.name);
        if (const auto found = fields.find(name); found != fields.end()) {
            if (name.starts_with(extension::prefix)) {
                overruling.emplace_back(attribute, found->second);
            } else {
                read(attribute, found->second);
            }
        } else if (name == "name") {
            genome.name = attribute.value;
        } else if (name != "palette" && name != "soloxform" && name != extension::version_attribute &&
                   name != extension::dialect && name != extension::curves) {
            genome.extras.attributes.emplace_back(attribute.name, attribute.value);
        }
    }
    interpret(genome, idiom);
    for (const auto& [attribute, field] : overruling) read(attribute, field);
    if (const Attribute curves = attribute_in(flame, extension::curves); !curves.is_blank())
        genome.curves = read_curves(curves);
    return genome;
}

}  // namespace flambeau::formats
