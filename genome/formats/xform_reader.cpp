#include "genome/formats/xform_reader.h"

#include <set>

#include "base/join.h"
#include "base/parse.h"
#include "genome/formats/extensions.h"
#include "genome/formats/variation_reader.h"
#include "genome/validate.h"

namespace flambeau::formats {
namespace {

// Programs differ in letter case and in some prefixes.
std::string usual_spelling(std::string_view attribute) {
    std::string name = lower_case(attribute);
    if (name.starts_with("oscope_")) return "oscilloscope" + name.substr(name.find('_'));
    if (name.size() == 4 && (name.starts_with("re_") || name.starts_with("im_"))) return "mobius_" + name;
    return name;
}

// The oldest files give variations by number: one in `var1`, or every weight in `var`.
void read_numbered_variations(const Attribute& attribute, Xform& xform) {
    std::vector<double> weights(flam3_variation_count);
    if (equals_ignoring_case(attribute.name, "var")) {
        weights = attribute.numbers(1, flam3_variation_count);
    } else if (const auto number = static_cast<std::size_t>(attribute.integer()); number < weights.size()) {
        weights[number] = 1;
    } else {
        attribute.reject("unknown variation number");
    }
    for (VariationUse& use : xform.variations) use.weight = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        if (weights[i] != 0) xform.use(variation_catalog()[i]).weight = weights[i];
    }
}

bool read_special(const Attribute& attribute, std::string_view name, Xform& xform) {
    if (name == "color") {
        xform.color = attribute.numbers(1, 2)[0];  // Old files have a second, unused coordinate.
    } else if (name == "symmetry") {
        xform.color_speed = (1 - attribute.number()) / 2;
        xform.animate = attribute.number() > 0 ? 0 : 1;
    } else if (name == "chaos") {
        xform.xaos = attribute.numbers(0, max_xforms);
    } else if (name == "color_type" && attribute.word() == "unset") {
        return true;
    } else if (name.starts_with("wfield_") && name.ends_with("_name")) {
        const auto names = field_target_names(xform.field);
        const auto found =
            std::ranges::find_if(names, [&](const auto& entry) { return entry.first == name; });
        if (found == names.end()) return false;
        *found->second = attribute.value;
    } else if (name == "plotmode") {
        if (attribute.word() == "off") xform.opacity = 0;
    } else {
        return false;
    }
    return true;
}

const Field<Xform>* find_ignoring_case(Fields<Xform> fields, std::string_view name) {
    const auto found = std::ranges::find_if(
        fields, [&](const Field<Xform>& field) { return equals_ignoring_case(field.name, name); });
    return found != fields.end() ? &*found : nullptr;
}

bool read_field(const Attribute& attribute, std::string_view name, Xform& xform) {
    const Field<Xform>* const field = find_ignoring_case(xform_fields(), name);
    if (field == nullptr) return false;
    const std::span choices = field->spec.choices;
    if (choices.empty()) {
        attribute.read(*field, xform);
    } else if (const auto found = std::ranges::find(choices, attribute.word()); found != choices.end()) {
        field->set(xform, 0, static_cast<double>(found - choices.begin()));
    } else {
        attribute.reject("expected one of " + join(choices, ", "));
    }
    return true;
}

// An empty text is not a variation's default text.
bool is_resource(std::string_view name) {
    return std::ranges::any_of(variation_catalog(), [&](const VariationInfo& info) {
        return std::ranges::any_of(info.resources, [&](const variations::Resource& resource) {
            return name.starts_with(lower_case(info.spelling)) && name.ends_with(lower_case(resource.name));
        });
    });
}

bool is_ignored(std::string_view name, bool is_final, const ReadingRules& rules) {
    const Dialect dialect = rules.dialect;
    if (rules.is_strict) return find_ignoring_case(further_xform_fields(), name) != nullptr;
    if (dialect == Dialect::fractorium) return name == "symmetry";
    return dialect != Dialect::flam3 && is_final && name == "opacity";
}

// flam3 has one weight for each of its variations, and all their parameters whatever the weight.
void read_as_flam3(std::vector<Attribute>& rest, Xform& xform) {
    std::erase_if(rest, [&](const Attribute& attribute) {
        const std::optional<ParameterPlace> place = find_parameter(usual_spelling(attribute.name));
        if (!place || place->variation->id >= flam3_variation_count) return false;
        xform.use(*place->variation).parameters[place->index] = attribute.number();
        return true;
    });
    std::vector<VariationUse> uses;
    for (VariationUse& use : xform.variations) {
        if (use.info->spelling == "linear3D" && use.stage == Stage::regular)
            use = VariationUse("linear", use.weight);
        const auto same =
            std::ranges::find_if(uses, [&](const VariationUse& other) { return other.is_like(use); });
        if (same != uses.end() && use.info->id == 0 && use.stage == Stage::regular) {
            same->weight += use.weight;
        } else {
            uses.push_back(std::move(use));
        }
    }
    xform.variations = std::move(uses);
}

void apply_dialect(Xform& xform, bool is_final, Dialect dialect) {
    if (dialect == Dialect::apophysis && is_final && attribute_in(xform.extras, "enabled").word() == "0")
        xform.opacity = 0;
}

Motion read_motion(pugi::xml_node node) {
    Motion motion;
    for (const pugi::xml_attribute given : node.attributes()) {
        const Attribute attribute(given);
        if (attribute.name == "motion_frequency") {
            motion.frequency = attribute.integer();
        } else if (attribute.name == "motion_function") {
            const std::optional<MotionFunction> function = attribute.choice<MotionFunction>();
            if (!function) attribute.reject("expected sin, triangle or hill");
            motion.function = *function;
        } else if (attribute.name == "symmetry") {
            Xform speeds;
            read_special(attribute, attribute.name, speeds);
            motion.terms.insert(motion.terms.end(),
                                {{"color_speed", {speeds.color_speed}}, {"animate", {speeds.animate}}});
        } else if (!attribute.is_blank()) {
            const std::string name = usual_spelling(attribute.name);
            const Field<Xform>* const field = find_field(xform_fields(), name);
            const std::size_t count = field != nullptr ? field->count() : 1;
            motion.terms.push_back({name, attribute.numbers(count, count)});
        }
    }
    // Of two spellings of one term, the last counts.
    std::set<std::string> seen;
    std::ranges::reverse(motion.terms);
    std::erase_if(motion.terms, [&](const MotionTerm& term) { return !seen.insert(term.name).second; });
    std::ranges::reverse(motion.terms);
    return motion;
}

void read_children(pugi::xml_node node, Xform& xform) {
    for (const pugi::xml_node child : node.children()) {
        if (std::string_view(child.name()) == "motion") {
            xform.motions.push_back(read_motion(child));
        } else if (std::string_view(child.name()) == extension::variations) {
            xform.variations = read_listed_variations(child);
        } else {
            keep_node(child, xform.extras);
        }
    }
}

}  // namespace

