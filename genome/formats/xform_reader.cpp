#include "genome/formats/xform_reader.h"

#include "base/parse.h"
#include "genome/formats/values.h"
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
    if (attribute.name == "var") {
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

bool read_special(const Attribute& attribute, Xform& xform) {
    const std::string_view name = attribute.name;
    if (name == "coefs" || name == "post") {
        attribute.read(name == "post" ? xform.post : xform.affine);
    } else if (name == "color") {
        xform.color = attribute.numbers(1, 2)[0];  // Old files have a second, unused coordinate.
    } else if (name == "symmetry") {
        xform.color_speed = (1 - attribute.number()) / 2;
        xform.animate = attribute.number() > 0 ? 0 : 1;
    } else if (name == "chaos") {
        xform.xaos = attribute.numbers(0, max_xforms);
    } else if (name == "plotmode") {
        if (trimmed(attribute.value) == "off") xform.opacity = 0;
    } else if (name == "var" || name == "var1") {
        read_numbered_variations(attribute, xform);
    } else {
        return false;
    }
    return true;
}

bool read_attribute(const Attribute& attribute, Xform& xform) {
    bool known = read_special(attribute, xform);
    if (known) return true;
    for_each_xform_field(xform, [&](std::string_view name, double& field, Range /*range*/) {
        if (name != attribute.name) return;
        attribute.read(field);
        known = true;
    });
    if (known) return true;
    const std::string name = usual_spelling(attribute.name);
    // With a flat camera z is never seen, and linear3D is linear.
    if (const VariationInfo* const variation = find_variation(name == "linear3d" ? "linear" : name)) {
        xform.use(*variation).weight += attribute.number();
    } else if (const std::optional<ParameterPlace> place = find_parameter(name)) {
        xform.use(*place->variation).parameters[place->index] = attribute.number();
    } else {
        return false;
    }
    return true;
}

Motion read_motion(pugi::xml_node node) {
    Motion motion;
    for (const pugi::xml_attribute given : node.attributes()) {
        const Attribute attribute(given);
        if (attribute.name == "motion_frequency") {
            attribute.read(motion.frequency);
        } else if (attribute.name == "motion_function") {
            constexpr auto names = names_of(MotionFunction{});
            const auto* const found = std::ranges::find(names, trimmed(attribute.value));
            if (found == names.end()) attribute.reject("expected sin, triangle or hill");
            motion.function = static_cast<MotionFunction>(found - names.begin());
        } else if (attribute.name == "symmetry") {
            Xform speeds;
            read_special(attribute, speeds);
            motion.terms.insert(motion.terms.end(),
                                {{"color_speed", {speeds.color_speed}}, {"animate", {speeds.animate}}});
        } else if (!attribute.is_blank()) {
            const std::size_t count = attribute.name == "coefs" || attribute.name == "post" ? 6 : 1;
            motion.terms.push_back({usual_spelling(attribute.name), attribute.numbers(count, count)});
        }
    }
    return motion;
}

}  // namespace

Xform read_xform(pugi::xml_node node, std::size_t position) {
    Xform xform;
    xform.color = static_cast<double>(position % 2);
    for (const pugi::xml_attribute given : node.attributes()) {
        const Attribute attribute(given);
        // An empty value is the default. flam3 refuses one, so only a name's is kept.
        const bool is_absent = attribute.is_blank() && attribute.name != "coefs" && attribute.name != "name";
        if (!is_absent && !read_attribute(attribute, xform)) {
            xform.extras.attributes.emplace_back(attribute.name, attribute.value);
        }
    }
    std::ranges::stable_sort(xform.variations, {}, [](const VariationUse& use) { return use.info->id; });
    for (const pugi::xml_node child : node.children()) {
        if (std::string_view(child.name()) == "motion") {
            xform.motions.push_back(read_motion(child));
        } else if (child.type() == pugi::node_element || child.type() == pugi::node_comment) {
            keep_element(child, xform.extras);
        }
    }
    return xform;
}

}  // namespace flambeau::formats
