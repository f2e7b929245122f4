#include "genome/formats/dialect.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "base/parse.h"

namespace flambeau::formats {
namespace {

using namespace std::string_view_literals;

struct Feature {
    std::string_view name;
    std::string_view neutral;  // The values that change nothing, with spaces between.
};

constexpr auto features = std::to_array<Feature>({
    {"cam_pitch", "0"},
    {"cam_yaw", "0"},
    {"cam_roll", "0"},
    {"cam_persp", "0"},
    {"cam_perspective", "0"},
    {"cam_dof", "0"},
    {"cam_pos_x", "0"},
    {"cam_pos_y", "0"},
    {"logscale_k2", "0"},
    {"saturation", "1"},
    {"balancing_red", "1"},
    {"balancing_green", "1"},
    {"balancing_blue", "1"},
    {"post_blur_radius", "0"},
    {"post_symmetry_type", "NONE"},
    {"mixer_mode", "OFF"},
    {"sld_render_enabled", "0"},
    {"mod_gamma", "0"},
    {"mod_contrast", "0"},
    {"mod_saturation", "0"},
    {"mod_hue", "0"},
    {"wfield_type", "NONE"},
    {"color_type", "DIFFUSION UNSET NONE"},
});

// Numeric xform attributes that are no variation's weight. `flatten` is one, but acts on z alone.
bool is_bookkeeping(std::string_view name) {
    constexpr std::array names{"name"sv,
                               "var_color"sv,
                               "flatten"sv,
                               "amw_amp"sv,
                               "material"sv,
                               "material_speed"sv,
                               "mirror_pre_post_translations"sv,
                               "targetcolor"sv,
                               "motion_frequency"sv};
    return std::ranges::find(names, name) != names.end() || name.starts_with("mod_") ||
           name.starts_with("wfield_") || name.ends_with("_fx_priority") ||
           name.find("Curve_") != std::string_view::npos;
}

bool is_one_of(std::string_view value, std::string_view neutral) {
    return std::ranges::any_of(split(neutral), [&](std::string_view word) {
        const std::optional<double> number = parse_number<double>(word);
        return number ? number == parse_number<double>(value) : word == trimmed(value);
    });
}

// Control points are (x, y) pairs, with a weight after each when `stride` is 3.
bool is_straight_curve(std::string_view value, std::size_t stride) {
    const std::vector<std::string_view> words = split(value, white_space, 4096);
    for (std::size_t i = 0; i + 1 < words.size(); i += stride) {
        if (parse_number<double>(words[i]) != parse_number<double>(words[i + 1])) return false;
    }
    return true;
}

bool changes_picture(std::string_view name, std::string_view value, std::string_view dialect) {
    constexpr std::array channel_curves{"overall_curve"sv, "red_curve"sv, "green_curve"sv, "blue_curve"sv};
    constexpr std::string_view priority = "_fx_priority";
    if (name == "curves") return !is_straight_curve(value, 3);
    if (std::ranges::find(channel_curves, name) != channel_curves.end()) return !is_straight_curve(value, 2);
    if (name == "cam_zoom") return !is_one_of(value, dialect == "fractorium" ? "0" : "1");
    if (name.ends_with(priority)) {
        const VariationInfo* const variation = find_variation(name.substr(0, name.size() - priority.size()));
        return variation != nullptr && !is_one_of(value, variation->stage == Stage::pre ? "-1" : "0");
    }
    const auto* const feature = std::ranges::find(features, name, &Feature::name);
    return feature != features.end() && !is_one_of(value, feature->neutral);
}

}  // namespace

std::string_view detect_dialect(const Extras& flame) {
    std::string_view dialect = "flam3";
    for (const auto& [name, value] : flame.attributes) {
        if (name == "cam_zoom" || name == "white_level") dialect = "jwildfire";
        if (name != "version") continue;
        const std::string version = lower_case(value);
        if (version.starts_with("ember")) return "fractorium";
        if (version.starts_with("apophysis")) return "apophysis";
        if (version.starts_with("jwildfire")) return "jwildfire";
    }
    return dialect;
}

std::vector<std::string> unknown_variations(const Extras& xform) {
    std::set<std::string_view> names;
    for (const auto& [name, value] : xform.attributes) names.insert(name);
    const auto is_parameter = [&](std::string_view name) {
        constexpr std::size_t longest_name = 64;
        for (std::size_t end = name.find('_'); end < longest_name; end = name.find('_', end + 1)) {
            // JWildfire also names the curve that animates a parameter after it.
            if (names.contains(name.substr(0, end)) || find_parameter(name.substr(0, end))) return true;
        }
        return false;
    };
    std::vector<std::string> unknown;
    for (const auto& [name, value] : xform.attributes) {
        const bool has_weight = parse_number<double>(value).value_or(0) != 0;
        if (has_weight && !is_bookkeeping(name) && !is_parameter(name)) unknown.push_back(name);
    }
    return unknown;
}

std::vector<std::string> foreign_features(const Extras& extras, std::string_view dialect) {
    std::vector<std::string> found;
    for (const auto& [name, value] : extras.attributes) {
        if (!trimmed(value).empty() && changes_picture(name, value, dialect)) found.push_back(name);
    }
    return found;
}

}  // namespace flambeau::formats
