#include "genome/formats/unsupported.h"

#include <algorithm>
#include <set>

#include "base/parse.h"
#include "genome/formats/values.h"

namespace flambeau::formats {
namespace {

struct Feature {
    std::string_view attribute;
    std::string_view neutral;  // The values that change nothing, in lower case and with bars between.
};

constexpr std::string_view identity = "1 0 0 1 0 0";

// All are JWildfire's.
constexpr auto features = std::to_array<Feature>({
    {"sld_render_enabled", "0"},
    {"post_symmetry_type", "none"},
    {"post_blur_radius", "0"},
    {"mixer_mode", "off"},
    {"cam_zdimish", "0"},
    {"stereo3d_mode", "none"},
    {"motion_blur_length", "0"},
    {"background_image", ""},
    {"gradient_map", ""},
    {"mod_gamma", "0"},
    {"mod_contrast", "0"},
    {"mod_saturation", "0"},
    {"mod_hue", "0"},
    {"wfield_type", "none"},
    {"color_type", "diffusion|unset|none"},
    {"yzcoefs", identity},
    {"zxcoefs", identity},
    {"yzpost", identity},
    {"zxpost", identity},
});

constexpr auto lens_features =
    std::to_array<Feature>({{"new_dof", "0"}, {"cam_dof_shape", "bubble"}, {"cam_dof_fade", "1"}});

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
        // The gradient editor's curves are already in the palette.
        if (name.ends_with("_enabled") && value == "true" && !name.starts_with("grad_edit_"))
            found.emplace_back("motion curves");
    }
    return found;
}

// Numeric xform attributes that are no variation's weight. The name is in lower case.
bool is_bookkeeping(std::string_view name) {
    static const std::set<std::string_view> names{"name",
                                                  "amw_amp",
                                                  "material",
                                                  "material_speed",
                                                  "mirror_pre_post_translations",
                                                  "targetcolor",
                                                  "motion_frequency",
                                                  "motion_offset",
                                                  "animate_origin",
                                                  "symmetry",
                                                  "opacity",
                                                  "enabled",
                                                  "antialias_amount",
                                                  "antialias_radius"};
    return names.contains(name) || name.starts_with("mod_") || name.starts_with("wfield_") ||
           name.ends_with("_fx_priority") || name.find("curve_") != std::string_view::npos;
}

}  // namespace

std::vector<std::string> unknown_variations(const Xform& xform) {
    std::set<std::string, std::less<>> owners;
    for (const auto& [name, value] : xform.extras.attributes) owners.insert(lower_case(name));
    for (const VariationUse& use : xform.variations) {
        if (use.spelling.names) owners.insert(lower_case(use.spelling.names->front()));
    }
    const auto is_parameter = [&](std::string_view name) {
        constexpr std::size_t longest_name = 64;
        for (std::size_t end = name.find('_'); end < longest_name; end = name.find('_', end + 1)) {
            // JWildfire also names the curve that animates a parameter after it.
            if (owners.contains(name.substr(0, end)) || find_parameter(name.substr(0, end))) return true;
        }
        return find_parameter(name).has_value();
    };
    const auto is_set = [](std::string_view text) { return parse_number<double>(text).value_or(0) != 0; };
    std::set<std::string> moved;
    for (const auto& [name, value] : xform.extras.attributes) {
        if (name.ends_with("_fx_priority") && is_set(value)) moved.insert(name);
    }
    std::vector<std::string> unknown;
    for (const auto& [name, value] : xform.extras.attributes) {
        // JWildfire's pre and post steps act without weight too.
        const bool acts = is_set(value) || moved.contains(name + "_fx_priority");
        if (acts && !is_bookkeeping(lower_case(name)) && !is_parameter(lower_case(name)))
            unknown.push_back(name);
    }
    return unknown;
}

std::vector<std::string> unsupported_features(const Xform& xform, const Idiom& idiom) {
    if (idiom.is_strict) return {};
    std::vector<std::string> found = common_features(xform.extras);
    // The reader has taken each priority that it can follow.
    for (const VariationUse& use : xform.variations) {
        if (!use.spelling.names) continue;
        const std::string name = use.spelling.names->front() + "_fx_priority";
        if (!attribute_in(xform.extras, lower_case(name)).is_blank()) found.push_back(name);
    }
    return found;
}

std::vector<std::string> unsupported_features(const Genome& genome, const Idiom& idiom) {
    if (idiom.is_strict) return {};
    const Extras& extras = genome.extras;
    std::vector<std::string> found = common_features(extras);
    if (genome.camera.projection.blur != 0) append_switched_on(extras, lens_features, found);
    const std::string kind = attribute_in(extras, "background_type").word();
    const auto differs = [&](std::string_view corner) {
        return !are_same(attribute_in(extras, corner).value, attribute_in(extras, "background_ul").value);
    };
    if (kind.starts_with("gradient") &&
        (differs("background_ur") || differs("background_ll") || differs("background_lr") ||
         (kind.ends_with("_c") && differs("background_cc"))))
        found.emplace_back("background gradient");
    return found;
}

}  // namespace flambeau::formats
