#include "genome/formats/chaotica/iterator_reader.h"

#include <cmath>
#include <numbers>

#include "base/parse.h"
#include "genome/formats/variation_reader.h"
#include "genome/formats/xform_reader.h"
#include "genome/validate.h"

namespace flambeau::formats::chaotica {
namespace {

constexpr ReadingRules fractoriums_rules{.dialect = Dialect::fractorium, .has_new_linear = true};

// These are Chaotica's names for which Fractorium takes another variation than it would in a flame.
constexpr std::pair<std::string_view, std::string_view> renamed[] = {
    {"poincare", "poincare2"},      {"fisheye", "eyefish"},           {"pre_blur", "pre_gaussian_blur"},
    {"pre_spin_z", "pre_rotate_z"}, {"post_spin_z", "post_rotate_z"}, {"post_dcztransl", "post_dc_ztransl"}};

Affine read_affine(pugi::xml_node affine, NodeReader& reader) {
    const auto axis = [&](const char* angle, double usual_angle, const char* length) {
        const double degrees = reader.number(labelled(affine, angle), usual_angle);
        const double radians = degrees * std::numbers::pi / 180;
        // An upright axis is exactly so, or no affine would be the identity.
        const auto exact = [&](double value) {
            return std::fmod(degrees, 90) == 0 ? std::round(value) + 0.0 : value;
        };
        const double size = reader.number(labelled(affine, length), 1);
        return Vec2<double>{size * exact(std::cos(radians)), size * exact(std::sin(radians))};
    };
    const Vec2<double> x = axis("x_axis_angle", 0, "x_axis_length");
    const Vec2<double> y = axis("y_axis_angle", 90, "y_axis_length");
    std::vector<double> origin = reader.numbers(labelled(affine, "offset"), 2, 2);
    origin.resize(2);
    return {x.x, x.y, y.x, y.y, origin[0], origin[1]};
}

// Returns the attributes that a flame would have for the variation, with the weight's first.
std::vector<std::pair<std::string, std::string>> attributes_for(pugi::xml_node parameters,
                                                                const std::string& given,
                                                                const std::string& name, NodeReader& reader) {
    constexpr std::size_t most_parameters = 256;
    std::vector<std::pair<std::string, std::string>> attributes{{name, "1"}};
    for (const pugi::xml_node node : parameters.children()) {
        std::string label = lower_case(label_of(node));
        if (label.empty()) continue;
        if (attributes.size() > most_parameters)
            reader.reject(node, fmt::format("a variation is limited to {} parameters", most_parameters));
        double value = reader.number(node, 0);
        if (label == "falloff2_mul_c" || label == "falloff3_mul_c") value = 0;
        if (label == "falloff2_type" || label == "falloff3_blur_type") value = std::ceil(value);
        // The weight of `log` is `log_`.
        if (label == given || label == given + '_') {
            attributes[0].second = fmt::format("{}", value);
            continue;
        }
        if (label.starts_with(given + '_')) {
            label.replace(0, given.size(), name);
        } else if (variation_as_read(label, 1, fractoriums_rules)) {
            label.insert(0, name + '_');
        }
        attributes.emplace_back(std::move(label), fmt::format("{}", value));
    }
    return attributes;
}

void read_variation(pugi::xml_node node, std::string_view prefix, Xform& xform, NodeReader& reader) {
    pugi::xml_node title = labelled(node, "variation_name");
    if (!title) title = labelled(node, "type_name");
    const std::string_view spelled = trimmed(title.text().get());
    if (spelled.empty()) reader.reject(node, "the transform has no variation_name");
    const std::string given = lower_case(spelled);
    const auto* const other = std::ranges::find(renamed, given, [](const auto& pair) { return pair.first; });
    std::string name = other != std::end(renamed) ? std::string(other->second) : given;
    if (!name.starts_with(prefix)) name.insert(0, prefix);
    const auto texts = attributes_for(node.child("params"), given, name, reader);
    std::vector<Attribute> attributes;
    attributes.reserve(texts.size());
    for (const auto& [label, value] : texts) attributes.emplace_back(label, value);
    std::vector<VariationUse> uses;
    if (variation_as_read(name, 1, fractoriums_rules)) uses = read_variations(attributes, fractoriums_rules);
    if (uses.empty()) {
        reader.name_as_unsupported(node, fmt::format("{:.60}", spelled), true);
        return;
    }
    VariationUse& use = uses.front();
    for (const Attribute& unread : attributes)
        reader.warn(
            fmt::format("the parameter {:.60} of {} is unknown, and is left out", unread.name, spelled));
    if (std::ranges::any_of(xform.variations, [&](const VariationUse& earlier) {
            return earlier.info == use.info && earlier.stage == use.stage;
        })) {
        reader.warn(fmt::format("a second {} in one transform is left out, as in Fractorium", name));
        return;
    }
    // Saving then gives it its proper name.
    use.spelling = {};
    xform.variations.push_back(std::move(use));
}

void read_selector(pugi::xml_node selector, Xform& xform, NodeReader& reader) {
    xform.weight =
        reader.number(labelled(selector, "base_weight"), reader.number(labelled(selector, "Base weight"), 0));
    for (const pugi::xml_node factor : labelled(selector, "per_iterator_weights").children()) {
        if (factor.type() == pugi::node_element) xform.xaos.push_back(reader.number(factor, 1));
    }
    while (!xform.xaos.empty() && xform.xaos.back() == 1) xform.xaos.pop_back();
}

}  // namespace

Xform read_transform(pugi::xml_node transform, NodeReader& reader) {
    Xform xform;
    xform.affine = read_affine(labelled(transform, "Pre affine"), reader);
    xform.post = read_affine(labelled(transform, "Post affine"), reader);
    for (const auto& [list, prefix] :
         {std::pair{"pre_transforms", "pre_"}, {"transforms", ""}, {"post_transforms", "post_"}}) {
        for (const pugi::xml_node node : labelled(transform, list).children()) {
            const std::string_view tag = node.name();
            if (tag == "flam3_variation" || tag == "transform") {
                read_variation(node, prefix, xform, reader);
            } else if (!tag.empty()) {
                reader.name_as_unsupported(node);
            }
        }
    }
    add_implied_variations(xform, fractoriums_rules, false);
    return xform;
}

Xform read_iterator(pugi::xml_node iterator, NodeReader& reader) {
    Xform xform = read_transform(iterator.child("flam3_transform"), reader);
    if (!label_of(iterator).empty()) xform.extras.attributes.emplace_back("name", label_of(iterator));
    const pugi::xml_node shader = iterator.child("flam3_shader");
    xform.color = reader.number(labelled(shader, "palette_index"), xform.color);
    xform.color_speed = reader.number(labelled(shader, "blend_speed"), xform.color_speed);
    xform.opacity = reader.number(labelled(shader, "opacity"), xform.opacity);
    reader.check_layer_weights(shader);
    read_selector(iterator.child("weights_selector"), xform, reader);
    for (const pugi::xml_node part : iterator.children()) {
        const std::string_view tag = part.name();
        const bool is_read = tag == "flam3_transform" || tag == "flam3_shader" || tag == "weights_selector";
        // A plain value, such as `time_scale`, has no element in it.
        if (!is_read && part.first_child().type() == pugi::node_element && tag != "real")
            reader.name_as_unsupported(part);
    }
    return xform;
}

}  // namespace flambeau::formats::chaotica