Xform default_xform(Dialect dialect, bool is_final) {
    Xform xform;
    if (dialect == Dialect::jwildfire && is_final) xform.color_type = ColorType::none;
    return xform;
}

Xform read_xform(pugi::xml_node node, std::size_t position, bool is_final, const ReadingRules& rules) {
    Xform xform = default_xform(rules.dialect, is_final);
    xform.color = rules.dialect == Dialect::flam3 ? static_cast<double>(position % 2) : 0;
    std::vector<Attribute> rest;
    std::vector<Attribute> numbered;
    std::vector<Attribute> overruling;
    for (const pugi::xml_attribute given : node.attributes()) {
        const Attribute attribute(given);
        const std::string name = lower_case(attribute.name);
        // An empty value is the default. flam3 refuses one, so only a name's is kept.
        if (attribute.is_blank() && name != "coefs" && name != "name" && !is_resource(name)) continue;
        if (name == "var" || name == "var1") {
            numbered.push_back(attribute);
        } else if (name.starts_with(extension::prefix)) {
            overruling.push_back(attribute);
        } else if (is_ignored(name, is_final, rules) ||
                   !(read_special(attribute, name, xform) || read_field(attribute, name, xform))) {
            rest.push_back(attribute);
        }
    }
    xform.variations = read_variations(rest, rules);
    if (rules.dialect == Dialect::flam3) read_as_flam3(rest, xform);
    for (const Attribute& attribute : numbered) read_numbered_variations(attribute, xform);
    if (rules.dialect == Dialect::flam3 && xform.is_flam3s())
        std::ranges::stable_sort(xform.variations, {}, [](const VariationUse& use) { return use.info->id; });
    for (const Attribute& attribute : rest)
        xform.extras.attributes.emplace_back(attribute.name, attribute.value);
    apply_dialect(xform, is_final, rules.dialect);
    if (xform.color_type == ColorType::none) xform.color_speed = 0;
    for (const Attribute& attribute : overruling) {
        if (!read_field(attribute, lower_case(attribute.name.substr(extension::prefix.size())), xform))
            attribute.reject("there is no such field");
    }
    // Some programs write one, which means nothing.
    if (is_final) xform.weight = 0;
    read_children(node, xform);
    return xform;
}

std::optional<VariationUse> variation_as_read(std::string_view name, double weight,
                                              const ReadingRules& rules) {
    if (name.find('@') != std::string_view::npos) {
        const VariationInfo* const form = find_variation(name);
        return form != nullptr ? std::optional(VariationUse(*form, weight)) : std::nullopt;
    }
    const std::string value = fmt::format("{}", weight);
    std::vector attributes{Attribute(name, value)};
    std::vector<VariationUse> uses = read_variations(attributes, rules);
    if (uses.empty()) return std::nullopt;
    // Saving then gives it its proper name and all of its parameters.
    uses[0].spelling = {};
    return std::move(uses[0]);
}

}  // namespace flambeau::formats
