#include "genome/formats/unsupported.h"

#include <algorithm>
#include <set>

#include "base/parse.h"
#include "genome/formats/solid_reader.h"
#include "genome/formats/values.h"
#include "genome/formats/xml_tree.h"
#include "genome/tables.h"
#include "genome/variations/table_builder.h"

namespace flambeau::formats {
namespace {

struct Feature {
    std::string_view attribute;
    std::string_view neutral;  // The values that change nothing, in lower case and with bars between.
};

// All are JWildfire's.
constexpr auto features = std::to_array<Feature>({
    {"stereo3d_mode", "none"},
    {"gradient_map", ""},
});

bool are_same(std::string_view value, std::string_view other) {
    return std::ranges::equal(split(value), split(other), [](std::string_view a, std::string_view b) {
        const std::optional<double> number = parse_number<double>(a);
        return number ? number == parse_number<double>(b) : lower_case(a) == b;
    });
}

void append_switched_on(const Extras& extras, std::span<const Feature> table,
                        std::vector<std::string>& found) {
    for (const auto& [name, value] : extras.attributes) {
        const auto feature = std::ranges::find(table, lower_case(name), &Feature::attribute);
        if (feature == table.end() || trimmed(value).empty()) continue;
        if (std::ranges::none_of(split(feature->neutral, "|"), [&, &given = value](std::string_view neutral) {
                return are_same(given, neutral);
            }))
            found.push_back(name);
    }
}

std::vector<std::string> common_features(const Extras& extras) {
    std::vector<std::string> found;
    append_switched_on(extras, features, found);
    for (const auto& [name, value] : extras.attributes) {
        // The reader has taken each motion curve that it can follow. The gradient editor's are in the
        // palette.
        if (name.ends_with("_enabled") && value == "true" && !name.starts_with("grad_edit_") &&
            !name.starts_with("mixer_"))
            found.push_back("motion curve " + name.substr(0, name.rfind('_')));
    }
    return found;
}

// Numeric xform attributes that are no variation's weight. The name is in lower case.
bool is_bookkeeping(std::string_view name) {
    static const std::set<std::string_view> names{
        "name", "amw_amp", "material", "material_speed", "mirror_pre_post_translations", "targetcolor",
        "motion_frequency", "motion_offset", "animate_origin", "symmetry", "opacity", "enabled",
        "antialias_amount", "antialias_radius",
        // Their programs wrote these two, and never used them.
        "auger_half_scale", "primitives_wf_c"};
    const bool is_curves_window =
        name.find("_view_x") != std::string_view::npos || name.find("_view_y") != std::string_view::npos;
    return names.contains(name) || is_curves_window || name.starts_with("mod_") ||
           name.starts_with("wfield_") || name.ends_with("_fx_priority") ||
           std::ranges::count(features, name, &Feature::attribute) != 0;
}

// The numbers in a value that has nothing else.
std::vector<double> numbers_in(std::string_view value) {
    std::vector<double> numbers;
    for (const std::string_view word : split(value, white_space, 16)) {
        const std::optional<double> number = parse_number<double>(word);
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

// Whether one becomes the other by so many letters added, dropped, changed or exchanged with the next.
bool is_within(std::string_view a, std::string_view b, int slips) {
    const auto [in_a, in_b] = std::ranges::mismatch(a, b);
    a = {in_a, a.end()};
    b = {in_b, b.end()};
    if (a.empty() || b.empty()) return std::cmp_less_equal(a.size() + b.size(), slips);
    if (slips == 0) return false;
    const bool is_exchange = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
    return is_within(a.substr(1), b, slips - 1) || is_within(a, b.substr(1), slips - 1) ||
           is_within(a.substr(1), b.substr(1), slips - 1) ||
           (is_exchange && is_within(a.substr(2), b.substr(2), slips - 1));
}

bool is_slip_for_any(std::string_view name, std::string_view known, int slips) {
    return std::ranges::any_of(split(known),
                               [&](std::string_view other) { return is_within(name, other, slips); });
}

// Whether the name is one of these with more after an underscore.
bool extends_any(std::string_view name, const std::set<std::string, std::less<>>& stems) {
    constexpr std::size_t longest_name = 128;
    for (std::size_t end = name.find('_'); end < longest_name; end = name.find('_', end + 1)) {
        if (stems.contains(name.substr(0, end))) return true;
    }
    return false;
}

// JWildfire gives every variation a priority. So in a file that has them, a longer name without one is a
// parameter that the variation once had, which JWildfire passes over too.
bool is_retired_parameter(const std::string& key, const Xform& xform) {
    const auto is_owner = [&](const VariationUse& use) {
        return use.spelling.has_priority && key.starts_with(key_of(use.spelling.names->front()) + '_');
    };
    const auto is_its_priority = [&](const auto& attribute) {
        return key_of(attribute.first) == key + "_fx_priority";
    };
    return std::ranges::any_of(xform.variations, is_owner) &&
           std::ranges::none_of(xform.extras.attributes, is_its_priority);
}

// A table's problem is reported with the flame's others, and not here.
std::size_t count_constants(const VariationUse& use) try {
    if (use.info->build != nullptr) return variations::built_table(use)->constants_for(use).size();
    return use.info->constants({use.weight, use.parameters.data(), {}}).size();
} catch (const Error&) {
    return 0;
}

std::vector<std::string> unknown_numbers(const Xform& xform) {
    // What extends these names belongs to an unknown variation, or to the curve that animates a value.
    std::set<std::string, std::less<>> owners;
    std::set<std::string> moved;
    for (const auto& [name, value] : xform.extras.attributes) {
        const std::string key = key_of(name);
        const std::optional<double> number = parse_number<double>(value);
        if (constexpr std::string_view mark = "_enabled"; key.ends_with(mark) && !number)
            owners.insert(key.substr(0, key.size() - mark.size()));
        if (number && !is_bookkeeping(key)) owners.insert(key);
        if (key.ends_with("_fx_priority") && number.value_or(0) != 0) moved.insert(key);
    }
    std::vector<std::string> unknown;
    for (const auto& [name, value] : xform.extras.attributes) {
        const std::string key = key_of(name);
        if (is_bookkeeping(key) || extends_any(key, owners) || find_parameter(key)) continue;
        const std::vector<double> numbers = numbers_in(value);
        // JWildfire's pre and post steps act without weight too.
        const bool acts = std::ranges::any_of(numbers, [](double number) { return number != 0; }) ||
                          moved.contains(key + "_fx_priority");
        if (acts ||
            (!numbers.empty() && is_slip_for_any(key, "color color_speed opacity animate var_color", 1)))
            unknown.push_back(name);
    }
    return unknown;
}

}  // namespace

std::vector<std::string> unknown_variations(const Xform& xform) {
    std::vector<std::string> unknown = unknown_numbers(xform);
    std::erase_if(unknown,
                  [&](const std::string& name) { return is_retired_parameter(key_of(name), xform); });
    return unknown;
}

void append_warnings(const Xform& xform, std::vector<std::string>& warnings) {
    const auto warn = [&](std::string warning) {
        if (std::ranges::count(warnings, warning) == 0) warnings.push_back(std::move(warning));
    };
    // A file may have any number of them, and the first few say enough.
    constexpr std::size_t most_warnings = 20;
    for (const std::string& name : unknown_numbers(xform)) {
        if (warnings.size() < most_warnings && is_retired_parameter(key_of(name), xform))
            warn(fmt::format("\"{:.60}\" is no parameter of JWildfire 9, and is left out as it is there",
                             name));
    }
    for (const VariationUse& use : xform.variations) {
        const auto [text, parameter] = use.info->caveat;
        if (text == nullptr || !use.acts()) continue;
        const std::vector<ParameterInfo>& all = use.info->parameters;
        const auto is_named = [&, name = parameter](const ParameterInfo& info) {
            return split(info.short_names)[0] == name;
        };
        if (parameter == nullptr || use.parameters.at(std::ranges::find_if(all, is_named) - all.begin()) != 0)
            warn(fmt::format("{}: {}", use.info->spelling, text));
    }
    if (xform.field.acts() && xform.field.kind == FieldKind::cellular)
        warn("the cells of a weighting field have other outlines than JWildfire's");
}

std::vector<std::string> unknown_elements(pugi::xml_node node) {
    const std::string name = lower_case(node.name());
    if (name.empty() || name == "edit" || name == "motion" || name.starts_with("flambeau_")) return {};
    const auto is_drawn = [](pugi::xml_node element) {
        return std::ranges::any_of(element.attributes(), [](pugi::xml_attribute attribute) {
            const std::string key = key_of(attribute.name());
            return !numbers_in(attribute.value()).empty() &&
                   (is_slip_for_any(key, "coefs post weight rgb rgba", 0) || find_variation(key) != nullptr);
        });
    };
    const bool is_slip = is_slip_for_any(name, "xform color colors layer motion", 1) ||
                         is_slip_for_any(name, "finalxform palette symmetry colours", 2);
    if (is_slip || is_drawn(node) || node.find_node(is_drawn)) return {fmt::format("<{}>", node.name())};
    return {};
}

std::vector<std::string> misspelt_settings(pugi::xml_node flame) {
    static const std::vector<std::string_view> settings = [] {
        std::vector<std::string_view> names{"oversample", "palette"};
        for (const Field<Genome>& field : flame_fields()) {
            if (field.saved == Saved::always) names.push_back(field.name);
        }
        return names;
    }();
    std::set<std::string, std::less<>> given;
    for (const pugi::xml_attribute attribute : flame.attributes()) given.insert(lower_case(attribute.name()));
    std::vector<std::string_view> absent;
    std::ranges::copy_if(settings, std::back_inserter(absent),
                         [&](std::string_view name) { return !given.contains(name); });
    std::vector<std::string> found;
    for (const pugi::xml_attribute attribute : flame.attributes()) {
        const std::string name = lower_case(attribute.name());
        // Short words are often one letter from another.
        const auto is_meant = [&](std::string_view setting) {
            return setting.size() > 4 && is_within(name, setting, 1);
        };
        if (std::ranges::any_of(absent, is_meant) && !numbers_in(attribute.value()).empty())
            found.emplace_back(attribute.name());
    }
    return found;
}

std::vector<std::string> unsupported_features(const Xform& xform, const ReadingRules& rules) {
    if (rules.is_strict) return {};
    std::vector<std::string> found = common_features(xform.extras);
    if (xform.field.acts() && xform.field.kind == FieldKind::image) found.emplace_back("wfield_type");
    for (const VariationUse& use : xform.variations) {
        const bool is_varied =
            xform.field.acts() &&
            (xform.field.weight_intensity != 0 ||
             std::ranges::count(xform.field.targets, use.info->spelling, &FieldTarget::variation) != 0);
        if (is_varied && count_constants(use) > max_field_constants)
            found.push_back(fmt::format("a weighting field on {}", use.info->spelling));
    }
    // A table is built once, and not for each point.
    for (const FieldTarget& target : xform.field.targets) {
        const auto has_table = [&](const VariationUse& use) {
            return use.info->build != nullptr && use.info->spelling == target.variation;
        };
        if (xform.field.acts() && target.intensity != 0 && target.parameter != "amount" &&
            std::ranges::any_of(xform.variations, has_table))
            found.push_back(fmt::format("a weighting field on {}'s parameters", target.variation));
    }
    return found;
}

std::vector<std::string> unsupported_features(const Genome& genome, const ReadingRules& rules) {
    if (rules.is_strict) return {};
    const Extras& extras = genome.extras;
    std::vector<std::string> found = common_features(extras);
    const Projection& projection = genome.camera.projection;
    if (projection.blur != 0 && projection.bokeh.shape >= BokehShape::brush_stroke)
        found.emplace_back("cam_dof_shape");
    if (attribute_in(extras, "filter_type").word() == "adaptive" &&
        attribute_in(extras, "filter_indicator").word() == "1")
        found.emplace_back("filter_indicator");
    for (std::string& name : unsupported_solid_features(genome)) found.push_back(std::move(name));
    return found;
}

}  // namespace flambeau::formats
